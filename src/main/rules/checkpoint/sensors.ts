import type { Game } from '@shared/game'
import { figureOf, type Line } from '@shared/figure'
import { toHundredths } from '@shared/hundredths'
import type { Check, Find, Item, StageOf, Target } from '@shared/model'
import { stageKindName } from '@shared/stages'
import { stackName } from '@shared/words'
import { bulkOf } from '../bulk'
import { tagsOf } from '../effects'
import { isItem } from '../tree'
import type { Enclosure, PieceOfGear, Traveller } from './travellers'

type Machine = StageOf<'detector' | 'scanner'>
type Sensor = Machine['sensor']

const BASE_CHANCE = 70
const STEP = 10
const MOST_NAMED = 3
const SCENT = -10
const QUALITY = { poor: -20, average: 0, good: 10, excellent: 20 }
const WEAPON_CLASS = { P: 10, J: 15, L: 25, N: 30 }
const CYBERWARE_CLASS = { N: 0, M: 10, MA: 15, CR: 20, CRx2: 30, gemini: 20 }
const LOW_METAL = -10
const NON_FERROUS = -20
const SUBDERMAL = -30

/** These kinds are added up within a shield's group. Every full `per` of a kind adds `gives` to the chance. */
const POOLED = {
  rounds: { label: 'Loose metal-cased rounds', per: 10, gives: STEP },
  clip: { label: 'Clips', per: 1, gives: STEP },
  explosiveClip: { label: 'Explosive clips', per: 1, gives: 2 * STEP },
  grenade: { label: 'Grenades', per: 1, gives: STEP },
  smallGrenade: { label: 'Small grenades', per: 2, gives: STEP },
  explosive: { label: 'Grams of explosive', per: 30, gives: STEP },
  plastique: { label: 'Grams of plastique', per: undefined, gives: STEP },
  toxin: { label: 'Doses of drug or toxin', per: 1, gives: STEP },
}

/** This stands for `count` equal contributions to a sensor's chance, each the sum of `lines`. */
interface Contribution {
  label: string
  count: number
  lines: Line[]
  disguise: number
  finds: Find[]
}

interface Group {
  /** The group of unshielded gear has no shield. */
  shield?: Line
  contributions: Contribution[]
}

/** An item that is tagged as a weapon and states no sensor figure is a metal weapon, of the class that its Bulk gives. */
export function sensedWeaponOf(item: Item): Item['weapon'] {
  if (item.weapon || item.chemical || item.cyberware || !tagsOf(item).includes('weapon')) return item.weapon
  const bulk = bulkOf(item)
  return { class: bulk < 3 ? 'P' : bulk < 6 ? 'J' : bulk < 9 ? 'L' : 'N', material: 'metal' }
}

function ownLines(item: Item, sensor: Sensor): Line[] | undefined {
  const { cyberware, metalRounds = 0 } = item
  const weapon = sensor === 'weapon' && sensedWeaponOf(item)
  if (weapon) {
    const lines: Line[] = [
      {
        label: `${item.name}, class ${weapon.class}`,
        value: WEAPON_CLASS[weapon.class],
        ...(!item.weapon && { reason: 'ruling: tagged as a weapon, and classed by its size' }),
      },
    ]
    if (weapon.material === 'lowMetal') lines.push({ label: 'Low metal content', value: LOW_METAL })
    if (weapon.material === 'nonFerrous') lines.push({ label: 'Non-ferrous', value: NON_FERROUS })
    const loaded = Math.floor(metalRounds / POOLED.rounds.per) * POOLED.rounds.gives
    if (loaded > 0) lines.push({ label: `${metalRounds} rounds loaded`, value: loaded })
    return lines
  }
  if (sensor === 'cyberware' && cyberware) {
    const lines = [{ label: `${item.name}, class ${cyberware.class}`, value: CYBERWARE_CLASS[cyberware.class] }]
    if (cyberware.subdermal) lines.push({ label: 'Subdermal', value: SUBDERMAL })
    if (cyberware.nonFerrous) lines.push({ label: 'Non-ferrous', value: NON_FERROUS })
    if (cyberware.shielding) lines.push({ label: 'Its own shielding', value: -cyberware.shielding })
    return lines
  }
  return undefined
}

