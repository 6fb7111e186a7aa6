import { LIMITS } from '@shared/limits'
import { MOST_LEGS, routeSchema, stopSchema } from '@shared/model'
import { idRef, newId, text } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { folded } from '@shared/words'
import { z } from 'zod'
import { holdersThatPass } from '../../rules/checkpoint/travellers'
import type { Reader, RosterEntry } from '../../store/reader'
import { storedItem } from '../../store/rows'
import { sceneAt } from '../../views/checkpoints'
import { placesOn } from '../../views/lanes'
import { routeSceneOf } from '../../views/odds-scene'
import { change, query } from '../define'
import { worded } from '../wording'

const byId = z.strictObject({ id: idRef })

export const listRoutes = query(z.null(), (read) => read.list('routes').map(({ id, name }) => ({ id, name })))

/** Edits a route or, when no id is given, makes a new one. */
export const saveRoute = change(routeSchema.extend({ id: idRef.optional() }), (work, { id, ...fields }) => {
  for (const checkpointId of fields.checkpoints) work.read.get('checkpoints', checkpointId)
  const stray = fields.stops.find(({ after }) => after >= fields.checkpoints.length - 1)
  if (stray) throw new Refusal(`The stop for ${stray.name} must come between two checkpoints.`)
  const route = { id: id === undefined ? newId() : work.read.get('routes', id).id, ...fields }
  work.put('routes', route)
  const what = `the route ${route.name}`
  return { ...(id === undefined ? worded('Add', 'Added', what) : worded('Edit', 'Edited', what)), value: route.id }
})

export const deleteRoute = change(byId, (work, { id }) => {
  const route = work.read.get('routes', id)
  work.remove('routes', id)
  return worded('Delete', 'Deleted', `the route ${route.name}`)
})

/** Gives the scene of a route's odds, or nothing if the route has just been deleted. */
export const routeOdds = query(byId, (read, { id }) => {
  const route = read.find('routes', id)
  return route && routeSceneOf(read, route)
})

const onRoute = z.strictObject({ checkpoints: z.array(idRef).max(MOST_LEGS) })

/** Divides the campaign's holders into those whose gear passes these checkpoints, and those that a stop can reach. */
function holdersAround(read: Reader, ids: readonly string[]) {
  const checkpoints = ids.flatMap((id) => read.find('checkpoints', id) ?? [])
  const scene = sceneAt(read, checkpoints)
  const travelling = [...new Set(checkpoints.flatMap((gate) => holdersThatPass(scene, gate)))]
  const travellingIds = new Set(travelling.map(({ id }) => id))
  // Nothing leaves a shop unpaid, and a group has one list of gear for all its members.
  const others = read.roster().filter(({ id, shop, count = 1 }) => !travellingIds.has(id) && !shop && count === 1)
  // What is picked up is likeliest to lie in a stash that is not the party's.
  const rank = ({ ours, kind }: RosterEntry) => 2 * Number(ours) + Number(kind !== 'stash')
  return { travelling, others: others.sort((one, other) => rank(one) - rank(other)) }
}

/** Lists the places to which a thing can go at each kind of stop. */
export const stopPlaces = query(onRoute, (read, { checkpoints }) => {
  const { travelling, others } = holdersAround(read, checkpoints)
  return { pickUp: placesOn(travelling), putDown: others.flatMap(({ id, name, prep }) => (prep ? [] : { id, name })) }
})

const MOST_OFFERED = 40

/** Finds things to pick up or put down. Those in `earlier`, which the route's other stops move, come first. */
export const thingsForStop = query(
  onRoute.extend({ kind: stopSchema.shape.kind, text: text(LIMITS.name), earlier: z.array(idRef).default([]) }),
  (read, { checkpoints, kind, text, earlier }) => {
    const { travelling, others } = holdersAround(read, checkpoints)
    const rows = [
      ...earlier.flatMap((id) => read.rows.one('items', id) ?? []),
      ...(kind === 'pickUp' ? others : travelling).flatMap(({ id }) => read.itemRows(id)),
    ]
    const things = new Map<string, { id: string; name: string; where: string }>()
    for (const row of rows) {
      if (things.size === MOST_OFFERED) break
      const where = read.holderRow(row.holderId)?.name ?? ''
      if (row.quantity === 0 || !folded(`${row.name} ${where}`).includes(folded(text))) continue
      const { state, container } = storedItem(row)
      if (state !== 'implanted' && !container?.fixed) things.set(row.id, { id: row.id, name: row.name, where })
    }
    return [...things.values()]
  },
)
