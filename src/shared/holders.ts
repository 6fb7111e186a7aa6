import type { HolderKind, Stash } from './model'

/** What can carry what. A panel is carried by its vehicle, and never moves. */
export const CARRIES: Record<HolderKind, readonly HolderKind[]> = {
  character: ['character'],
  vehicle: ['character', 'vehicle', 'panel'],
  panel: ['character'],
  stash: [],
}

/** The stashes that Stowage makes when it first needs them. They keep their role under any name. */
export const STASH_NAMES: Record<NonNullable<Stash['role']>, string> = {
  ground: 'On the ground',
  leftBehind: 'Left behind',
  locker: 'Evidence locker',
  desk: 'At the desk',
}
