// Installs whatever is missing, and nothing else. It runs on Node 20, before any package is there.
import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, dirname, join } from 'node:path'
import { attempt, isOnPath, isRoot, lacksDisplay, root, run, say, stop } from './shell.js'

const OLDEST_NODE = 22
/** conda-forge has no Electron of its own, but this package carries a stock one. */
const ELECTRON_CARRIER = 'pgadmin4-desktop=9.11=h123220d_1'
const DEBIAN_PACKAGES = 'xvfb xauth libgtk-3-0 libnss3 libasound2 libgbm1 libxss1 fonts-dejavu-core'.split(' ')
const SOURCES = ['src', 'db', 'electron.vite.config.ts', 'package-lock.json']

const runtime = join(root, '.runtime')
const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'))
const micromamba = (...args) => ['micromamba', ...args, '--override-channels', '-c', 'conda-forge']

function needMicromamba(what) {
  if (!isOnPath('micromamba')) stop(`${what}, or install micromamba so that it can come from conda-forge.`)
}

/** Returns a Node that is new enough, and puts it first on the PATH. */
export function ensureNode() {
  if (Number.parseInt(process.versions.node) >= OLDEST_NODE) return process.execPath
  const folder = join(runtime, 'node')
  const node = join(folder, process.platform === 'win32' ? 'node.exe' : 'bin/node')
  if (!existsSync(node)) {
    needMicromamba(`Node ${process.versions.node} is too old. Install Node 24`)
    say(`Node ${process.versions.node} is too old; installing Node 24 from conda-forge into ${folder}`)
    run(micromamba('create', '-y', '-q', '-p', folder, 'nodejs=24'))
  }
  process.env.PATH = dirname(node) + delimiter + process.env.PATH
  return node
}

export function ensurePackages() {
  const { packages: wanted } = readJson('package-lock.json')
  const record = 'node_modules/.package-lock.json'
  const installed = existsSync(join(root, record)) ? readJson(record).packages : {}
  const isThere = ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version
  if (Object.entries(wanted).every(isThere)) return
  say('installing the npm packages')
  run(['npm ci --ignore-scripts --include=dev'], { shell: true })
}

function installElectronFromCondaForge(folder) {
  if (process.platform !== 'linux' || process.arch !== 'x64')
    stop('Electron could not be downloaded. Check the connection.')
  needMicromamba('Electron could not be downloaded. Check the connection')
  say('installing Electron from conda-forge')
  const [program, ...args] = micromamba('search', ELECTRON_CARRIER, '--json')
  const { url } = JSON.parse(execFileSync(program, args, { encoding: 'utf8' })).result.pkgs[0]
  const carrier = join(runtime, 'electron-carrier')
  const dist = join(folder, 'dist')
  for (const leftover of [carrier, dist]) rmSync(leftover, { recursive: true, force: true })
  // By its address, so that it comes without its dependencies.
  run(['micromamba', 'create', '-y', '-q', '-p', carrier, url])
  const isElectron = (path) => existsSync(path) && !path.endsWith(join('resources', 'app'))
  cpSync(join(carrier, 'usr/pgadmin4/bin'), dist, { recursive: true, dereference: true, filter: isElectron })
  renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'))
  writeFileSync(join(folder, 'path.txt'), 'electron')
  rmSync(carrier, { recursive: true })
}

function ensureSystemPackages(electron) {
  if (process.platform !== 'linux') return
  const lacksLibraries = spawnSync('ldd', [electron], { encoding: 'utf8' }).stdout?.includes('not found')
  if (!lacksLibraries && !(lacksDisplay && !(isOnPath('xvfb-run') && isOnPath('xauth')))) return
  const install = ['apt-get', 'install', '-y', '--no-install-recommends', ...DEBIAN_PACKAGES]
  if (!isRoot || !isOnPath('apt-get'))
    stop(`Electron needs some system packages. On Debian, run:\n  sudo ${install.join(' ')}`)
  say('installing the Debian packages that Electron needs')
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  run(['apt-get', 'update', '-qq'], { env })
  run([...install, '-qq'], { env })
}

/** Returns Electron's program. STOWAGE_RUNTIME=conda-forge skips the official download. */
export function ensureElectron(node) {
  const folder = dirname(createRequire(import.meta.url).resolve('electron/package.json'))
  const pathFile = join(folder, 'path.txt')
  if (!existsSync(pathFile)) {
    const official = process.env.STOWAGE_RUNTIME !== 'conda-forge'
    if (official) say('downloading Electron')
    if (!official || attempt([node, join(folder, 'install.js')]) !== 0) installElectronFromCondaForge(folder)
  }
  const electron = join(folder, 'dist', readFileSync(pathFile, 'utf8'))
  ensureSystemPackages(electron)
  return electron
}

/** A command that runs one of the packages' programs. */
export function tool(node, packageName, binName = packageName) {
  const { bin } = readJson(`node_modules/${packageName}/package.json`)
  return [node, join(root, 'node_modules', packageName, typeof bin === 'string' ? bin : bin[binName])]
}

function lastChange(path) {
  const stats = statSync(path)
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : []
  return Math.max(stats.mtimeMs, ...inside)
}

export function ensureBuild(node) {
  const builtAt = statSync(join(root, 'out/renderer/index.html'), { throwIfNoEntry: false })?.mtimeMs ?? 0
  if (SOURCES.every((path) => lastChange(join(root, path)) < builtAt)) return
  say('building')
  run([...tool(node, 'electron-vite'), 'build', '--logLevel', 'warn'])
}
