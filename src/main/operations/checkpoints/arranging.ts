import { LIMITS } from '@shared/limits'
import { itemSchema, type Character, type Item } from '@shared/model'
import { idRef, newId, text, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { counted } from '@shared/words'
import { z } from 'zod'
import { bulkOf } from '../../rules/bulk'
import { routeOddsOf } from '../../rules/checkpoint/odds'
import { alongRoute } from '../../rules/checkpoint/route'
import { whoTravels } from '../../rules/checkpoint/travellers'
import { rollHits } from '../../rules/checkpoint/rolls'
import { hidingPlacesOf, MOST_IMPROVISED } from '../../rules/concealment'
import { bestSplit, improvise, pointsFor, stealthDiceOf, type PointsByPlace } from '../../rules/improvise'
import { seededDice } from '../../rules/random'
import { allItems, characterIn, isHidingPlace } from '../../rules/tree'
import { Workspace } from '../../store/workspace'
import { sceneAt } from '../../views/checkpoints'
import { hidingVerdict } from '../../views/verdicts'
import { change, query } from '../define'
import { checkpointsOf } from './plan-requests'

const arrangementSchema = z.strictObject({
  characterId: idRef,
  hits: whole(-100, 500),
  modifier: whole(-100, 100).default(0),
  cap: whole(0, MOST_IMPROVISED).default(MOST_IMPROVISED),
  /** Each key is the id of a hiding place, or of a single item that is to get a place of its own. */
  split: z.record(idRef, whole(0, MOST_IMPROVISED)),
})

function placeOfItsOwn(work: Workspace, character: Character, item: Item): Item {
  // A guard who notices a place is told its name, which must not say what is in it.
  const fields = {
    name: 'Tucked away',
    category: 'Improvised hiding place',
    state: 'worn',
    bulk: 0,
    weight: 0,
    container: { concealment: 0, makeshift: true },
  }
  const place = work.add(itemSchema.parse(fields), character.id)
  work.move(item.id, place.id, { quantity: 1 })
  return place
}

const canBeTucked = (item: Item) =>
  item.quantity > 0 && item.state !== 'implanted' && !item.unconcealable && !isHidingPlace(item)

/** Gives the points to the places, and returns the id of the hiding place that each key of `split` led to. */
function spendPoints(work: Workspace, character: Character, split: PointsByPlace): Map<string, string> {
  const items = new Map(allItems(character.items).map((item) => [item.id, item]))
  const placeIds = new Map<string, string>()
  const points: PointsByPlace = {}
  for (const [id, count] of Object.entries(split).filter(([, count]) => count > 0)) {
    const item = items.get(id)
    if (!item) throw new Refusal(`${character.name} no longer has one of those hiding places or items.`)
    if (!isHidingPlace(item) && !canBeTucked(item)) throw new Refusal(`${item.name} cannot be tucked away.`)
    const place = isHidingPlace(item) ? item : placeOfItsOwn(work, character, item)
    placeIds.set(id, place.id)
    points[place.id] = count
  }
  improvise(character, points)
  return placeIds
}

export const arrangeConcealment = change(arrangementSchema, (work, { characterId, hits, modifier, cap, split }) => {
  if (work.scene.game.hiding !== 'bulk') throw new Refusal('This campaign does not use Bulk and Concealment.')
  const character = work.character(characterId)
  const points = pointsFor(hits, modifier, cap)
  const spent = Object.values(split).reduce((sum, count) => sum + count, 0)
  if (spent > points) throw new Refusal(`That spends ${counted(spent, 'point')}, and the test gave ${points}.`)
  spendPoints(work, character, split)
  for (const { id, container, contents } of [...character.items]) {
    if (container?.makeshift && contents.length === 0) work.removeItem(id)
  }
  work.keepArrangement(characterId)
  return {
    label: `Arrange the gear of ${character.name}`,
    sentence: `${character.name} arranged their gear, with ${counted(spent, 'point')} of improvised Concealment.`,
  }
})

/** Shows how a split of the points would leave each place, and finds the best split for a checkpoint, a route or in general. */
export const previewArrangement = query(
  arrangementSchema.extend({ checkpointId: idRef.optional() }),
  (read, { characterId, hits, modifier, cap, split, checkpointId }) => {
    const checkpoints = checkpointId === undefined ? [] : checkpointsOf(read, checkpointId)
    const work = new Workspace(read)
    const character = work.character(characterId)
    const route = read.find('routes', checkpointId ?? '')
    const keepers = route?.stops.flatMap(({ item }) => read.holderIdOf(item) ?? []) ?? []
    const scene = work.load([characterId, ...sceneAt(read, checkpoints, keepers).holders.map(({ id }) => id)])
    /** Gives the character as they are now packed, and the checkpoints that they pass, with any route's stops. */
    function theirWay() {
      const way = route ? alongRoute(scene, route, checkpoints) : { scene, gates: checkpoints }
      const packed = characterIn(way.scene, characterId) ?? character
      const gates = way.gates
        .filter((gate) => whoTravels(way.scene, gate).includes(packed))
        .map((gate) => ({ ...gate, travellers: [characterId] }))
      return { scene: way.scene, packed, gates }
    }
    const points = pointsFor(hits, modifier, cap)
    const before = theirWay()
    const ownIds = new Set(allItems(character.items).map(({ id }) => id))
    const bestAnywhere = bestSplit(before.scene, before.packed, points, before.gates).split
    const best = Object.fromEntries(Object.entries(bestAnywhere).filter(([id]) => ownIds.has(id)))
    const tuckable = allItems(character.items)
      .filter(canBeTucked)
      .map((item) => ({ id: item.id, name: item.name, bulk: bulkOf(item) }))
    const keys = new Map([...spendPoints(work, character, split)].map(([key, placeId]) => [placeId, key]))
    const after = theirWay()
    const odds = routeOddsOf(after.scene, after.gates).travellers[0]
    return {
      name: character.name,
      stealthDice: stealthDiceOf(character),
      points,
      best,
      tuckable,
      outcome: odds && { clean: odds.clean, stopped: odds.stopped, caught: odds.caught },
      places: hidingPlacesOf(scene.game, character).map((place) => ({
        id: keys.get(place.place.id) ?? place.place.id,
        name: place.place.name,
        holds: place.items.map(({ name }) => name),
        bulk: place.bulk.total,
        rating: place.place.container?.concealment ?? 0,
        verdict: hidingVerdict(scene.game, place),
      })),
    }
  },
)

export const rollStealth = query(
  z.strictObject({ dice: whole(0, LIMITS.dicePerKind), seed: text(100).default(newId) }),
  (read, { dice, seed }) => rollHits(read.game, dice, seededDice(seed)),
)
