import type { Game } from '@shared/game'
import { figureOf, type Figure, type Line } from '@shared/figure'
import type { Character, Holder, Item, Trait, Vehicle } from '@shared/model'
import { counted, signed, stackName } from '@shared/words'
import {
  characterEffects,
  encumbranceEach,
  encumbranceFigure,
  holdCapacity,
  ratingFigure,
  ratingOf,
  traitsAt,
} from './effects'
import { isPresent } from './ownership'
import { contentsOf, isCharacter, isItem, isVehicle, passengersOf, stateAt, walkPresent, withPanels } from './tree'

const BASE_THRESHOLD = 5
const BASE_BODY = 5
const ARMOUR_DISCOUNT = 3

export interface LoadLine extends Line {
  kind: 'item' | 'being' | 'incidentals' | 'adjustment'
  /** The item, being or vehicle that the line is about. An item may have several. */
  id?: string
}

export interface LoadFigure extends Figure {
  lines: LoadLine[]
}

export interface Penalties {
  setback: number
  freeManeuver: boolean
}

export interface Encumbrance extends Penalties {
  load: LoadFigure
  threshold: Figure
  brawn: number
}

const loadOf = (lines: LoadLine[]): LoadFigure => ({ total: figureOf(lines).total, lines })

/** Why an item adds nothing to the load of what is around it, if so. */
function weightlessness(state: Item['state'], around: readonly Item[]): string | undefined {
  if (state === 'implanted') return 'an implant weighs nothing'
  const holder = around.find(({ container }) => container?.weightless)
  return holder && `weighs nothing in ${holder.name}`
}

/** The worn armour that the discount helps most. */
function bestSuit(character: Character): { suit?: Item; discount: number } {
  let best: ReturnType<typeof bestSuit> = { discount: 0 }
  walkPresent(character.items, (item, around) => {
    if (!item.armor || stateAt(character, item, around) !== 'worn' || weightlessness('worn', around)) return
    const discount = Math.min(ARMOUR_DISCOUNT, encumbranceEach(item, traitsAt(character, around)))
    if (!best.suit || discount > best.discount) best = { suit: item, discount }
  })
  return best
}

/** A stack's own line, then one for each attachment and effect. It returns the Encumbrance of one unit. */
function addItemLines(lines: LoadLine[], item: Item, traits: readonly Trait[]): number {
  const { id, name, quantity, encumbrance } = item
  const figure = encumbranceFigure(item, traits)
  const each = encumbrance ?? 0
  const reason =
    encumbrance === null
      ? 'Encumbrance unknown, counted as 0'
      : quantity > 1 && each > 0
        ? `${quantity} × ${each}`
        : undefined
  lines.push({ kind: 'item', id, label: stackName(name, quantity), value: each * quantity, reason })
  for (let at = 1; at < figure.lines.length; at++) {
    const line = figure.lines[at] as Line
    const label = line.label === name ? `${name}: its own effect` : `${name}: ${line.label}`
    lines.push({ ...line, kind: 'item', id, label, value: line.value * quantity })
  }
  return figure.total
}

function incidentalsLine(game: Game, loose: number, organised: number): LoadLine {
  const line: LoadLine = {
    kind: 'incidentals',
    label: counted(loose + organised, 'incidental'),
    value: Math.floor((2 * loose + organised) / 20),
    reason: organised
      ? `${loose} loose at 10 to a point, and ${organised} organised at 20; ruling: pooled, then rounded down`
      : '10 loose make 1',
  }
  return game.incidentals ? line : { ...line, ignored: true, reason: 'incidentals are switched off' }
}

/** Without a `holder`, nothing counts as worn or implanted, as when a container's own load is counted. */
function gearLines(game: Game, holder: Holder | undefined, place: Holder | Item): LoadLine[] {
  const lines: LoadLine[] = []
  const { suit, discount } = holder && isCharacter(holder) ? bestSuit(holder) : { discount: 0 }
  let loose = 0
  let organised = 0
  walkPresent(contentsOf(place), (item, around) => {
    const { id, name, quantity } = item
    const state = holder ? stateAt(holder, item, around) : 'carried'
    const traits = traitsAt(place, around)
    if (item.container?.fixed && encumbranceEach(item, traits) === 0) return
    const reason = weightlessness(state, around)
    if (reason) {
      const value = encumbranceEach(item) * quantity
      return void lines.push({ kind: 'item', id, label: stackName(name, quantity), value, ignored: true, reason })
    }
    const each = addItemLines(lines, item, traits)
    if (item.armor && state === 'worn' && each > 0) {
      const worn: LoadLine = {
        kind: 'item',
        id,
        label: `${name}: worn armour`,
        value: -Math.min(ARMOUR_DISCOUNT, each),
      }
      lines.push(
        item === suit
          ? { ...worn, value: -discount }
          : { ...worn, ignored: true, reason: 'ruling: only one suit counts as worn' },
      )
    }
    if (each > 0 || item.container) return
    const count = quantity - (state === 'worn' ? 1 : 0)
    const parent = around.at(-1) ?? place
    if (isItem(parent) && parent.container?.organised) organised += count
    else loose += count
  })
  if (loose + organised > 0) lines.push(incidentalsLine(game, loose, organised))
  return lines
}

const bodyLines = (being: Character): Line[] => [
  { label: 'Brawn', value: ratingOf(being, 'brawn') },
  ...characterEffects(being, 'body').filter(({ ignored }) => !ignored),
]

