import type { Consequence, Gauge, Tone } from '@shared/board'
import { formatNumber } from '@shared/words'
import { allItems, isCharacter, isHidingPlace, isItem, type Place } from '../rules/tree'
import type { Workspace } from '../store/workspace'
import { HolderGauges } from './gauges'

const TONES: Tone[] = ['quiet', 'fine', 'warning', 'danger']

/** The gauges of a drop's target, of the hiding place around it, of its holder and of the givers, at one moment. */
interface DropTarget {
  places: { id: string; name: string; gauge: Gauge }[]
  improvised: boolean
}

export function dropTargetOf(work: Workspace, placeId: string, giverIds: readonly string[]): DropTarget {
  const { place, holder, around } = work.place(placeId)
  const { game } = work.scene
  const onCharacter = isCharacter(holder)
  const gauges = new HolderGauges(game, holder)
  const givers = giverIds.map((id) => work.holder(id))
  const affected = new Set<Place>([place, (onCharacter && around.findLast(isHidingPlace)) || place, holder, ...givers])
  const measure = (one: Place) =>
    isItem(one) ? gauges.container(one) : (one === holder ? gauges : new HolderGauges(game, one)).own
  return {
    places: [...affected].map((one) => ({ id: one.id, name: one.name, gauge: measure(one).gauge })),
    improvised: onCharacter && allItems(holder.items).some((item) => item.container?.improvised),
  }
}

function shift(before: Gauge, after: Gauge, wording: 'text' | 'brief' = 'text'): string {
  if (after.showing) return after.showing
  const used = formatNumber(after.used)
  const figure =
    before.used === after.used ? after.fill : after.fill.replace(used, `${formatNumber(before.used)} → ${used}`)
  const { verdict } = after
  return verdict && verdict.tone !== 'quiet' ? `${figure} · ${verdict[wording] ?? verdict.text}` : figure
}

export function consequenceOf(before: DropTarget, after: DropTarget): Omit<Consequence, 'placeId'> {
  const lines: string[] = []
  const tones: Tone[] = []
  const gauges: Consequence['gauges'] = {}
  let brief = ''
  after.places.forEach(({ id, name, gauge }, index) => {
    const old = before.places[index]?.gauge ?? gauge
    if (index === 0) brief = shift(old, gauge, 'brief')
    else if (old.used === gauge.used && old.limit === gauge.limit) return
    lines.push(index === 0 ? shift(old, gauge) : `${name}: ${shift(old, gauge)}`)
    Object.defineProperty(gauges, id, { value: gauge, enumerable: true })
    // A giver who is still encumbered is no fault of this drop.
    if (index === 0 || gauge.used > old.used) tones.push(gauge.verdict?.tone ?? 'fine')
  })
  if (before.improvised && !after.improvised) {
    lines.push('Improvised Concealment lapses')
    tones.push('warning')
  }
  return { tone: TONES.findLast((tone) => tones.includes(tone)) ?? 'fine', lines, brief, gauges }
}
