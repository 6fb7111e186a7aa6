import { whoTravels } from '../../rules/checkpoint/travellers'
import { LIMITS } from '@shared/limits'
import { checkpointSchema, stageSchema, type Checkpoint } from '@shared/model'
import { idRef, newId, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { stageTitle } from '@shared/stages'
import { z } from 'zod'
import { CHECKPOINT_TEMPLATES, checkpointFrom } from '../../content/checkpoint-templates'
import { oddsOf, outcomeOf } from '../../rules/checkpoint/odds'
import { gone, type Reader } from '../../store/reader'
import { oddsTableOf, sceneAt } from '../../views/checkpoints'
import { change, query } from '../define'
import { edited, someOf } from '../editing'
import { worded } from '../wording'

const byId = z.strictObject({ id: idRef })

export const listCheckpoints = query(z.null(), (read) => {
  return read.list('checkpoints').map(({ id, name }) => ({ id, name }))
})

export const checkpointTemplates = query(z.null(), (read) =>
  CHECKPOINT_TEMPLATES.map((template) => {
    const { name, notes, stages } = checkpointFrom(read.game, template)
    return { name, notes, stages: stages.map(stageTitle) }
  }),
)

function unusedName(read: Reader, wanted: string): string {
  const taken = new Set(read.list('checkpoints').map(({ name }) => name))
  let name = wanted
  for (let number = 2; taken.has(name); number++) name = `${wanted.slice(0, LIMITS.name - 10)} ${number}`
  return name
}

/** The party travels, with its vehicle if the template inspects vehicles. */
export const createCheckpoint = change(z.strictObject({ template: z.string().optional() }), (work, input) => {
  const blank = { name: 'Checkpoint', notes: '', bans: ['weapon'], stages: [], vehicles: undefined }
  const template =
    input.template === undefined ? blank : CHECKPOINT_TEMPLATES.find(({ name }) => name === input.template)
  if (!template) throw new Refusal(`There is no template called ${input.template}.`)
  const roster = work.read.roster()
  const vehicle = template.vehicles && roster.find(({ kind, gmOnly }) => kind === 'vehicle' && !gmOnly)
  const checkpoint: Checkpoint = {
    ...checkpointFrom(work.scene.game, template),
    name: unusedName(work.read, template.name),
    travellers: roster.filter((entry) => entry.party || entry === vehicle).map(({ id }) => id),
  }
  work.put('checkpoints', checkpoint)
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
    for (const { guard } of checkpoint.stages) if (guard !== undefined) work.character(guard)
    work.put('checkpoints', { ...checkpoint, bans: [...new Set(checkpoint.bans)] })
    const part = given.length === 1 ? `the ${given[0]?.[0]} of ` : ''
    return worded('Edit', 'Edited', part + checkpoint.name)
  },
)

export const duplicateCheckpoint = change(byId, (work, { id }) => {
  const original = work.read.get('checkpoints', id)
  const copy = { ...original, id: newId(), name: unusedName(work.read, original.name) }
  work.put('checkpoints', copy)
  return { ...worded('Duplicate', 'Duplicated', `the checkpoint ${original.name}`), value: copy.id }
})

export const deleteCheckpoint = change(byId, (work, { id }) => {
  const { name } = work.read.get('checkpoints', id)
  work.remove('checkpoints', id)
  return worded('Delete', 'Deleted', `the checkpoint ${name}`)
})

/** A new stage of each kind that this campaign's rules use. */
export const blankStages = query(z.null(), (read) => {
  const { game } = read
  const people = (['look', 'patDown', 'search'] as const).map((kind) => ({ kind }))
  const machines = (['detector', 'scanner'] as const).map((kind) => ({ kind, sensor: 'weapon' as const }))
  return [...people, ...(game.sensors ? machines : [])].map((stage) => stageSchema.parse(stage))
})

/** Nothing, for a checkpoint that has just been deleted. */
export const checkpointOdds = query(byId, (read, { id }) => {
  const checkpoint = read.find('checkpoints', id)
  return checkpoint && { checkpoint, ...oddsTableOf(sceneAt(read, checkpoint), checkpoint) }
})

const rowSchema = byId.extend({ travellerId: idRef })

function rowOf(read: Reader, { id, travellerId }: z.output<typeof rowSchema>) {
  const checkpoint = read.get('checkpoints', id)
  const { travellers } = oddsOf(sceneAt(read, checkpoint), checkpoint)
  const odds = travellers.find(({ traveller }) => traveller.holder.id === travellerId)
  if (!odds) throw gone('traveller')
  return { checkpoint, odds }
}

/** The rolls behind one cell of the table. */
export const checkpointCell = query(
  rowSchema.extend({ stage: whole(0, LIMITS.stages) }),
  (read, input) => rowOf(read, input).odds.checks[input.stage] ?? [],
)

/** How a traveller's chances stand after each stage. */
export const checkpointCourse = query(rowSchema, (read, input) => {
  const { checkpoint, odds } = rowOf(read, input)
  const { stages } = checkpoint
  return stages.map((stage, index) => ({
    title: stageTitle(stage),
    ...outcomeOf(stages, odds.stages.slice(0, index + 1)),
  }))
})

/** The ids of all who come through if these are listed. */
export const whoWouldTravel = query(z.strictObject({ travellers: z.array(idRef) }), (read, gate) =>
  whoTravels(read.scene(gate.travellers), gate).map(({ id }) => id),
)
