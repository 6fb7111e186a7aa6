// The second screen plays a run from this view. It is built field by field, and every name of a person or a thing in it
// comes from the players' own rows. So it has no odds, and nothing that the guard has not found.
import type { Find } from '@shared/model'
import { stageTitle } from '@shared/stages'
import { holderIcon } from '../icons/choose'
import { beatsOf, isFresh, type Beat } from '../rules/checkpoint/beats'
import { checksAt } from '../rules/checkpoint/inspection'
import type { RunState } from '../rules/checkpoint/run-state'
import { travellerOf, type Traveller } from '../rules/checkpoint/travellers'
import { isCharacter, isVehicle } from '../rules/tree'
import type { Reader } from '../store/reader'
import { stageIcon } from './lanes'
import { shownDice } from './played-check'
import { fateOf, keyed, namesOf, stageAction, wordsOfBeat, type NamesFor } from './run-words'

/** `crew` reads all that any member of the party knows. */
export function tableSceneOf(state: RunState, crew: Reader) {
  const { run } = state
  const scene = crew.scene(state.passages.keys())
  const known = new Map(scene.holders.filter((one) => isCharacter(one) || isVehicle(one)).map((one) => [one.id, one]))
  const rowOf = ({ id }: Pick<Find, 'id'>) => crew.holderRow(id) ?? crew.rows.one('items', id)

  const names: NamesFor = (things) => {
    const named = things.flatMap((thing) => {
      const row = rowOf(thing)
      return row ? { name: row.name, quantity: thing.quantity } : []
    })
    return namesOf(
      named.length < things.length ? [...named, { name: named.length > 0 ? 'something else' : 'something' }] : named,
    )
  }

  /** A roll that was made only because of a secret would give the secret away, unless it came to light. */
  function isExplained(beat: Beat, holder: Traveller['holder']): boolean {
    if (beat.kind !== 'stage' || !beat.check || beat.stops || beat.found.length > 0) return true
    const finds = beat.check.targets.flatMap((target) => target.finds)
    if (finds.length > 0) return finds.some((find) => find.contraband && rowOf(find))
    return checksAt(state.context, beat.stage, travellerOf(scene, run, holder)).some(({ roll }) => roll.kind !== 'none')
  }

  /** A stage whose rolls were all for secrets looks like one that needed none. */
  function toldBeats(beats: readonly Beat[], holder: Traveller['holder']): Beat[] {
    return beats.flatMap((beat) => {
      if (beat.kind !== 'stage' || isExplained(beat, holder)) return beat
      const atStage = beats.filter(({ kind, index }) => kind === 'stage' && index === beat.index)
      return beat === atStage[0] && !atStage.some((one) => isExplained(one, holder))
        ? { ...beat, check: undefined }
        : []
    })
  }

  const gateAt = (travellerId: string, index: number) => {
    const { stage } = state.stageFor(travellerId, index)
    return { title: stageTitle(stage), icon: stageIcon(stage) }
  }

  const queue = [...state.passages.values()].flatMap((passage) => {
    const holder = known.get(passage.id)
    return holder && (!run.finished || passage.turns.length > 0 || passage.exit) ? { passage, holder } : []
  })
  const moment = state.moment()
  const next = moment && known.get(moment.passage.id)
  return {
    name: run.name,
    leg: run.route?.leg,
    isFresh: isFresh(run),
    travellers: queue.map(({ passage, holder }) => ({
      ...{ id: holder.id, name: holder.name, icon: holderIcon(holder), picture: holder.picture },
      fate: state.isWaiting(passage) ? undefined : fateOf(passage, state.standingNow(passage)),
      hasTurnedBack: passage.exit?.kind === 'turnedBack',
    })),
    beats: queue.flatMap(({ passage, holder }) =>
      keyed(toldBeats(beatsOf(state, passage), holder)).map((beat) => {
        const { headline, tone } = wordsOfBeat(beat, holder.name, names)
        const dice = 'check' in beat && beat.check ? shownDice(beat.check) : undefined
        const gate = beat.kind === 'stage' ? gateAt(holder.id, beat.index) : undefined
        return { key: beat.key, travellerId: holder.id, headline, tone, dice, gate }
      }),
    ),
    /** The scene waits with this traveller at the gate. There is no `ahead` after a roll there, as a further one may be for a secret. */
    waiting: next && {
      travellerId: next.id,
      gate: gateAt(next.id, moment.index),
      ahead:
        moment.kind === 'caught' || moment.turn.checks.some(({ rolled }) => rolled)
          ? undefined
          : stageAction(state.stageFor(next.id, moment.index).stage, next.name, isVehicle(next)),
    },
    isOver: run.finished,
  }
}
