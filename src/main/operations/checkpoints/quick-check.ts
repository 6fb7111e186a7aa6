import { stageSchema, type Gate } from '@shared/model'
import { idRef, tag, text, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { QUALITIES, stageTitle } from '@shared/stages'
import { z } from 'zod'
import { stageResultOf } from '../../rules/checkpoint/beats'
import { inspectionOf, isSwitchedOff } from '../../rules/checkpoint/inspection'
import { stageOddsOf } from '../../rules/checkpoint/odds'
import { rollUndecided } from '../../rules/checkpoint/rolls'
import { travellerOf } from '../../rules/checkpoint/travellers'
import { GUARD_LEVELS, tuned } from '../../rules/checkpoint/tuning'
import { seededDice } from '../../rules/random'
import { isCharacter, isVehicle } from '../../rules/tree'
import { sceneAt } from '../../views/checkpoints'
import { oddsMark } from '../../views/lanes'
import { wordsOfBeat } from '../../views/run-words'
import { playedCheck } from '../../views/played-check'
import { query } from '../define'

const QUICK_STAGES = [
  { kind: 'look', name: 'Glance' },
  { kind: 'patDown' },
  { kind: 'search' },
  { kind: 'scanner', name: 'Weapon scan', sensor: 'weapon' },
  { kind: 'scanner', name: 'Cyberware scan', sensor: 'cyberware' },
  { kind: 'detector', name: 'Sniffer', sensor: 'chemical' },
].map((stage) => stageSchema.parse(stage))

const quickCheckSchema = z.strictObject({
  holderId: idRef,
  bans: z.array(tag),
  level: whole(0, GUARD_LEVELS.length - 1),
  quality: z.enum(QUALITIES),
  /** `index` says which check of the list to roll. */
  roll: z.strictObject({ index: whole(0, QUICK_STAGES.length), seed: text(100) }).optional(),
})

/** Gives the odds of each kind of check on one holder, and rolls one check if asked. Nothing is saved. */
export const quickCheck = query(quickCheckSchema, (read, { holderId, bans, roll, ...tuning }) => {
  const stages = tuned(QUICK_STAGES, tuning).filter((stage) => !isSwitchedOff(read.game, stage))
  const gate: Gate = { bans, travellers: [holderId], stages }
  const scene = sceneAt(read, gate)
  const holder = scene.holders.find(({ id }) => id === holderId)
  if (!holder || !(isCharacter(holder) || isVehicle(holder)))
    throw new Refusal('Only a character or a vehicle can be checked.')
  const faced = inspectionOf(scene, gate)(travellerOf(scene, gate, holder))
  const choices = stages.map((stage, index) => ({
    title: stageTitle(stage),
    mark: oddsMark(stageOddsOf(faced[index] ?? [])),
  }))
  const guards = GUARD_LEVELS.map(({ name }) => name)
  const [checks, stage] = [faced[roll?.index ?? -1], stages[roll?.index ?? -1]]
  if (!roll || !checks || !stage) return { choices, guards }
  rollUndecided(scene.game, checks, seededDice(roll.seed))
  const { headline, tone } = wordsOfBeat(stageResultOf(stage, checks, []), holder.name)
  return { choices, guards, result: { checks: checks.map(playedCheck), headline, tone } }
})
