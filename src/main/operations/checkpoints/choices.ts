// These operations are what a player says at a checkpoint: talk, bribe, hand it in, turn back.
import { LIMITS } from '@shared/limits'
import { approachSchema, type Check } from '@shared/model'
import { idRef, money, newId, text, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import { coins, OUTSIDE, pay, purseName } from '../../actions/purses'
import { approachesFor, talkCheckFor, talkFor, whatCanBeHandedIn } from '../../rules/checkpoint/choices'
import type { Exit, Passage } from '../../rules/checkpoint/passage'
import { revealedIn, rollCheck } from '../../rules/checkpoint/rolls'
import type { RunState } from '../../rules/checkpoint/run-state'
import type { Traveller } from '../../rules/checkpoint/travellers'
import { seededDice } from '../../rules/random'
import { isStillHeld, loadRun } from '../../views/run-loading'
import { purseToPay } from '../../views/run-now'
import { talkTitle } from '../../views/run-words'
import { query } from '../define'
import { idList } from '../selection'
import { things } from '../wording'
import { giveBackAll, hold, sceneSoFar } from './held-things'
import { presentPassage, runChange, travellerRef, waitingPassage } from './run-change'

/** Without a speaker or ranks, the talk has those of the checkpoint's own talk, or else the traveller talks with none. */
const talkSchema = travellerRef.extend({
  approach: approachSchema,
  speaker: idRef.optional(),
  ranks: whole(0, LIMITS.characteristic).optional(),
})

const speakerIn = ({ speaker }: { speaker?: string }) => (speaker === undefined ? [] : [speaker])

function talkOf(state: RunState, passage: Passage, input: z.output<typeof talkSchema>) {
  if (!approachesFor(state, passage).includes(input.approach))
    throw new Refusal(`Talking helps only someone who is stopped, and ${passage.name} is not.`)
  const prepared = talkFor(state, passage, input.approach)
  const speaker = input.speaker ?? prepared.speaker ?? passage.id
  const ranks = input.ranks ?? new Map(Object.entries(prepared.ranks ?? {})).get(speaker) ?? 0
  const check = talkCheckFor(state, passage, { ...prepared, speaker, ranks: { [speaker]: ranks } })
  return { check, speaker, ranks, price: prepared.price }
}

/** Gives the roll that a talk or a bribe would be, and the figures that its fields start from. */
export const previewTalk = query(talkSchema, (read, input) => {
  const state = loadRun(read, input.id, speakerIn(input))
  const passage = presentPassage(state, input.travellerId)
  const { price, ...talk } = talkOf(state, passage, input)
  const amount = price ?? state.run.events.findLast((event) => event.kind === 'talk')?.paid?.amount
  const purse = purseToPay((state.travellerOf(passage.id) as Traveller).holder, amount ?? 0.01)
  return { ...talk, title: talkTitle(input.approach, passage.name), amount, purse }
})

function leave(state: RunState, passage: Passage, kind: Exit['kind']): void {
  const exit = { kind, travellerId: passage.id, name: passage.name, reason: '' } as Exit
  state.run.events.push((passage.exit = exit))
}

const attemptSchema = talkSchema.extend({
  /** The party's purse pays a bribe that names no purse. */
  bribe: z.strictObject({ amount: money.refine(Boolean, 'must be more than 0'), purse: idRef.optional() }).optional(),
  /** The GM's word, or that of the table's own dice. Without it, the app rolls. */
  works: z.boolean().optional(),
  seed: text(100).default(newId),
})

/** A bribe is paid either way. If it works, the traveller is through, whatever was found. */
export const talkToGuard = runChange(
  attemptSchema,
  (state, input, work) => {
    const { approach, works } = input
    const { run } = state
    const passage = presentPassage(state, input.travellerId)
    const { id: travellerId, name } = passage
    const bribe = approach === 'bribe' ? input.bribe : undefined
    if (approach === 'bribe' && !bribe) throw new Refusal('Say how much is offered.')
    if (passage === state.atTheGate()) state.keepCatch()
    const { check: open } = talkOf(state, passage, input)
    const check: Check =
      works === undefined
        ? { ...open, rolled: rollCheck(state.scene.game, open, seededDice(input.seed)) }
        : { ...open, targets: open.targets.map((target) => ({ ...target, overruled: works })) }
    if (bribe) pay(work, bribe.purse, OUTSIDE, bribe.amount)
    const paid = bribe && { amount: bribe.amount, payer: purseName(work, bribe.purse) }
    const talk = {
      kind: 'talk',
      travellerId,
      name,
      reason: '',
      approach,
      stage: passage.turns.length,
      check,
      paid,
    } as const
    run.events.push(talk)
    passage.talks.push(talk)
    const [success] = revealedIn([check])
    if (success && bribe) leave(state, passage, 'wavedThrough')
    // A guard who has accepted the papers for what was found takes them for a real permit from then on.
    if (success && success.finds.length > 0) {
      const granted = new Map(Object.entries(run.permits ?? {})).get(travellerId) ?? []
      const tags = state.travellerOf(travellerId)?.forgery?.permit?.tags ?? []
      run.permits = { ...run.permits, [travellerId]: [...new Set([...granted, ...tags])] }
      state.rereadGear()
    }
    const label = talkTitle(approach, name)
    const cost = paid ? ` of ${coins(work, paid.amount)}, paid by ${paid.payer}` : ''
    return { label, outcome: `${label}${cost}. It ${success ? 'works' : 'fails'}.` }
  },
  speakerIn,
)

/** Hands in all of a traveller's contraband, or some of it. It waits at the desk. */
export const handIn = runChange(travellerRef.extend({ itemIds: idList.optional() }), (state, input, work) => {
  const passage = waitingPassage(state, input.travellerId)
  const ids = whatCanBeHandedIn(state.travellerOf(passage.id) as Traveller)
    .map(({ item }) => item.id)
    .filter((id) => input.itemIds?.includes(id) ?? true)
  if (ids.length === 0) throw new Refusal(`${passage.name} has nothing banned to hand in.`)
  const handed = hold(work, state.run, ids, 'desk')
  state.rereadGear(
    sceneSoFar(
      work,
      state.run,
      state.scene.holders.map(({ id }) => id),
    ),
  )
  return { label: `${passage.name} hands in ${things(handed)}` }
})

/** Whoever turns back collects what they handed in here. */
export const leaveRun = runChange(
  travellerRef.extend({ how: z.enum(['turnedBack', 'wavedThrough']) }),
  (state, { travellerId, how }, work) => {
    const passage = presentPassage(state, travellerId)
    if (passage === state.atTheGate()) state.keepCatch()
    leave(state, passage, how)
    if (how === 'wavedThrough')
      return { label: `Wave ${passage.name} through`, outcome: `${passage.name} is waved through.` }
    const theirs = state.run.confiscated.filter(
      (record) => record.handedIn && record.travellerId === travellerId && isStillHeld(work.read, record),
    )
    const label = `${passage.name} turns back`
    return {
      label,
      outcome: theirs.length > 0 ? `${label}. ${giveBackAll(work, theirs, 'the desk').sentence}` : undefined,
    }
  },
)
