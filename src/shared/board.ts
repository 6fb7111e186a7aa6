// What the board draws. The main process works all of it out; the renderer only lays it on the page.
import type { Figure } from './figure'
import type { HolderKind, Item } from './model'

export type Tone = 'fine' | 'warning' | 'danger' | 'quiet'

export interface Verdict {
  text: string
  /** A shorter form of the text, for where there is little room. */
  brief?: string
  /** What the verdict means in play, such as which checks get setback dice. */
  meaning?: string
  tone: Tone
}

/** The kinds of gear, in the order in which they are listed. */
export const GEAR_KINDS = {
  weapon: 'Weapons',
  ammunition: 'Ammunition',
  armor: 'Armour',
  cyberware: 'Cyberware',
  gear: 'Gear',
  supply: 'Supplies',
  attachment: 'Attachments',
  container: 'Containers',
  trait: 'Traits',
} as const

export type GearKind = keyof typeof GEAR_KINDS

/** A picture, where there is one, stands in for the icon. */
export interface Looks {
  icon: string
  picture?: string
}

/** In pixels, from a thing that weighs nothing to the heaviest. */
export const TILE_HEIGHTS = [20, 25, 31, 38, 46]

export interface Tile extends Looks {
  id: string
  /** A `being` may be a vehicle too. An `extra` is load that is not a thing: incidentals, or an adjustment. */
  kind: 'item' | 'being' | 'extra'
  name: string
  quantity: number
  /** What it adds to its holder's load, contents included. */
  size: number
  /** The figure that it shows: "3", "1.2 kg", "?". */
  badge?: string
  /** How tall it is drawn, as an index into `TILE_HEIGHTS`. */
  heft: number
  look?: GearKind
  /** Its figures in words, such as "Encumbrance 3" and "Damage 9". */
  facts: string[]
  state?: Exclude<Item['state'], 'carried'>
  /** The owner's name, where that is not whoever holds it. */
  owner?: string
  /** The names of its attachments. */
  fitted?: string[]
  /** The points of Brawn that its bearer lacks for it. */
  cumbersome?: number
  /** How damaged it is, in words, and what a repair would cost if that is known. */
  damage?: { words: string; cost?: number }
  charges?: { left: number; max: number }
  power?: 'on' | 'off'
  /** The name of its false face. */
  face?: string
  /** The name of the job whose goods it is. */
  job?: string
  /** The id of the shop that has it for sale. */
  soldBy?: string
  /** What its shop asks for one. */
  price?: number
  attachesTo?: Item['attachesTo']
  gmOnly?: true
  pinned?: true
  consumable?: true
  /** It lies with a character, who could wear or drop it. */
  wearable?: true
  implantable?: true
  /** It has an owner or a place to go back to. */
  returnable?: true
  /** It is part of its character, as "Under clothes" is. */
  fixed?: true
  container?: true
  /** A container's contents, unless its holder has too many to send them all. */
  inside?: PlaceView
}

/** How full a character, hold, panel, stash, container or hiding place is. */
export interface Gauge {
  measure: 'encumbrance' | 'bulk' | 'weight'
  used: number
  /** The figures in words, such as "8 / 7" or "12 kg". */
  fill: string
  /** The threshold, capacity or Concealment. */
  limit?: number
  /** The load from which the free manoeuvre is lost. */
  lostAt?: number
  verdict?: Verdict
  /** Without Encumbrance, this says what shows on a character, in place of the figures. */
  showing?: string
  /** There may be more than this audience can see, so its verdict is the least that holds. */
  inSightOnly?: true
  /** The number of things whose figure is unknown, and counts as 0. */
  unknown?: number
}

export interface PlaceView extends Gauge {
  id: string
  name: string
  /** What sets the place apart, such as "shielded 30". */
  features: string[]
  tileCount: number
  /** A long list sends only some of its tiles. */
  tiles: Tile[]
}

export interface HolderView extends Looks {
  id: string
  kind: HolderKind
  subtitle: string
  /** A shop's description. */
  about?: string
  main: PlaceView
  /** Traits, or a vehicle's attachments. */
  modifiers: string[]
  /** Improvised Concealment has lapsed, and the GM may still keep it. */
  lapsed: boolean
  purse?: number
  /** The GM's choice of a plain list, and of an order. */
  list?: true
  sort?: 'kind' | 'name' | 'weight'
}

export interface PartyView {
  /** The party's load in words, such as "Party carries 53 of 44". */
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
  /** What would change, such as "8 → 11 / 7 · 4 setback dice" or "Improvised Concealment lapses". */
  lines: string[]
  /** A short form of the lines, to stand beside the place's name. */
  brief: string
  /** How each place that it touches would then stand, by its id. A refused drop has none. */
  gauges: Record<string, Gauge>
}