const ONE_DOSE = { kind: 'toxin', amount: 1 } as const

/** A drug that states nothing else smells like a dose of toxin. */
export const chemicalOf = (item: Item): Item['chemical'] =>
  item.chemical ?? (tagsOf(item).includes('drug') ? ONE_DOSE : undefined)

function pooledKind(item: Item, sensor: Sensor): keyof typeof POOLED | undefined {
  if (sensor === 'weapon') return item.metalRounds && !sensedWeaponOf(item) ? 'rounds' : undefined
  const chemical = sensor === 'chemical' ? chemicalOf(item) : undefined
  return chemical?.amount ? chemical.kind : undefined
}

export const senses = (sensor: Sensor, item: Item): boolean =>
  (sensor === 'weapon' && sensedWeaponOf(item) !== undefined) ||
  (sensor === 'cyberware' && item.cyberware !== undefined) ||
  pooledKind(item, sensor) !== undefined

function pooled(game: Game, kind: keyof typeof POOLED, pieces: PieceOfGear[]): Contribution {
  const { label, gives, per = game.plastiqueStepGrams } = POOLED[kind]
  let hundredths = 0
  for (const { item } of pieces) {
    hundredths += toHundredths((kind === 'rounds' ? item.metalRounds : chemicalOf(item)?.amount) ?? 0) * item.quantity
  }
  const value = Math.floor(hundredths / toHundredths(per)) * gives
  const source = pieces.length > MOST_NAMED ? `${pieces.length} stacks` : pieces.map(({ item }) => item.name).join(', ')
  const reason = `${source}; +${gives} ${per === 1 ? 'each' : `for every full ${per}`}`
  const line = { label: `${label}: ${hundredths / 100}`, value, reason }
  return { label: line.label, count: 1, lines: [line], disguise: 0, finds: pieces.map(({ find }) => find) }
}

function strengthOf(enclosure: Enclosure, sensor: Sensor): number {
  const shell = isItem(enclosure) ? enclosure.container : enclosure
  return (sensor === 'chemical' ? shell?.airtight : shell?.shielding) ?? 0
}

/** Finds the strongest shield around a piece. On a tie, the outermost counts. */
export function shieldAround({ around }: PieceOfGear, sensor: Sensor): Enclosure | undefined {
  let best: Enclosure | undefined
  for (const enclosure of around)
    if (strengthOf(enclosure, sensor) > (best ? strengthOf(best, sensor) : 0)) best = enclosure
  return best
}

function groupsOf(game: Game, traveller: Traveller, sensor: Sensor): Group[] {
  const sensed = traveller.pieces.filter(({ item }) => senses(sensor, item))
  const groups: Group[] = []
  if (sensed.length === 0) return groups
  for (const [enclosure, pieces] of Map.groupBy(sensed, (piece) => shieldAround(piece, sensor))) {
    const contributions: Contribution[] = []
    for (const [kind, alike] of Map.groupBy(pieces, ({ item }) => pooledKind(item, sensor))) {
      if (kind) contributions.push(pooled(game, kind, alike))
      for (const { item, find } of kind ? [] : alike) {
        const label = stackName(item.name, item.quantity)
        const lines = ownLines(item, sensor) ?? []
        contributions.push({ label, count: item.quantity, lines, disguise: item.disguise, finds: [find] })
      }
    }
    const stacked = pieces.some(({ around }) => around.some((one) => one !== enclosure && strengthOf(one, sensor) > 0))
    const shield = enclosure && {
      label: `${sensor === 'chemical' ? 'Sealed in' : 'Shielded by'} ${enclosure.name}`,
      value: -strengthOf(enclosure, sensor),
      reason: stacked ? 'ruling: shields do not stack, the strongest counts' : undefined,
    }
    groups.push({ shield, contributions })
  }
  return groups
}

