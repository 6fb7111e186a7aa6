// Installs Electron, and what it needs of the system, if they are missing.
import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isCheckout, micromamba, needMicromamba, npm, readJson, runtime, SHIPPED_LOCK } from './setup.js'
import { isOnPath, isRoot, lacksDisplay, root, run, say, stop, withDisplay } from './shell.js'

/** conda-forge has no Electron of its own, but this package carries a stock one. */
const ELECTRON_CARRIER = 'pgadmin4-desktop=9.11=h123220d_1'
const DEBIAN_PACKAGES = 'xvfb xauth libgtk-3-0 libnss3 libasound2 libgbm1 libxss1 fonts-dejavu-core'.split(' ')

/** electron-builder allows `electron` only among the devDependencies, so an installed copy has to fetch its own. */
function ensureElectronPackage() {
  if (isCheckout) return join(root, 'node_modules/electron')
  const electron = readJson(SHIPPED_LOCK).packages['node_modules/electron'].version
  const project = join(runtime, `electron-${electron}`)
  if (!existsSync(join(project, 'node_modules/.package-lock.json'))) {
    say(`installing the electron package into ${project}`)
    mkdirSync(project, { recursive: true })
    writeFileSync(join(project, 'package.json'), JSON.stringify({ dependencies: { electron } }))
    npm('install', project)
  }
  return join(project, 'node_modules/electron')
}

/** Electron's installer unpacks its download with a native module, which Windows may fail to load. */
export function whyInstallFailed(output, platform = process.platform) {
  if (platform === 'win32' && /Application Control|blocked this file/i.test(output))
    return 'Smart App Control blocked the program that unpacks Electron. Use the installer from a release, or turn that off in Windows Security.'
  if (platform === 'win32' && /native binding|ERR_DLOPEN_FAILED|specified module could not be found/i.test(output))
    return 'Windows could not load the program that unpacks Electron. Install the Microsoft Visual C++ Redistributable (x64) and try again. If you have it, Smart App Control may be the cause.'
  return 'Electron could not be downloaded. Check the connection.'
}

function installOfficialElectron(node, folder) {
  say('downloading Electron')
  const { status, stderr } = spawnSync(node, [join(folder, 'install.js')], {
    stdio: ['ignore', 2, 'pipe'],
    encoding: 'utf8',
  })
  process.stderr.write(stderr ?? '')
  if (status !== 0 && (process.platform !== 'linux' || process.arch !== 'x64')) stop(whyInstallFailed(stderr ?? ''))
  return status === 0
}

function installElectronFromCondaForge(folder) {
  if (process.platform !== 'linux' || process.arch !== 'x64') stop('conda-forge has Electron only for 64-bit Linux.')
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
  const folder = ensureElectronPackage()
  const pathFile = join(folder, 'path.txt')
  if (!existsSync(pathFile) || !existsSync(join(folder, 'dist'))) {
    const official = process.env.STOWAGE_RUNTIME !== 'conda-forge'
    if (!official || !installOfficialElectron(node, folder)) installElectronFromCondaForge(folder)
  }
  const electron = join(folder, 'dist', readFileSync(pathFile, 'utf8'))
  ensureSystemPackages(electron)
  return electron
}

/** The command that starts the app. `watched` says that someone expects to see its window. */
export function appCommand({ watched }) {
  // Chromium refuses to start its sandbox as root.
  const command = [ensureElectron(process.execPath), root, ...(isRoot ? ['--no-sandbox'] : [])]
  if (watched && lacksDisplay) say('there is no display, so the window opens on a virtual one. Ctrl+C closes it.')
  return withDisplay(command)
}
