import { Refusal } from '@shared/refusal'
import { spawnSync, type SpawnSyncOptions } from 'node:child_process'
import { dirname } from 'node:path'
import { findPackageJSON } from 'node:module'

/** Runs the desktop app with the Electron that bin/stowage.js set up, and waits for it. */
export function runApp(args: readonly string[], options: SpawnSyncOptions) {
  const electron = process.env.STOWAGE_ELECTRON
  const manifest = findPackageJSON(import.meta.url)
  if (!electron || !manifest) throw new Refusal('Electron is not set up: start this through the stowage command.')
  // Chromium refuses to start its sandbox as root.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  return spawnSync(electron, [dirname(manifest), ...sandbox, ...args], options)
}
