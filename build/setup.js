// Installs whatever is missing, and nothing else. It runs on Node 20, before any package is there.
import { createHash } from 'node:crypto'
import * as fs from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, join, resolve } from 'node:path'
import { isOnPath, root, run, say, stop } from './shell.js'

const OLDEST_NODE = '22.18'
const SOURCES = ['src', 'db', 'build', 'electron.vite.config.ts', 'package.json', 'LICENSE']
/** It lies among the bundles, so that any other build sweeps it away. */
const STAMP = 'out/main/built-from.txt'

/** A copy of package-lock.json. npm packs no lock under that name, and since version 12 no shrinkwrap either. */
export const SHIPPED_LOCK = 'build/shipped-lock.json'

/** npm leaves the lock out of what it packs. */
export const isCheckout = fs.existsSync(join(root, 'package-lock.json'))

const userCache =
  { win32: process.env.LOCALAPPDATA, darwin: join(homedir(), 'Library/Caches') }[process.platform] ??
  (process.env.XDG_CACHE_HOME || join(homedir(), '.cache'))
/** Where downloads go. An installed copy may not be its user's to write to. */
export const runtime = isCheckout ? join(root, '.runtime') : join(userCache, 'stowage-runtime')

export const readJson = (path) => JSON.parse(fs.readFileSync(resolve(root, path), 'utf8'))
export const micromamba = (...args) => ['micromamba', ...args, '--override-channels', '-c', 'conda-forge']
/** Through a shell, as npm is a batch file on Windows. */
export const npm = (words, cwd = root) =>
  run([`npm ${words} --prefix . --ignore-scripts --no-audit --no-fund`], { cwd, shell: true })

export function needMicromamba(what) {
  if (!isOnPath('micromamba')) stop(`${what}, or install micromamba so that it can come from conda-forge.`)
}

/** Returns a Node that is new enough, and puts it first on the PATH. */
export function ensureNode() {
  if (process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) >= 0) return process.execPath
  const folder = join(runtime, 'node')
  const node = join(folder, process.platform === 'win32' ? 'node.exe' : 'bin/node')
  if (!fs.existsSync(node)) {
    needMicromamba(`Node ${process.versions.node} is too old. Install Node 24`)
    say(`Node ${process.versions.node} is too old; installing Node 24 from conda-forge into ${folder}`)
    fs.rmSync(folder, { recursive: true, force: true })
    run(micromamba('create', '-y', '-q', '-p', folder, 'nodejs=24'))
  }
  process.env.PATH = dirname(node) + delimiter + process.env.PATH
  return node
}

export function ensurePackages() {
  const { packages: wanted } = readJson('package-lock.json')
  const record = 'node_modules/.package-lock.json'
  const installed = fs.existsSync(join(root, record)) ? readJson(record).packages : {}
  const isThere = ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version
  if (Object.entries(wanted).every(isThere)) return
  say('installing the npm packages')
  npm('ci --include=dev')
  fs.rmSync(join(root, STAMP), { force: true })
}

/** A command that runs one of the packages' programs. */
export function tool(node, packageName, binName = packageName, project = root) {
  const folder = join(project, 'node_modules', packageName)
  const { bin } = readJson(join(folder, 'package.json'))
  return [node, join(folder, typeof bin === 'string' ? bin : bin[binName])]
}

/** By content, because a tarball keeps no dates. */
function fingerprint() {
  const hash = createHash('sha256')
  function add(path) {
    const place = join(root, path)
    if (!fs.statSync(place).isDirectory()) return hash.update(path).update(fs.readFileSync(place))
    for (const name of fs.readdirSync(place).sort()) if (!name.startsWith('.')) add(`${path}/${name}`)
  }
  SOURCES.forEach(add)
  return hash.digest('hex').slice(0, 16)
}

const isBuilt = (project, sources) =>
  fs.existsSync(join(project, STAMP)) && fs.readFileSync(join(project, STAMP), 'utf8') === sources

function build(node, project, sources) {
  say('building')
  run([...tool(node, 'electron-vite', 'electron-vite', project), 'build', '--logLevel', 'warn'], { cwd: project })
  fs.writeFileSync(join(project, STAMP), sources)
}

export function ensureBuild(node) {
  const sources = fingerprint()
  if (!isBuilt(root, sources)) build(node, root, sources)
}

/** Returns the folder of a built app. A copy that was installed unbuilt, as from git, is built in the user's cache. */
export function ensureApp(node) {
  if (isCheckout) {
    ensurePackages()
    ensureBuild(node)
    return root
  }
  const sources = fingerprint()
  if (isBuilt(root, sources)) return root
  const app = join(runtime, `app-${sources}`)
  if (isBuilt(app, sources)) return app

  say(`this copy came unbuilt; installing the build tools, once, to build it into ${app}`)
  // Under another name until it is whole, in case the build is interrupted.
  const partial = `${app}.partial`
  for (const leftover of [app, partial]) fs.rmSync(leftover, { recursive: true, force: true })
  for (const path of [...SOURCES, 'tsconfig.json'])
    fs.cpSync(join(root, path), join(partial, path), { recursive: true })
  fs.copyFileSync(join(root, SHIPPED_LOCK), join(partial, 'package-lock.json'))
  npm('ci --include=dev', partial)
  build(node, partial, sources)
  npm('prune --omit=dev', partial)
  // With it, the built copy would take itself for a checkout.
  fs.rmSync(join(partial, 'package-lock.json'))
  fs.renameSync(partial, app)
  return app
}