/** What a being or vehicle weighs with nothing on it. */
export const bodyEncumbrance = (carried: Character | Vehicle): number =>
  isVehicle(carried) ? carried.encumbrance : Math.max(0, BASE_BODY + figureOf(bodyLines(carried)).total)

/** The load of a carried being or vehicle, with a vehicle's panels. */
export const ownLoad = (game: Game, carried: Character | Vehicle): number =>
  withPanels(carried).reduce((sum, part) => sum + holderLoad(game, part).total, 0)

function passengerLine(game: Game, carried: Character | Vehicle): LoadLine {
  const [body, load] = [bodyEncumbrance(carried), ownLoad(game, carried)]
  const terms = isVehicle(carried)
    ? [`${body} as cargo`]
    : [BASE_BODY, ...bodyLines(carried).map(({ label, value }) => `${label} ${signed(value)}`)]
  const reason = `${terms.join(', ')}; ruling: plus their own load of ${load}`
  return { kind: 'being', id: carried.id, label: carried.name, value: body + load, reason }
}

/** The load of a character, hold, panel or stash. A panel's does not count against its hold. */
export function holderLoad(game: Game, holder: Holder): LoadFigure {
  const lines = gearLines(game, holder, holder)
  for (const carried of passengersOf(holder)) lines.push(passengerLine(game, carried))
  if (!isCharacter(holder)) return loadOf(lines)
  for (const line of characterEffects(holder, 'load')) lines.push({ ...line, kind: 'adjustment' })
  const load = loadOf(lines)
  return load.total < 0
    ? loadOf([...lines, { kind: 'adjustment', label: 'A load is at least 0', value: -load.total }])
    : load
}

/** What each item, being and vehicle adds to a load, by its id. */
export function sharesOf({ lines }: LoadFigure): Map<string | undefined, number> {
  const shares = new Map<string | undefined, number>()
  for (const { id, value, ignored } of lines) shares.set(id, (shares.get(id) ?? 0) + (ignored ? 0 : value))
  return shares
}

export const containerLoad = (game: Game, container: Item): LoadFigure => loadOf(gearLines(game, undefined, container))

export function thresholdOf(character: Character): Figure {
  const brawn = ratingFigure(character, 'brawn').lines.map((line, at) =>
    at ? { ...line, label: `Brawn: ${line.label}` } : line,
  )
  return figureOf([{ label: 'Base', value: BASE_THRESHOLD }, ...brawn, ...characterEffects(character, 'threshold')])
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
  const brawn = ratingOf(character, 'brawn')
  return { load, threshold, brawn, ...penaltiesAt(game, load.total, threshold.total, brawn) }
}

/** The kilograms of a holder's gear, or of some of it, for games without Encumbrance. */
export function weightOf(holder: Holder, items: readonly Item[] = holder.items): Figure {
  const lines: Line[] = []
  walkPresent(items, (item, around) => {
    if (item.container?.fixed && !item.weight) return
    const label = stackName(item.name, item.quantity)
    const value = item.attachments.reduce((sum, { weight = 0 }) => sum + weight, item.weight ?? 0) * item.quantity
    const reason = weightlessness(stateAt(holder, item, around), around)
    if (reason) lines.push({ label, value, ignored: true, reason })
    else lines.push({ label, value, reason: item.weight === undefined ? 'weight unknown' : undefined })
  })
  return figureOf(lines)
}

/** A holder's load and its limit, in the game's measure. Where that is weight, the limit is 0. */
export interface LoadAndLimit {
  load: number
  limit: number
}

export function loadAndLimitOf(game: Game, holder: Holder): LoadAndLimit {
  if (game.measure === 'weight') return { load: weightOf(holder).total, limit: 0 }
  const limit = isCharacter(holder) ? thresholdOf(holder).total : 'capacity' in holder ? holdCapacity(holder).total : 0
  return { load: holderLoad(game, holder).total, limit }
}

/** Finds the members who are carried by another member. A load in kilograms never includes a passenger's. */
export function carriedMembers(game: Game, holders: readonly Holder[]): Set<Holder> {
  const onBack = (carrier: Holder): Holder[] => carrier.carries.flatMap((one) => [one, ...onBack(one)])
  const members = holders.filter(isCharacter).filter(isPresent)
  return new Set(game.measure === 'encumbrance' ? members.flatMap(onBack) : [])
}

const CARRIED = { ignored: true, reason: 'carried by a member, whose load has it' }

export function partyTotalOf(
  members: readonly (LoadAndLimit & { name: string; carried?: boolean })[],
): Record<keyof LoadAndLimit, Figure> {
  const totalOf = (figure: keyof LoadAndLimit) =>
    figureOf(members.map((member) => ({ label: member.name, value: member[figure], ...(member.carried && CARRIED) })))
  return { load: totalOf('load'), limit: totalOf('limit') }
}

/** Gives each present member's load and limit. The scene must have the whole party in it. */
export function membersOf(game: Game, holders: readonly Holder[]) {
  const carried = carriedMembers(game, holders)
  return holders
    .filter(isCharacter)
    .filter(isPresent)
    .map((member) => ({
      ...loadAndLimitOf(game, member),
      name: member.name,
      inSightOnly: member.inSightOnly,
      carried: carried.has(member),
    }))
}
