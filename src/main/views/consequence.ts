import type { Consequence, PlaceView, Tone } from '@shared/board'
import { formatNumber } from '@shared/words'
import { allItems, isCharacter, isHidingPlace, type Place } from '../rules/tree'
import type { Workspace } from '../store/workspace'
import { describePlace } from './holders'

const TONES: Tone[] = ['quiet', 'fine', 'warning', 'danger']

/** A drop target, the hiding place around it and whoever bears it, at one moment. */
interface DropTarget {
  places: PlaceView[]
  improvised: boolean
}

export function dropTargetOf(work: Workspace, placeId: string): DropTarget {
  const { place, holder, around } = work.place(placeId)
  const onCharacter = isCharacter(holder)
  const affected = new Set<Place>([place, (onCharacter && around.findLast(isHidingPlace)) || place, holder])
  return {
    places: [...affected].map(({ id }) => describePlace(work.scene, id, () => undefined).view),
    improvised: onCharacter && allItems(holder.items).some((item) => item.container?.improvised),
  }
}

function shift(before: PlaceView, after: PlaceView, wording: 'text' | 'brief' = 'text'): string {
  const used = formatNumber(after.used)
  const figure =
    before.used === after.used ? after.fill : after.fill.replace(used, `${formatNumber(before.used)} → ${used}`)
  const { verdict } = after
  return verdict && verdict.tone !== 'quiet' ? `${figure} · ${verdict[wording] ?? verdict.text}` : figure
}

export function consequenceOf(before: DropTarget, after: DropTarget): Omit<Consequence, 'placeId'> {
  const lines: string[] = []
  const tones: Tone[] = []
  let added = 0
  let brief = ''
  after.places.forEach((place, index) => {
    const old = before.places[index] ?? place
    if (index === 0) [added, brief] = [Math.max(0, place.used - old.used), shift(old, place, 'brief')]
    else if (old.used === place.used && old.limit === place.limit) return
    lines.push(index === 0 ? shift(old, place) : `${place.name}: ${shift(old, place)}`)
    tones.push(place.verdict?.tone ?? 'fine')
  })
  if (before.improvised && !after.improvised) {
    lines.push('Improvised Concealment lapses')
    tones.push('warning')
  }
  return { tone: TONES.findLast((tone) => tones.includes(tone)) ?? 'fine', lines, brief, added }
}
