import { globSync } from 'node:fs'
import { join } from 'node:path'

/** Fails a package that would not start: the Intel Mac's is made on a machine that never runs it. */
export function checkNativeBinaries(resources, platform, arch) {
  const found = globSync('**/*.node', { cwd: join(resources, 'app.asar.unpacked/node_modules') })
    .map((path) => path.replaceAll('\\', '/'))
    .sort()
  const wanted = [
    `better-sqlite3/prebuilds/${platform}-${arch}.node`,
    `classic-level/prebuilds/${platform}-${platform === 'darwin' ? 'x64+arm64' : arch}/`,
  ]
  if (found.length !== wanted.length || !wanted.every((start, at) => found[at].startsWith(start)))
    throw new Error(`The package needs the binaries ${wanted.join(' and ')}, but holds: ${found.join(', ')}`)
}
