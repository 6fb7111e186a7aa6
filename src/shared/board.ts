// What the board draws. The main process works all of it out; the renderer only lays it on the page.
import type { Figure } from './figure'
import type { HolderKind, Item } from './model'

export type Tone = 'fine' | 'warning' | 'danger' | 'quiet'

export interface Verdict {
  text: string
  /** Shorter, where there is a shorter way to say it. */
  brief?: string
  /** What it comes to at the table. */
  meaning?: string
  tone: Tone
}

export interface Tile {
  id: string
  /** An `extra` is load that is not a thing: incidentals, or the GM's adjustment. */
  kind: 'item' | 'being' | 'extra'
  name: string
  quantity: number
  /** What it adds to its place, contents included, in the place's measure. */
  size: number
  /** Of the whole stack, without its contents, while the Bulk rules are in play. */
  bulk?: number
  look: 'weapon' | 'armor' | 'container' | 'gear' | 'being' | 'extra'
  state?: Exclude<Item['state'], 'carried'>
  /** What wearing it does: "+4", "5 − 3". */
  benefit?: string
  /** What is unknown or guessed of its size. */
  doubt?: string
  /** The owner's name, where that is not whoever holds it. */
  owner?: string
  gmOnly?: true
  pinned?: true
  consumable?: true
  /** It lies with a character, who could wear or drop it. */
  wearable?: true
  implantable?: true
  /** A hiding place, whose grid is always in view. */
  shownBelow?: true
  /** Part of its character. */
  fixed?: true
}

/** A grid: a character, hold, panel, stash, container or hiding place. */
export interface PlaceView {
  id: string
  name: string
  measure: 'encumbrance' | 'bulk' | 'weight'
  used: number
  /** "8 / 7", "Bulk 2 of 6" or "12 kg". */
  fill: string
  /** The threshold, capacity or Concealment. */
  limit?: number
  /** The load from which the free manoeuvre is lost. */
  lostAt?: number
  verdict?: Verdict
  /** There may be more than this audience can see, so nothing is said of penalties. */
  inSightOnly?: true
  /** "shielded 30", "Daunting to find". */
  features: string[]
  tileCount: number
  /** Empty for a long list, which is fetched by itself when it is shown. */
  tiles: Tile[]
}

export interface HolderView {
  id: string
  kind: HolderKind
  subtitle: string
  main: PlaceView
  /** A character's hiding places, which are always in view. */
  hidingPlaces: PlaceView[]
  /** Improvised Concealment has lapsed, and the GM may still keep it. */
  lapsed: boolean
  purse?: number
}

export interface PartyView {
  /** "53 of 44", "61 kg in sight". */
  total: string
  figures: NamedFigure[]
  encumbered: number
}

export interface NamedFigure extends Figure {
  name: string
}

/** What a drop would do to its target, or why it is refused. */
export interface Consequence {
  placeId: string
  tone: Tone
  /** "8 → 11 / 7 · 4 setback dice", "loses free manoeuvre". */
  lines: string[]
  /** The same for beside the place's name, where there is little room. */
  brief: string
  /** What it would add to the target, in the target's measure. */
  added: number
}
