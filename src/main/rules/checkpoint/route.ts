// This file works out what the travellers carry at each checkpoint of a route, as things are picked up and put down.
import type { Checkpoint, Gate, Holder, Item, Route, Scene, Stop } from '@shared/model'
import { cloneScene } from '../copies'
import { contentsOf, walk, type Place } from '../tree'
import { holdersThatPass, whoTravels } from './travellers'

/** A leg is one checkpoint of a route. `index` is its place in the route, which may list deleted checkpoints too. */
export type Leg = Checkpoint & Gate & { index: number }

export interface StopOnTheWay extends Stop {
  /** The stop changes nothing: the thing is gone, or is already where the stop would leave it. */
  idle?: 'gone' | 'done'
}

interface Lying {
  item: Item
  parent: Place
  holder: Holder
}

function whereThingsLie({ holders }: Scene): Map<string, Lying> {
  const lying = new Map<string, Lying>()
  for (const holder of holders)
    walk(holder.items, (item, around) => lying.set(item.id, { item, holder, parent: around.at(-1) ?? holder }))
  return lying
}

export const legsOf = (route: Pick<Route, 'checkpoints'>, checkpoints: readonly Checkpoint[]): Leg[] =>
  route.checkpoints.flatMap((id, index) => {
    const checkpoint = checkpoints.find((one) => one.id === id)
    return checkpoint ? { ...checkpoint, index } : []
  })

/**
 * Gives a scene in which whatever will be picked up already lies in its place, and legs that say what is not carried at
 * each of them. The stops come back numbered by those legs. The scene must hold their things, and is left as it is.
 */
export function alongRoute(original: Scene, route: Route, checkpoints: readonly Checkpoint[]) {
  const gates = legsOf(route, checkpoints)
  if (route.stops.length === 0) return { scene: original, gates, stops: [] }
  const scene = cloneScene(original)
  const travelling = new Set(gates.flatMap((gate) => holdersThatPass(scene, gate)))
  const lying = whereThingsLie(scene)

  /** If a pick-up's place no longer travels, the first traveller at the next checkpoint takes the thing. */
  function placeFor({ place, after }: Stop): Place | undefined {
    const container = lying.get(place ?? '')
    if (container?.item.container && travelling.has(container.holder)) return container.item
    const next = gates.find(({ index }) => index > after)
    return [...travelling].find(({ id }) => id === place) ?? (next && whoTravels(scene, next)[0])
  }

  const absentAtFirst: string[] = []
  const isCarried = new Map<string, boolean>()
  const stops = route.stops
    .filter(({ after }) => gates.some(({ index }) => index <= after) && gates.some(({ index }) => index > after))
    .toSorted((one, other) => one.after - other.after)
    .map((stop): StopOnTheWay => {
      const thing = lying.get(stop.item)
      if (!thing || thing.item.quantity === 0) return { ...stop, idle: 'gone' }
      const { item, holder } = thing
      const isPickUp = stop.kind === 'pickUp'
      const named = { ...stop, name: item.name }
      if ((isCarried.get(item.id) ?? travelling.has(holder)) === isPickUp) return { ...named, idle: 'done' }
      const arrivesIn = isPickUp && !isCarried.has(item.id) ? placeFor(stop) : undefined
      isCarried.set(item.id, isPickUp)
      if (arrivesIn) {
        contentsOf(thing.parent).splice(contentsOf(thing.parent).indexOf(item), 1)
        contentsOf((thing.parent = arrivesIn)).push(item)
        walk([item], (part) => (part.state = 'carried'))
        absentAtFirst.push(item.id)
      }
      // What was put down earlier goes back to where it lay.
      return isPickUp ? { ...named, place: thing.parent.id } : named
    })

  const active = stops.filter(({ idle }) => !idle)
  for (const gate of gates) {
    const made = active.filter(({ after }) => after < gate.index)
    const absent = new Set(absentAtFirst)
    for (const { kind, item } of made) absent[kind === 'pickUp' ? 'delete' : 'add'](item)
    gate.onRoute = { absent: [...absent], moved: made.map(({ item }) => item) }
  }
  const renumbered = stops.map((stop) => ({ ...stop, after: gates.findLastIndex(({ index }) => index <= stop.after) }))
  return { scene, gates, stops: renumbered }
}
