import { newHolder, vehicleTemplateSchema, type Vehicle } from '@shared/model'
import { idRef, text } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import type { Reader } from '../../store/reader'
import type { Workspace } from '../../store/workspace'
import { SearchIndex } from '../../catalogue/search'
import { change, query } from '../define'
import { worded } from '../wording'

const indexOf = (read: Reader) =>
  new SearchIndex(read.list('vehicleTemplates'), (template) => template.description ?? '')

export const vehicleTemplates = query(z.strictObject({ text: text(200) }), (read, input) =>
  read.derived(['vehicleTemplates'], indexOf).search(input.text),
)

export const saveVehicleTemplate = change(vehicleTemplateSchema, (work, template) => {
  work.put('vehicleTemplates', template)
  return worded('Edit', 'Edited', `the template ${template.name}`)
})

export const deleteVehicleTemplate = change(z.strictObject({ id: idRef }), (work, { id }) => {
  work.remove('vehicleTemplates', id)
  return worded('Delete', 'Deleted', `the template ${work.read.get('vehicleTemplates', id).name}`)
})

export function vehicleFromTemplate(work: Workspace, id: string): Vehicle {
  const { name, capacity, description } = work.read.get('vehicleTemplates', id)
  if (capacity === null) throw new Refusal(`The capacity of ${name} is unknown. Enter it first.`)
  return work.addHolder(newHolder('vehicle', { name, capacity, description }))
}

export const addVehicleFromTemplate = change(z.strictObject({ id: idRef }), (work, { id }) => {
  const vehicle = vehicleFromTemplate(work, id)
  return { ...worded('Add', 'Added', `the vehicle ${vehicle.name}`), value: vehicle.id }
})
