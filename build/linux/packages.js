// The system's own tar and dpkg-deb make these: electron-builder would download its tools, which build machines cannot.
import { execFileSync } from 'node:child_process'
import { chmodSync, cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { readJson } from '../setup.js'
import { root, run, say } from '../shell.js'

const { name, version, description, author } = readJson('package.json')
const DEPENDS = 'libgtk-3-0, libnss3, libasound2t64 | libasound2, libgbm1, libxss1, libcups2'
const SHARED_FILES = {
  'build/linux/stowage.desktop': 'applications/stowage.desktop',
  'build/linux/stowage.xml': 'mime/packages/stowage.xml',
  'build/icon.svg': 'icons/hicolor/scalable/apps/stowage.svg',
  'build/icon.png': 'icons/hicolor/256x256/apps/stowage.png',
  LICENSE: 'doc/stowage/copyright',
}

const packagePath = (extension) => join(root, 'dist', `${name}-${version}-linux-${process.arch}.${extension}`)
const outputOf = (program, ...args) => execFileSync(program, args, { encoding: 'utf8' }).trim()

export function makeArchive(unpacked) {
  const archive = packagePath('tar.gz')
  say(`making ${archive}`)
  const rename = `--transform=s/^${basename(unpacked)}/${name}-${version}/`
  run(['tar', '-czf', archive, '--owner=0', '--group=0', rename, '-C', dirname(unpacked), basename(unpacked)])
}

export function makeDeb(unpacked) {
  const deb = packagePath('deb')
  say(`making ${deb}`)
  const tree = join(root, 'dist/deb')
  rmSync(tree, { recursive: true, force: true })
  cpSync(unpacked, join(tree, 'opt/Stowage'), { recursive: true })
  for (const [from, to] of Object.entries(SHARED_FILES)) cpSync(join(root, from), join(tree, 'usr/share', to))
  for (const folder of ['usr/bin', 'DEBIAN']) mkdirSync(join(tree, folder))
  // The name `stowage` is left to the command line, which npm installs.
  symlinkSync('/opt/Stowage/stowage', join(tree, 'usr/bin/stowage-desktop'))

  const control = {
    Package: name,
    Version: version,
    Architecture: outputOf('dpkg', '--print-architecture'),
    Maintainer: author,
    'Installed-Size': Number.parseInt(outputOf('du', '-sk', tree)),
    Depends: DEPENDS,
    Section: 'games',
    Priority: 'optional',
    Description: description,
  }
  const lines = Object.entries(control).map(([field, value]) => `${field}: ${value}\n`)
  writeFileSync(join(tree, 'DEBIAN/control'), lines.join(''))
  run(['chmod', '-R', 'u=rwX,go=rX', tree])
  // Chromium's sandbox needs this helper where user namespaces are restricted, as on Ubuntu.
  chmodSync(join(tree, 'opt/Stowage/chrome-sandbox'), 0o4755)
  run(['dpkg-deb', '--root-owner-group', '-Zxz', '-z2', '--build', tree, deb])
  rmSync(tree, { recursive: true })
}
