import type { Gauge, NamedFigure, Verdict } from '@shared/board'
import type { Figure } from '@shared/figure'
import { bulkName, type Game } from '@shared/game'
import type { Holder, Item } from '@shared/model'
import { counted, formatNumber, setbackDice } from '@shared/words'
import { directBulk } from '../rules/bulk'
import { containerFills, excessOf, limitsBulk } from '../rules/capacity'
import { hidingPlacesOf, type HidingPlace } from '../rules/concealment'
import { containerCapacity, holdCapacity } from '../rules/effects'
import {
  containerLoad,
  encumbranceOf,
  holderLoad,
  maneuverLostAt,
  weightOf,
  type LoadFigure,
} from '../rules/encumbrance'
import { isCharacter } from '../rules/tree'
import { unknownsIn } from '../rules/unknowns'
import { fillVerdict, fillWords, hidingVerdict, penaltyVerdict } from './verdicts'
import { whatShows } from './what-shows'

/** A place's gauge, and the figures that it opens into. */
export interface Measured {
  gauge: Gauge
  figures: NamedFigure[]
}

const stated = (value: number): Figure => ({ total: value, lines: [{ label: 'As stated', value }] })

function measured(measure: Gauge['measure'], used: NamedFigure, limit?: NamedFigure): Measured {
  const fill = fillWords(measure, used.total, limit?.total)
  return {
    gauge: { measure, used: used.total, limit: limit?.total, fill, verdict: fillVerdict(used.total, limit?.total) },
    figures: limit ? [used, limit] : [used],
  }
}

const byLoad = (load: Figure, capacity?: Figure) =>
  measured('encumbrance', { name: 'Load', ...load }, capacity && { name: 'Capacity', ...capacity })

function byBulk(game: Game, contents: Item[], capacity: number): Measured {
  const way = measured(
    'bulk',
    { name: `${bulkName(game)} inside`, ...directBulk(contents) },
    { name: 'Room', ...stated(capacity) },
  )
  // Bulk limits room even where its rules are off. Such a campaign sees a percentage, and never the word.
  if (game.hiding !== 'bulk' && capacity > 0) way.gauge.fill = `${Math.round((100 * way.gauge.used) / capacity)}% full`
  return way
}

const byWeight = (holder: Holder, items: Item[]) =>
  measured('weight', { name: 'Weight in kg', ...weightOf(holder, items) })

const isPartlySeen = (holder: Holder): boolean =>
  isCharacter(holder) && (holder.inSightOnly !== undefined || holder.carries.some(isPartlySeen))

/** Unseen gear only adds to a load, so the setback dice for what is in sight are the least that there can be. */
function inSightVerdict(setback: number): Verdict {
  const words = { text: `At least ${setbackDice(setback)}`, brief: `at least ${setback} setback` }
  return setback > 0 ? { ...words, tone: 'warning' } : { text: 'In sight only', tone: 'quiet' }
}

/** A load with unknowns in it is the least that it can be, so it is never called safe. */
function noteUnknowns(gauge: Gauge, unknown: number): void {
  if (unknown === 0) return
  const { verdict } = gauge
  Object.assign(gauge, { unknown, fill: `at least ${gauge.fill}` })
  if (!verdict || verdict.tone === 'fine')
    gauge.verdict = {
      text: `${counted(unknown, 'thing')} of unknown ${gauge.measure === 'weight' ? 'weight' : 'Encumbrance'}`,
      brief: `At least: ${unknown} unknown`,
      tone: 'quiet',
    }
  else if (!gauge.inSightOnly)
    gauge.verdict = { ...verdict, text: `${verdict.text}, or more`, brief: `at least ${verdict.brief ?? verdict.text}` }
}

/** Measures one holder and the containers on it, working out only once what they share. */
export class HolderGauges {
  readonly own: Measured
  /** There is no load in a game without Encumbrance. */
  readonly load?: LoadFigure
  private hiding?: Map<Item, HidingPlace>

  constructor(
    readonly game: Game,
    readonly holder: Holder,
  ) {
    if (game.measure === 'weight') {
      const room = 'bulkCapacity' in holder ? holder.bulkCapacity : undefined
      const weight = byWeight(holder, holder.items)
      this.own = room === undefined ? weight : byBulk(game, holder.items, room)
      if (room !== undefined) this.own.figures.push(...weight.figures)
      if (isCharacter(holder)) {
        const { words, figures } = whatShows(game, [holder])
        this.own = { gauge: { ...weight.gauge, showing: words }, figures: [...figures, ...weight.figures] }
      }
    } else if (isCharacter(holder)) {
      const { load, threshold, brawn, ...penalties } = encumbranceOf(game, holder)
      this.own = measured('encumbrance', { name: 'Load', ...(this.load = load) }, { name: 'Threshold', ...threshold })
      Object.assign(this.own.gauge, {
        lostAt: maneuverLostAt(threshold.total, brawn),
        verdict: isPartlySeen(holder)
          ? inSightVerdict(penalties.setback - (holder.inSightOnly?.unseenRelief ?? 0))
          : penaltyVerdict(penalties),
      })
    } else
      this.own = byLoad((this.load = holderLoad(game, holder)), 'capacity' in holder ? holdCapacity(holder) : undefined)
    if (isPartlySeen(holder)) this.own.gauge.inSightOnly = true
    if (this.own.gauge.measure !== 'bulk' && !this.own.gauge.showing && holder.kind !== 'stash')
      noteUnknowns(this.own.gauge, unknownsIn(game, holder).length)
  }

  /** Only on a character does Bulk decide whether a hiding place shows. */
  private hidingAt(item: Item): HidingPlace | undefined {
    if (!isCharacter(this.holder)) return undefined
    return (this.hiding ??= new Map(hidingPlacesOf(this.game, this.holder).map((one) => [one.place, one]))).get(item)
  }

  container(item: Item): Measured {
    const { game, holder } = this
    const { container, contents } = item
    const hiding = this.hidingAt(item)
    const ways: Measured[] = []
    if (hiding && game.hiding === 'bulk') {
      const way = measured('bulk', { name: 'Bulk', ...hiding.bulk }, { name: 'Concealment', ...hiding.concealment })
      const hides = hiding.pocketSized && !hiding.concealed ? '' : `, hides ${formatNumber(hiding.concealment.total)}`
      way.gauge.fill = fillWords('bulk', hiding.bulk.total, undefined) + hides
      ways.push(way)
    }
    if (game.measure === 'encumbrance') ways.push(byLoad(containerLoad(game, item), containerCapacity(item)))
    if (container?.bulkCapacity !== undefined && limitsBulk(game))
      ways.push(byBulk(game, contents, container.bulkCapacity))
    if (game.measure === 'weight') ways.push(byWeight(holder, contents))
    const { gauge } = ways[0] as Measured
    const over = container && containerFills(game, item, container).find(excessOf)
    if (hiding) gauge.verdict = hidingVerdict(game, hiding)
    if (over)
      gauge.verdict = {
        text: over.misfit
          ? `${over.misfit.name} does not belong`
          : `Overfull by ${over.measure === 'Bulk' ? `${bulkName(game)} ` : ''}${formatNumber(excessOf(over))}`,
        tone: 'danger',
      }
    if (isCharacter(holder) && holder.inSightOnly) gauge.inSightOnly = true
    return { gauge, figures: ways.flatMap(({ figures }) => figures) }
  }
}
