import { directBulk } from '@main/rules/bulk'
import { fillsOf, firstOverflow } from '@main/rules/capacity'
import { encumbranceOf } from '@main/rules/encumbrance'
import { contentsOf } from '@main/rules/tree'

export const setbacks = (campaign) =>
  campaign.characters.map((character) => encumbranceOf(campaign.game, character).setback)

/**
 * Tries every place for every single thing of a random crossing, with none of the planner's code, and gives the lowest
 * of `scoreOf`, which is told how many stacks change hands and how many move.
 */
export function bruteForce(campaign, isOpen, scoreOf) {
  const coats = campaign.characters.map(({ items }) => items[0])
  const places = [...campaign.holders, ...coats]
  const handOf = (place) => (place.id === 'panel' ? 'van' : place.id.replace('-coat', ''))
  const points = coats.map(({ container }) => container.improvised)
  // Without Encumbrance, the coats and the panel state no limit unless it is in slots.
  const unlimited =
    campaign.game.measure === 'weight'
      ? places.filter(({ id, container }) => id === 'panel' || (container && !container.slots))
      : []
  const fills = () => [
    ...campaign.holders.flatMap((holder) => fillsOf(campaign.game, holder)),
    ...unlimited.map((place) => ({
      placeId: place.id,
      measure: 'Bulk',
      used: directBulk(contentsOf(place)).total,
      limit: place.container ? place.container.concealment + 4 : 12,
    })),
  ]
  const before = fills()
  const units = places.flatMap((home) =>
    contentsOf(home)
      .splice(campaign.characters.includes(home) ? 1 : 0)
      .flatMap((item) => Array.from({ length: item.quantity }, () => ({ item: { ...item, quantity: 1 }, home }))),
  )
  const changesHands = ({ place, home }) => handOf(place) !== handOf(home)
  const stacksIn = (moved) => new Set(moved.map(({ item, place }) => `${item.id} ${place.id}`)).size
  let best
  function tryFrom(index) {
    const unit = units[index]
    for (const place of unit ? places : []) {
      unit.place = place
      if (place !== unit.home && !isOpen({ ...unit, changesHands: changesHands(unit) })) continue
      contentsOf(place).push(unit.item)
      tryFrom(index + 1)
      contentsOf(place).pop()
    }
    if (unit || firstOverflow(before, fills())) return
    const moved = units.filter(({ home, place }) => home !== place)
    coats.forEach((coat, at) => {
      coat.container.improvised = moved.some(({ home, place }) => home === coat || place === coat) ? 0 : points[at]
    })
    const score = scoreOf([stacksIn(moved.filter(changesHands)), stacksIn(moved)])
    const differs = score && best ? score.findIndex((part, at) => Math.abs(part - best[at]) > 1e-12) : -1
    if (score && (!best || score[differs] < best[differs])) best = score
  }
  tryFrom(0)
  return best
}
