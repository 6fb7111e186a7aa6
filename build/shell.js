import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = resolve(fileURLToPath(import.meta.url), '../..')
export const isRoot = process.getuid?.() === 0
export const lacksDisplay = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY

// Editors built on Electron leave this set in their terminals, and it would turn ours into a plain Node.
delete process.env.ELECTRON_RUN_AS_NODE

/** Standard output is kept for results, so set-up speaks on standard error. */
export const say = (words) => console.error(`stowage: ${words}`)

export function stop(words) {
  say(words)
  process.exit(1)
}

export const isOnPath = (program) =>
  process.env.PATH.split(delimiter).some((folder) =>
    ['', '.exe'].some((ending) => existsSync(join(folder, program + ending))),
  )

/** Runs a program and returns its exit code. */
export function attempt([program, ...args], options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2], ...options })
  if (error) say(`could not run ${program}: ${error.message}`)
  return status ?? 1
}

export function run(command, options) {
  if (attempt(command, options) !== 0) stop(`this failed: ${command.join(' ')}`)
}

/** Runs programs side by side, and stops once all have ended if any has failed. */
export async function runTogether(commands) {
  const codes = await Promise.all(
    commands.map(([program, ...args]) => once(spawn(program, args, { cwd: root, stdio: 'inherit' }), 'exit')),
  )
  const failed = commands.find((_, at) => codes[at][0] !== 0)
  if (failed) stop(`this failed: ${failed.join(' ')}`)
}

export const withDisplay = (command) =>
  lacksDisplay ? ['xvfb-run', '-a', '-s', '-screen 0 1920x1080x24', ...command] : command
