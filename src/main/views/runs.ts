import type { Check, Find, Run, Scene, Stage, Target, Turn } from '@shared/model'
import { listed, stackName } from '@shared/words'
import { cameToLight, isDecided, revealedIn, standingOf } from '../rules/checkpoint/roller'
import { stageHeading } from './checkpoints'

const MOST_NAMED = 8

function namesOf(finds: Find[]): string {
  const names = finds.slice(0, MOST_NAMED).map(({ name, quantity }) => stackName(name, quantity))
  return listed(finds.length > MOST_NAMED ? [...names, `${finds.length - MOST_NAMED} more`] : names)
}

/** What the guard learns from a turn, and no more: an alarm names nothing, and a bulge only its place. */
export function guardLearns(stage: Stage | undefined, turn: Turn): string[] {
  if (!turn.applies) return ['Waved past: not flagged.']
  if (!turn.checks.every(isDecided)) return []
  const revealed = revealedIn(turn)
  if (stage?.kind === 'detector') return [revealed.length > 0 ? 'The alarm sounds.' : 'No alarm.']
  const verb = stage?.kind === 'scanner' ? 'Recognises' : stage?.kind === 'look' ? 'Sees' : 'Finds'
  const finds = revealed.flatMap((target) => target.finds)
  const [contraband, legal] = [finds.filter((find) => find.contraband), finds.filter((find) => !find.contraband)]
  const bulges = revealed.filter((target) => target.flags).map(({ label }) => label)
  const learnt = [
    contraband.length > 0 && `${verb} contraband: ${namesOf(contraband)}.`,
    legal.length > 0 && `${verb} ${namesOf(legal)}: nothing banned.`,
    bulges.length > 0 && `Notices something hidden: ${listed(bulges)}.`,
  ].filter((sentence) => sentence !== false)
  return learnt.length > 0 ? learnt : [stage?.kind === 'look' ? 'Notices nothing.' : `${verb} nothing banned.`]
}

export interface PlayedCheck extends Check {
  targets: (Target & { revealed?: boolean })[]
}

const playedCheck = (check: Check): PlayedCheck => ({
  ...check,
  targets: check.targets.map((target) => ({ ...target, revealed: cameToLight(check, target) })),
})

/** `whyKept` says why something that was found cannot be taken, if it cannot. */
export function runViewOf(scene: Scene, run: Run, whyKept: (find: Find) => string | undefined) {
  const { id, name, finished, played, confiscated } = run
  const people = new Map(played.flat().map((turn) => [turn.travellerId, turn.name]))
  return {
    id,
    name,
    finished,
    confiscated,
    stages: run.stages.map((stage) => stageHeading(scene, stage)),
    played: played.map((turns, index) =>
      turns.map((turn) => {
        const { verdict } = standingOf(played.slice(0, index + 1), turn.travellerId)
        return {
          ...turn,
          checks: turn.checks.map(playedCheck),
          decided: turn.checks.every(isDecided),
          learns: guardLearns(run.stages[index], turn),
          verdict,
        }
      }),
    ),
    travellers: [...people].map(([travellerId, travellerName]) => {
      const { verdict, found } = standingOf(played, travellerId)
      const finds = found.map((find) => ({ ...find, whyKept: whyKept(find) }))
      return { id: travellerId, name: travellerName, verdict, found: finds }
    }),
  }
}

export type RunView = ReturnType<typeof runViewOf>
export type TurnView = RunView['played'][number][number]
