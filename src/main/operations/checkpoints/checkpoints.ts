import { whoTravels } from '../../rules/checkpoint/travellers'
import { LIMITS } from '@shared/limits'
import { checkpointSchema, stageSchema, type Checkpoint, type Stage } from '@shared/model'
import { idRef, newId, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { STAGE_NAMES, stageTitle } from '@shared/stages'
import { z } from 'zod'
import { CHECKPOINT_TEMPLATES, checkpointFrom, templateName } from '../../content/checkpoint-templates'
import { isSwitchedOff } from '../../rules/checkpoint/inspection'
import { contrabandOddsOf, oddsOf, outcomeOf } from '../../rules/checkpoint/odds'
import { allItems } from '../../rules/tree'
import { gone, partysVehicles, type Reader } from '../../store/reader'
import { guardAndSpeakerOf, sceneAt } from '../../views/checkpoints'
import { oddsSceneOf } from '../../views/odds-scene'
import { stageFormOf } from '../../views/stage-form'
import { change, query } from '../define'
import { edited, someOf } from '../editing'
import { addCheckpointToPrep } from '../prep/preps'
import { worded } from '../wording'

const byId = z.strictObject({ id: idRef })

export const listCheckpoints = query(z.null(), (read) => {
  return read.list('checkpoints').map(({ id, name }) => ({ id, name }))
})

/** Lists the templates, each with the campaign's vehicles if the template inspects vehicles. */
export const checkpointTemplates = query(z.null(), (read) =>
  CHECKPOINT_TEMPLATES.map((template) => {
    const { name, notes, stages } = checkpointFrom(read.game, template)
    const vehicles = template.vehicles ? partysVehicles(read).map(({ id, name }) => ({ id, name })) : []
    return { name, notes, stages: stages.map(stageTitle), vehicles }
  }),
)

function unusedCheckpointName(read: Reader, wanted: string): string {
  const taken = new Set([...read.list('checkpoints'), ...read.list('routes')].map(({ name }) => name))
  let name = wanted
  for (let number = 2; taken.has(name); number++) name = `${wanted.slice(0, LIMITS.name - 10)} ${number}`
  return name
}

const newCheckpointSchema = z.strictObject({
  template: z.string().optional(),
  vehicles: z.array(idRef).optional(),
  prep: idRef.optional(),
})

/** The party travels with the vehicles named. If none is named, a template that inspects vehicles takes the largest. */
export const createCheckpoint = change(newCheckpointSchema, (work, input) => {
  const blank = { name: 'Checkpoint', notes: '', bans: ['weapon'], stages: [], vehicles: undefined }
  const template =
    input.template === undefined
      ? blank
      : CHECKPOINT_TEMPLATES.find((one) => templateName(work.scene.game, one) === input.template)
  if (!template) throw new Refusal(`There is no template called ${input.template}.`)
  const party = work.read.roster().filter((entry) => entry.party)
  const vehicles =
    input.vehicles?.map((id) => work.vehicle(id)) ?? partysVehicles(work.read).slice(0, template.vehicles ? 1 : 0)
  const checkpoint: Checkpoint = {
    ...checkpointFrom(work.scene.game, template),
    name: unusedCheckpointName(work.read, input.template ?? template.name),
    travellers: [...party, ...vehicles].map(({ id }) => id),
  }
  work.put('checkpoints', checkpoint)
  if (input.prep) addCheckpointToPrep(work, checkpoint.id, input.prep)
  return { ...worded('Add', 'Added', `the checkpoint ${checkpoint.name}`), value: checkpoint.id }
})

const ownFields = checkpointSchema.omit({ id: true })

/** Replaces the fields that are given. */
export const editCheckpoint = change(
  z.intersection(someOf(ownFields), z.looseObject({ id: idRef, was: someOf(ownFields).optional() })),
  (work, { id, was, ...fields }) => {
    const given = Object.entries(fields)
    const checkpoint: Checkpoint = { id, ...edited(ownFields, work.read.get('checkpoints', id), fields, was) }
    for (const travellerId of checkpoint.travellers) {
      const row = work.read.holderRow(travellerId)
      if (!row) throw gone('traveller')
      if (row.kind !== 'character' && row.kind !== 'vehicle') throw new Refusal(`${row.name} cannot travel by itself.`)
    }
    for (const person of checkpoint.stages.flatMap(guardAndSpeakerOf)) work.character(person)
    work.put('checkpoints', { ...checkpoint, bans: [...new Set(checkpoint.bans)] })
    const part = given.length === 1 ? `the ${given[0]?.[0]} of ` : ''
    return worded('Edit', 'Edited', part + checkpoint.name)
  },
)

export const duplicateCheckpoint = change(byId, (work, { id }) => {
  const original = work.read.get('checkpoints', id)
  const copy = { ...original, id: newId(), name: unusedCheckpointName(work.read, original.name) }
  work.put('checkpoints', copy)
  return { ...worded('Duplicate', 'Duplicated', `the checkpoint ${original.name}`), value: copy.id }
})

export const deleteCheckpoint = change(byId, (work, { id }) => {
  const { name } = work.read.get('checkpoints', id)
  work.remove('checkpoints', id)
  return worded('Delete', 'Deleted', `the checkpoint ${name}`)
})

/** Gives a new stage of each kind that this campaign's rules use. */
export const blankStages = query(z.null(), (read) => {
  const { game } = read
  const people = (['look', 'patDown', 'search'] as const).map((kind) => ({ kind }))
  const machines = (['detector', 'scanner'] as const).map((kind) => ({ kind, sensor: 'weapon' as const }))
  return [...people, ...(game.sensors ? machines : []), { kind: 'talk' }].map((stage) => stageSchema.parse(stage))
})

const stageKind = z.enum(Object.keys(STAGE_NAMES) as Stage['kind'][])

/** Lists the fields that the editor offers for a stage of this kind, with or without a stated chance. */
export const stageForm = query(z.strictObject({ kind: stageKind, isFlat: z.boolean() }), (read, { kind, isFlat }) =>
  stageFormOf(read.game, kind, isFlat),
)

/** Gives the scene of a checkpoint's odds, or nothing if the checkpoint has just been deleted. */
export const checkpointOdds = query(byId, (read, { id }) => {
  const checkpoint = read.find('checkpoints', id)
  return checkpoint && { checkpoint, ...oddsSceneOf(sceneAt(read, checkpoint), checkpoint) }
})

const rowSchema = byId.extend({ travellerId: idRef })

function rowOf(read: Reader, { id, travellerId }: z.output<typeof rowSchema>) {
  const checkpoint = read.get('checkpoints', id)
  const { travellers } = oddsOf(sceneAt(read, checkpoint), checkpoint)
  const odds = travellers.find(({ traveller }) => traveller.holder.id === travellerId)
  if (!odds) throw gone('traveller')
  return { checkpoint, odds }
}

/** Gives the rolls behind one cell of the table of odds. */
export const checkpointCell = query(
  rowSchema.extend({ stage: whole(0, LIMITS.stages) }),
  (read, input) => rowOf(read, input).odds.checks[input.stage] ?? [],
)

/** Gives a traveller's chances after each stage, and the chance that each piece of their contraband is found. */
export const checkpointCourse = query(rowSchema, (read, input) => {
  const { checkpoint, odds } = rowOf(read, input)
  const { stages } = checkpoint
  const steps = stages.flatMap((stage, index) =>
    isSwitchedOff(read.game, stage)
      ? []
      : { title: stageTitle(stage), ...outcomeOf(stages, odds.stages.slice(0, index + 1)) },
  )
  return { steps, contraband: contrabandOddsOf(checkpoint, odds).sort((one, other) => other.found - one.found) }
})

/** Gives the ids of the listed travellers and of everyone whom they carry. */
export const whoWouldTravel = query(z.strictObject({ travellers: z.array(idRef) }), (read, gate) =>
  whoTravels(read.scene(gate.travellers), gate).map(({ id }) => id),
)

/** Lists the travellers' items, one for each name, so that the GM can ban one. */
export const bannableItems = query(z.strictObject({ travellers: z.array(idRef) }), (read, { travellers }) => {
  const items = read.scene(travellers).holders.flatMap((holder) => allItems(holder.items))
  const pickUps = read
    .list('routes')
    .flatMap(({ stops }) => stops.flatMap(({ item }) => read.rows.one('items', item) ?? []))
  const things = [...items.filter(({ container }) => !container?.fixed), ...pickUps]
  const byName = new Map(things.map(({ id, name }) => [name, { id, name }]))
  return [...byName.values()].sort((one, other) => one.name.localeCompare(other.name))
})
