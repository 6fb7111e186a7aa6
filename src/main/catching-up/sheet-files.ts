// Tells whether the file of a player's sheet has changed since it was last read.
import { existsSync, readdirSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Reader } from '../store/reader'

export interface FileState {
  /** It differs whenever the file has been saved. */
  stamp: string
  savedAt: number
}

/** Only these parts of a Foundry world hold the party. */
const WORLD_DATA = ['actors', 'actors.db', 'users', 'users.db']

export const isWorld = (folder: string): boolean =>
  existsSync(join(folder, 'world.json')) && existsSync(join(folder, 'data'))

function filesOfWorld(folder: string): string[] {
  const parts = WORLD_DATA.map((name) => join(folder, 'data', name)).filter((path) => existsSync(path))
  const inside = (path: string) =>
    readdirSync(path).flatMap((name) => (/\.(ldb|log)$/.test(name) ? join(path, name) : []))
  return parts.flatMap((path) => (statSync(path).isDirectory() ? inside(path) : path))
}

/** It returns nothing for a file that is gone, or that lies on another computer, as Stowage asks nothing of a network. */
export function stateOf(path: string): FileState | undefined {
  if (/^[\\/]{2}/.test(path)) return undefined
  try {
    const files = (isWorld(path) ? filesOfWorld(path) : [path]).map((file) => statSync(file))
    const savedAt = Math.round(Math.max(0, ...files.map(({ mtimeMs }) => mtimeMs)))
    return files.every((file) => file.isFile())
      ? { stamp: `${files.reduce((sum, { size }) => sum + size, 0)} ${savedAt}`, savedAt }
      : undefined
  } catch {
    return undefined
  }
}

/** One file may hold several sheets, and is unchanged if any of them was read from it as it now stands. */
export function changedFiles(read: Reader): { path: string; name: string }[] {
  const sources = read.list('sheetSources')
  const ours = new Set(read.roster().flatMap(({ id, ours }) => (ours ? id : [])))
  return [...Map.groupBy(sources, ({ file }) => file?.path)].flatMap(([path, same]) => {
    const isWanted = path !== undefined && same.some(({ holder }) => holder === undefined || ours.has(holder))
    const state = isWanted ? stateOf(path) : undefined
    return path && state && !same.some(({ file }) => file?.stamp === state.stamp) ? { path, name: basename(path) } : []
  })
}
