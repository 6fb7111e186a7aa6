import { routeSchema } from '@shared/model'
import { idRef, name, newId } from '@shared/model/fields'
import { z } from 'zod'
import { legsOf } from '../../rules/checkpoint/odds'
import { routeTableOf, sceneAt } from '../../views/checkpoints'
import { change, query } from '../define'
import { worded } from '../wording'

const byId = z.strictObject({ id: idRef })

export const listRoutes = query(z.null(), (read) => read.list('routes').map(({ id, name }) => ({ id, name })))

/** Edits a route or, when no id is given, makes a new one. */
export const saveRoute = change(
  z.strictObject({ id: idRef.optional(), name, checkpoints: routeSchema.shape.checkpoints }),
  (work, { id, ...fields }) => {
    for (const checkpointId of fields.checkpoints) work.read.get('checkpoints', checkpointId)
    const route = { id: id === undefined ? newId() : work.read.get('routes', id).id, ...fields }
    work.put('routes', route)
    const what = `the route ${route.name}`
    return { ...(id === undefined ? worded('Add', 'Added', what) : worded('Edit', 'Edited', what)), value: route.id }
  },
)

export const deleteRoute = change(byId, (work, { id }) => {
  const route = work.read.get('routes', id)
  work.remove('routes', id)
  return worded('Delete', 'Deleted', `the route ${route.name}`)
})

/** Gives the route's table of odds, or nothing if the route has just been deleted. */
export const routeOdds = query(byId, (read, { id }) => {
  const route = read.find('routes', id)
  if (!route) return undefined
  const legs = legsOf(route, read.list('checkpoints'))
  return { id, name: route.name, ...routeTableOf(sceneAt(read, legs), legs) }
})
