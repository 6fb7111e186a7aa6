import { spawnSync, type SpawnSyncOptions } from 'node:child_process'
import { createRequire } from 'node:module'

interface SetUp {
  appCommand(options: { watched: boolean }): [program: string, ...args: string[]]
}

/** Runs the desktop app and waits for it. Electron is installed now if need be, so that no other command waits for it. */
export function runApp(args: readonly string[], options: SpawnSyncOptions) {
  // The path is relative to the bundle, out/main/cli.js. The set-up script is not bundled, as it finds the project from
  // its own path.
  const setUp = createRequire(import.meta.url)('../../build/electron.js') as SetUp
  const [program, ...start] = setUp.appCommand({ watched: options.stdio === 'inherit' })
  return spawnSync(program, [...start, ...args], options)
}
