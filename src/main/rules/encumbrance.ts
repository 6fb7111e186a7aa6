import type { Game } from '@shared/game'
import { figureOf, type Figure, type Line } from '@shared/figure'
import type { Character, Holder, Item } from '@shared/model'
import { counted, signed, stackName } from '@shared/words'
import { contentsOf, isCharacter, isItem, stateAt, walkPresent } from './tree'

const BASE_THRESHOLD = 5
const BASE_BODY = 5
const ARMOUR_DISCOUNT = 3

export interface LoadLine extends Line {
  kind: 'item' | 'being' | 'incidentals' | 'adjustment'
  /** The item or being that the line stands for. */
  id?: string
}

export interface Load extends Figure {
  lines: LoadLine[]
}

export interface Penalties {
  setback: number
  freeManeuver: boolean
}

export interface Encumbrance extends Penalties {
  load: Load
  threshold: Figure
}

const loadOf = (lines: LoadLine[]): Load => ({ total: figureOf(lines).total, lines })

const discountOn = (item: Item): number => Math.min(ARMOUR_DISCOUNT, item.encumbrance ?? 0)

function wornItems(character: Character): Item[] {
  const worn: Item[] = []
  walkPresent(character.items, (item, around) => {
    if (stateAt(character, item, around) === 'worn') worn.push(item)
  })
  return worn
}

function bestSuit(character: Character): Item | undefined {
  let best: Item | undefined
  for (const item of wornItems(character)) if (item.armor && (!best || discountOn(item) > discountOn(best))) best = item
  return best
}

function itemLine(item: Item, state: Item['state'], suit: Item | undefined): LoadLine {
  const each = item.encumbrance ?? 0
  const line: LoadLine = {
    kind: 'item',
    id: item.id,
    label: stackName(item.name, item.quantity),
    value: each * item.quantity,
  }
  if (state === 'implanted') return { ...line, ignored: true, reason: 'an implant weighs nothing' }
  if (item.encumbrance === null) line.reason = 'Encumbrance unknown, counted as 0'
  else if (item === suit) {
    line.reason = `worn armour: ${line.value} − ${discountOn(item)}`
    line.value -= discountOn(item)
  } else if (state === 'worn' && item.armor && suit) line.reason = 'ruling: only one suit counts as worn'
  else if (item.quantity > 1 && each > 0) line.reason = `${item.quantity} × ${each}`
  return line
}

function incidentalsLine(game: Game, loose: number, organised: number): LoadLine {
  const line: LoadLine = {
    kind: 'incidentals',
    label: counted(loose + organised, 'incidental'),
    value: Math.floor((2 * loose + organised) / 20),
    reason: organised
      ? `${loose} loose (10 make 1) and ${organised} organised (20 make 1); ruling: pooled, then rounded down`
      : '10 loose make 1',
  }
  return game.incidentals ? line : { ...line, ignored: true, reason: 'incidentals are switched off' }
}

/** Without a `holder`, nothing counts as worn or implanted: so it is with the load of a container. */
function gearLines(game: Game, holder: Holder | undefined, place: Holder | Item, suit?: Item): LoadLine[] {
  const lines: LoadLine[] = []
  let loose = 0
  let organised = 0
  walkPresent(contentsOf(place), (item, around) => {
    const state = holder ? stateAt(holder, item, around) : 'carried'
    if (item.container?.fixed && !item.encumbrance) return
    lines.push(itemLine(item, state, suit))
    if (item.encumbrance || item.container || state === 'implanted') return
    const count = item.quantity - (state === 'worn' ? 1 : 0)
    const parent = around.at(-1) ?? place
    if (isItem(parent) && parent.container?.organised) organised += count
    else loose += count
  })
  if (loose + organised > 0) lines.push(incidentalsLine(game, loose, organised))
  return lines
}

/** What a being weighs with nothing on it. */
export const bodyEncumbrance = (being: Character): number => Math.max(0, BASE_BODY + being.brawn + being.bodyAdjust)

