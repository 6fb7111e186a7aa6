// Packages the built app for this system, into dist/. With --dir it stops at the unpacked program.
import { Arch, build } from 'electron-builder'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { NOT_SHIPPED } from './credits.js'
import { makeArchive, makeDeb } from './linux/packages.js'
import { checkNativeBinaries } from './native-binaries.js'
import { readJson } from './setup.js'
import { isOnPath, root, say } from './shell.js'

const unpackedOnly = process.argv.includes('--dir')
const electronDist = join(root, 'node_modules/electron/dist')
const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim().replace(/^v/, '')
const isOfficial = electronVersion === readJson('node_modules/electron/package.json').version
let unpacked

const config = {
  appId: 'app.stowage.desktop',
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  icon: 'build/icon.svg',
  fileAssociations: { ext: 'stowage', name: 'Stowage campaign', description: 'Stowage campaign', role: 'Editor' },
  files: [
    'LICENSE',
    'out/{main,preload,renderer}/**',
    '!out/main/{cli.js,built-from.txt}',
    '!node_modules/better-sqlite3/{deps,src}',
    '!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}).node',
    ...NOT_SHIPPED.map((name) => `!node_modules/${name}`),
    '!node_modules/abstract-level/{test,types}',
    '!node_modules/classic-level/{deps,binding.cc}',
    '!node_modules/classic-level/prebuilds/!(${platform}-${arch}|${platform}-x64+arm64)',
    '!node_modules/classic-level/prebuilds/*/*.musl.node',
  ],
  // better-sqlite3 and classic-level each ship one build for both Node and Electron.
  npmRebuild: false,
  asar: { smartUnpack: false },
  asarUnpack: '**/*.node',
  electronLanguages: ['en', 'en-GB', 'en_GB', 'en-US'],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    // Flipping a fuse breaks Electron's own signature, and Apple silicon runs nothing unsigned.
    resetAdHocDarwinSignature: true,
  },
  publish: null,
  linux: { target: 'dir', executableName: 'stowage' },
  // Electron has no 32-bit build, and classic-level none for Windows on Arm.
  win: { target: ['nsis', 'zip'].map((target) => ({ target, arch: 'x64' })) },
  // Whatever its docs say, the file association needs no `perMachine`: it is written to the chosen mode's registry.
  nsis: { oneClick: false },
  mac: {
    target: ['dmg', 'zip'].map((target) => ({ target, arch: ['arm64', 'x64'] })),
    minimumSystemVersion: '13.0',
    category: 'public.app-category.role-playing-games',
  },
  ...(isOfficial ? {} : { electronDist, electronVersion }),
  afterPack({ appOutDir, packager, electronPlatformName, arch }) {
    unpacked = appOutDir
    const resources = packager.getResourcesDir(appOutDir)
    checkNativeBinaries(resources, electronPlatformName, Arch[arch])
    // electron-builder leaves Electron's demonstration app in a runtime that it did not download.
    rmSync(join(resources, 'default_app.asar'), { force: true })
  },
}

if (!isOfficial) say(`packaging Electron ${electronVersion} from conda-forge: good for testing, not for a release`)
await build({ projectDir: root, config, dir: unpackedOnly, publish: 'never' })

if (process.platform === 'linux' && !unpackedOnly) {
  makeArchive(unpacked)
  if (isOnPath('dpkg-deb')) makeDeb(unpacked)
  else say('dpkg-deb is not installed, so no .deb is made')
}