const sumOf = (lines: readonly Line[]) => lines.reduce((sum, line) => sum + (line.ignored ? 0 : line.value), 0)

const timesCount = ({ lines, count }: Pick<Contribution, 'lines' | 'count'>): Line[] =>
  count === 1
    ? lines
    : lines.map((line) => ({ ...line, value: line.value * count, reason: `${count} × ${line.value}` }))

const NOT_COUNTED = 'ruling: what comes to 0 or less cannot hide something else'

/** Lists every contribution, and marks those that do not count. */
function combine(game: Game, contributions: Pick<Contribution, 'lines' | 'count'>[]): Line[] {
  if (game.detectorSum === 'literal') return contributions.flatMap(timesCount)
  const values = contributions.map(({ lines }) => sumOf(lines))
  const highest = values.reduce((most, value) => Math.max(most, value), -Infinity)
  const lone = highest > 0 ? -1 : values.indexOf(highest)
  const lines: Line[] = []
  contributions.forEach((contribution, index) => {
    if ((values[index] ?? 0) > 0) for (const line of timesCount(contribution)) lines.push(line)
    else if (index === lone) for (const line of contribution.lines) lines.push(line)
    else for (const line of contribution.lines) lines.push({ ...line, ignored: true, reason: NOT_COUNTED })
  })
  return lines
}

function machineLines(stage: Machine): Line[] {
  const lines = [{ label: 'Base chance', value: BASE_CHANCE }]
  if (QUALITY[stage.quality]) lines.push({ label: `Quality: ${stage.quality}`, value: QUALITY[stage.quality] })
  if (stage.modifier) lines.push({ label: 'GM modifier', value: stage.modifier })
  if (stage.kind === 'scanner' && stage.operator) lines.push({ label: 'Operator', value: stage.operator })
  return lines
}

function percentTarget(label: string, lines: Line[], flags: boolean, finds: Find[]): Target {
  const figure = figureOf(lines)
  const needs = Math.min(100, Math.max(0, figure.total))
  return { label, figure, needs, chance: needs / 100, flags, finds }
}

export function detectorChecks(game: Game, stage: StageOf<'detector'>, traveller: Traveller): Check[] {
  const label = stageKindName(stage)
  const groups = groupsOf(game, traveller, stage.sensor)
  if (groups.length === 0) {
    const silence = { label: 'Alarm', chance: 0, note: 'nothing that it can sense', flags: true, finds: [] }
    return [{ label, roll: { kind: 'none' }, targets: [silence] }]
  }
  const contributions = groups.flatMap(({ shield, contributions }) =>
    shield ? [{ count: 1, lines: [...combine(game, contributions), shield] }] : contributions,
  )
  const lines = [...machineLines(stage), ...combine(game, contributions)]
  const scent = stage.sensor === 'chemical' && traveller.pieces.find(({ item }) => item.scent)
  if (scent) lines.push({ label: `Masking scent: ${scent.item.name}`, value: SCENT })
  return [{ label, roll: { kind: 'd100' }, targets: [percentTarget('Alarm', lines, true, [])] }]
}

export function scannerChecks(game: Game, stage: StageOf<'scanner'>, traveller: Traveller): Check[] {
  const targets = groupsOf(game, traveller, stage.sensor).flatMap(({ shield, contributions }) =>
    contributions.map(({ label, lines: own, disguise, finds }) => {
      const lines = [...machineLines(stage), ...own]
      if (shield) lines.push(shield)
      if (disguise) lines.push({ label: 'Disguise', value: -disguise })
      return percentTarget(label, lines, false, finds)
    }),
  )
  return targets.length > 0 ? [{ label: stageKindName(stage), roll: { kind: 'd100' }, targets }] : []
}