function beingLines(game: Game, carrier: Holder): LoadLine[] {
  return carrier.carries.filter(isCharacter).map((being) => {
    const ownLoad = holderLoad(game, being).total
    const species = being.bodyAdjust ? ` ${signed(being.bodyAdjust)} species` : ''
    return {
      kind: 'being',
      id: being.id,
      label: being.name,
      value: bodyEncumbrance(being) + ownLoad,
      reason: `${BASE_BODY} + Brawn ${being.brawn}${species}; ruling: plus their own load of ${ownLoad}`,
    }
  })
}

/** The load of a character, hold, panel or stash. A panel's does not count against its hold. */
export function holderLoad(game: Game, holder: Holder): Load {
  const suit = isCharacter(holder) ? bestSuit(holder) : undefined
  const lines = [...gearLines(game, holder, holder, suit), ...beingLines(game, holder)]
  if (!isCharacter(holder) || holder.loadAdjust === 0) return loadOf(lines)
  lines.push({ kind: 'adjustment', label: 'GM adjustment', value: holder.loadAdjust, reason: holder.loadNote })
  const { total } = figureOf(lines)
  if (total < 0) lines.push({ kind: 'adjustment', label: 'A load is at least 0', value: -total })
  return loadOf(lines)
}

export const containerLoad = (game: Game, container: Item): Load => loadOf(gearLines(game, undefined, container))

export function thresholdOf(character: Character): Figure {
  const lines: Line[] = [
    { label: 'Base', value: BASE_THRESHOLD },
    { label: 'Brawn', value: character.brawn },
  ]
  walkPresent(character.items, (item, around) => {
    if (item.thresholdBonus === 0) return
    const worn = stateAt(character, item, around) === 'worn'
    lines.push({ label: item.name, value: item.thresholdBonus, ignored: !worn, reason: worn ? undefined : 'not worn' })
  })
  if (character.thresholdAdjust !== 0) {
    lines.push({ label: 'GM adjustment', value: character.thresholdAdjust, reason: character.thresholdNote })
  }
  return figureOf(lines)
}

/** The lowest load that costs the free manoeuvre. */
export const maneuverLostAt = (threshold: number, brawn: number): number => threshold + Math.max(1, brawn)

export function penaltiesAt(game: Game, load: number, threshold: number, brawn: number): Penalties {
  if (game.measure === 'weight') return { setback: 0, freeManeuver: true }
  return { setback: Math.max(0, load - threshold), freeManeuver: load < maneuverLostAt(threshold, brawn) }
}

export function encumbranceOf(game: Game, character: Character): Encumbrance {
  const load = holderLoad(game, character)
  const threshold = thresholdOf(character)
  return { load, threshold, ...penaltiesAt(game, load.total, threshold.total, character.brawn) }
}

/** The kilograms of a holder's gear, or of some of it, for games without Encumbrance. */
export function weightOf(holder: Holder, items: readonly Item[] = holder.items): Figure {
  const lines: Line[] = []
  walkPresent(items, (item, around) => {
    if (item.container?.fixed && !item.weight) return
    const label = stackName(item.name, item.quantity)
    const value = (item.weight ?? 0) * item.quantity
    if (stateAt(holder, item, around) === 'implanted')
      lines.push({ label, value, ignored: true, reason: 'an implant weighs nothing' })
    else lines.push({ label, value, reason: item.weight === undefined ? 'weight unknown' : undefined })
  })
  return figureOf(lines)
}

/** What one holder bears, in its game's measure. Weight has a limit of 0. */
export interface Borne {
  load: number
  limit: number
}

export function borneBy(game: Game, holder: Holder): Borne {
  if (game.measure === 'weight') return { load: weightOf(holder).total, limit: 0 }
  const limit = isCharacter(holder) ? thresholdOf(holder).total : 'capacity' in holder ? holder.capacity : 0
  return { load: holderLoad(game, holder).total, limit }
}

export const partyTotalOf = (members: readonly (Borne & { name: string })[]): Record<keyof Borne, Figure> => ({
  load: figureOf(members.map(({ name, load }) => ({ label: name, value: load }))),
  limit: figureOf(members.map(({ name, limit }) => ({ label: name, value: limit }))),
})
