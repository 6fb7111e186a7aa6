// The odds and a run are drawn alike: a gate for each stage, and a lane with a bar for each traveller.
import type { Looks, Tone } from '@shared/board'
import { isCertain, TIE } from '@shared/chance'
import type { Holder, Scene, Stage } from '@shared/model'
import { percent, stackName } from '@shared/words'
import { holderIcon } from '../icons/choose'
import type { Outcome, StageOdds } from '../rules/checkpoint/odds'
import type { Traveller } from '../rules/checkpoint/travellers'
import { isHidingPlace, isPanel, walkPresent } from '../rules/tree'
import { stageHeading } from './checkpoints'

export interface GateView {
  icon: string
  title: string
  /** These words give the gate's figures, as "poor" or "4 dice". */
  figures: string
  onlyIfStopped: boolean
}

/** A mark stands where a lane meets a gate. It gives odds, or what happened, or that the scene is there now. */
export interface Mark {
  kind: 'odds' | 'result' | 'now' | 'spared'
  text: string
  tone: Tone
}

export interface Lane extends Looks {
  id: string
  name: string
  /** This says what the traveller is smuggling. */
  note: string
  marks: Mark[]
  /** The bar is empty for a traveller who turned back. */
  outcome?: Outcome
  outcomeWords: string
  /** These things matter here: contraband, papers and hiding places. */
  notableIds: string[]
  contrabandIds: string[]
}

const ICONS = { look: 'semi-closed-eye', patDown: 'hand', search: 'magnifying-glass', talk: 'conversation' }

export function stageIcon(stage: Stage): string {
  if (stage.kind === 'scanner') return 'skeleton-inside'
  if (stage.kind === 'detector') return stage.sensor === 'chemical' ? 'sniffing-dog' : 'radar-sweep'
  return ICONS[stage.kind]
}

export const gateOf = (scene: Scene, stage: Stage): GateView => ({
  ...stageHeading(scene, stage),
  icon: stageIcon(stage),
})

export const SPARED: Mark = { kind: 'spared', text: 'Does not face it', tone: 'quiet' }

/** A chance is drawn quietly for a traveller who is sure to be caught before it. */
export function oddsMark({ flags, catches, clears }: StageOdds, isMoot = false): Mark {
  const mark = (text: string, tone: Tone): Mark => ({ kind: 'odds', text, tone: isMoot ? 'quiet' : tone })
  if (clears !== undefined) return mark(`${percent(clears)} works`, 'fine')
  if (catches > TIE) return mark(`${percent(catches)} found`, 'danger')
  return flags > TIE ? mark(`${percent(flags)} stopped`, 'warning') : mark(isMoot ? 'Nothing more' : 'Safe', 'quiet')
}

export function outcomeWords(outcome: Outcome): string {
  if (isCertain(outcome.clean)) return 'Sure to pass'
  if (isCertain(outcome.stopped)) return 'Sure to be stopped'
  if (isCertain(outcome.caught)) return 'Sure to be caught'
  const fates = (['caught', 'stopped'] as const).filter((fate) => outcome[fate] > TIE)
  return fates.map((fate) => `${percent(outcome[fate])} ${fate}`).join(' · ')
}

export function firstAndMore([first, ...others]: readonly { name: string; quantity: number }[]): string {
  return first ? stackName(first.name, first.quantity) + (others.length > 0 ? ` and ${others.length} more` : '') : ''
}

/** Describes one traveller, who may be carrying different things at each checkpoint of a route. */
export function laneHeading(legs: readonly [Traveller, ...Traveller[]]) {
  const [{ holder }] = legs
  const pieces = legs.flatMap((leg) => leg.pieces)
  const finds = [...legs.flatMap(({ stowaways }) => stowaways), ...pieces].map(({ find }) => find)
  const contraband = [...new Map(finds.filter((find) => find.contraband).map((find) => [find.id, find])).values()]
  const hasPermit = pieces.some(({ item }) => item.permit && item.permit.forged === undefined)
  const legal = hasPermit ? 'nothing banned, and a permit' : 'nothing banned'
  const isNotable = ({ item, find }: (typeof pieces)[number]) => find.contraband || item.permit || isHidingPlace(item)
  return {
    id: holder.id,
    name: holder.name,
    icon: holderIcon(holder),
    picture: holder.picture,
    note: firstAndMore(contraband) || legal,
    notableIds: [...new Set(pieces.filter(isNotable).map(({ item }) => item.id))],
    contrabandIds: contraband.map(({ id }) => id),
  }
}

/** Lists these holders, each followed by its containers, as places where a thing could be put. */
export function placesOn(holders: readonly Holder[]): { id: string; name: string }[] {
  return holders.flatMap((holder) => {
    const carrier = isPanel(holder) && holders.find(({ id }) => id === holder.parent)
    const places = [{ id: holder.id, name: carrier ? `${holder.name} (${carrier.name})` : holder.name }]
    walkPresent(
      holder.items,
      ({ id, name, container }) => container && places.push({ id, name: `${name} (${holder.name})` }),
    )
    return places
  })
}
