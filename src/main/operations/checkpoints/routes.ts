import { routeSchema } from '@shared/model'
import { idRef, newId } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import { routeIn, routeTableOf } from '../../views/checkpoints'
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

/** Gives the route's table of odds, or nothing if the route has just been deleted. */
export const routeOdds = query(byId, (read, { id }) => {
  const route = read.find('routes', id)
  if (!route) return undefined
  const { scene, gates } = routeIn(read, route)
  return { id, name: route.name, ...routeTableOf(scene, gates) }
})
