import { TIE } from '@shared/chance'
import type { Check, Find, Gate, Scene, Stage, Target } from '@shared/model'
import { inspectionOf } from './inspection'
import { travellerOf, whoTravels, type Traveller } from './travellers'

/** A stage's chances suppose that the traveller faces it. */
export interface StageOdds {
  flags: number
  catches: number
  /** Only a talk has this chance, which is that the talk works. */
  clears?: number
}

export interface Outcome {
  clean: number
  stopped: number
  caught: number
}

export interface TravellerOdds extends Outcome {
  traveller: Traveller
  /** Each stage has a list of checks, which carry their arithmetic. */
  checks: Check[][]
  stages: StageOdds[]
}

export interface PartyOdds {
  anyCaught: number
  allClean: number
}

export interface RouteOdds extends PartyOdds {
  legs: CheckpointOdds[]
  /** A traveller's `legs` has their odds at each checkpoint that they pass. */
  travellers: (Outcome & { holder: Traveller['holder']; legs: (TravellerOdds | undefined)[] })[]
}

export interface CheckpointOdds extends PartyOdds {
  travellers: TravellerOdds[]
}

/** Checks are independent. The targets of one check share a roll, so the likeliest target gives the check's chance. */
function chanceOfAny(checks: readonly Check[], counts: (target: Target) => boolean): number {
  let any = 0
  for (const { targets } of checks) {
    let likeliest = 0
    for (const target of targets) if (target.chance > likeliest && counts(target)) likeliest = target.chance
    any += (1 - any) * likeliest
  }
  return any
}

const flags = (target: Target) => target.flags
const catches = (target: Target) => target.finds.some((find) => find.contraband)

export function stageOddsOf(checks: readonly Check[]): StageOdds {
  const talk = checks[0]?.targets[0]
  if (talk?.clears) return { flags: 1 - talk.chance, catches: 0, clears: talk.chance }
  return { flags: chanceOfAny(checks, flags), catches: chanceOfAny(checks, catches) }
}

export const CLEAN: Outcome = { clean: 1, stopped: 0, caught: 0 }

/** Gives a traveller's chances after one more stage. */
export function afterStage({ clean, stopped, caught }: Outcome, when: Stage['when'], odds: StageOdds): Outcome {
  const { flags, catches, clears } = odds
  const [facing, spared] = when === 'flagged' ? [0, clean] : [clean, 0]
  if (clears !== undefined)
    return { clean: spared + (stopped + facing) * clears, stopped: (stopped + facing) * flags, caught }
  return {
    clean: spared + facing * (1 - flags) * (1 - catches),
    stopped: (stopped + facing * flags) * (1 - catches),
    caught: Math.min(1, caught + (stopped + facing) * catches),
  }
}

/** Gives a traveller's chances before each stage, and after the last. */
export function outcomesByStage(stages: readonly Stage[], odds: readonly StageOdds[]): Outcome[] {
  let now = CLEAN
  return [now, ...odds.map((one, index) => (now = afterStage(now, stages[index]?.when ?? 'always', one)))]
}

export const outcomeOf = (stages: readonly Stage[], odds: readonly StageOdds[]): Outcome =>
  outcomesByStage(stages, odds).at(-1) ?? CLEAN

/** Gives the chance that a traveller faces each stage. A traveller who is caught faces no talk. */
export function chancesOfFacing(stages: readonly Stage[], odds: readonly StageOdds[]): number[] {
  const outcomes = outcomesByStage(stages, odds)
  return stages.map(({ when, kind }, index) => {
    const { clean, stopped, caught } = outcomes[index] ?? CLEAN
    return (when === 'always' ? clean : 0) + stopped + (kind === 'talk' ? 0 : caught)
  })
}

/** Combines a traveller's outcomes at several checkpoints. The guards of one know nothing of another's flags. */
export function outcomeOverall(outcomes: readonly Outcome[]): Outcome {
  const { anyCaught: caught, allClean: clean } = partyOddsOf(outcomes)
  return { clean, stopped: Math.max(0, 1 - clean - caught), caught }
}

export function partyOddsOf(outcomes: readonly Outcome[]): PartyOdds {
  let anyCaught = 0
  let allClean = 1
  for (const { caught, clean } of outcomes) {
    anyCaught += (1 - anyCaught) * caught
    allClean *= clean
  }
  return { anyCaught, allClean }
}

export function oddsOf(scene: Scene, gate: Gate): CheckpointOdds {
  const inspect = inspectionOf(scene, gate)
  const travellers = whoTravels(scene, gate).map((holder) => {
    const traveller = travellerOf(scene, gate, holder)
    const checks = inspect(traveller)
    const stages = checks.map(stageOddsOf)
    return { traveller, checks, stages, ...outcomeOf(gate.stages, stages) }
  })
  return { ...partyOddsOf(travellers), travellers }
}

export function routeOddsOf(scene: Scene, gates: readonly Gate[]): RouteOdds {
  const legs = gates.map((gate) => oddsOf(scene, gate))
  const byHolder = legs.map(({ travellers }) => new Map(travellers.map((odds) => [odds.traveller.holder, odds])))
  const travellers = [...new Set(byHolder.flatMap((leg) => [...leg.keys()]))].map((holder) => {
    const own = byHolder.map((leg) => leg.get(holder))
    return { holder, legs: own, ...outcomeOverall(own.filter((leg) => leg !== undefined)) }
  })
  return { ...partyOddsOf(travellers), legs, travellers }
}

/** Combines each stage's chance of finding an item. A traveller who is caught still faces all later stages. */
function chanceFoundAtAnyStage(gate: Gate, outcomes: readonly Outcome[], chances: readonly number[]): number {
  let found = 0
  chances.forEach((chance, index) => {
    const spared = gate.stages[index]?.when === 'flagged' ? (outcomes[index]?.clean ?? 0) : 0
    found += (1 - found - spared) * chance
  })
  return Math.min(1, Math.max(0, found))
}

/** Gives the chance that any part of one stack of contraband is found on a traveller. */
export function chanceFound(gate: Gate, { checks, stages }: Pick<TravellerOdds, 'checks' | 'stages'>, id: string) {
  const findsIt = ({ finds }: Target) => finds.some((find) => find.id === id && find.contraband)
  const chances = checks.map((rolls) => chanceOfAny(rolls, findsIt))
  return chanceFoundAtAnyStage(gate, outcomesByStage(gate.stages, stages), chances)
}

export interface ContrabandOdds extends Find {
  /** The item lies directly in the container or panel of this name. */
  place?: string
  found: number
  /** This stage is the likeliest to find the item. It is absent if no stage can. */
  stage?: number
}

/** Gives the chance that each piece of contraband is found. */
export function contrabandOddsOf(gate: Gate, { traveller, checks, stages }: Omit<TravellerOdds, keyof Outcome>) {
  // No stage has two targets that find the same thing.
  const byStage = checks.map(
    (rolls) =>
      new Map(
        rolls.flatMap(({ targets }) => targets.flatMap(({ finds, chance }) => finds.map((find) => [find, chance]))),
      ),
  )
  const contraband = [
    ...traveller.stowaways.map(({ find, panel }) => ({ find, place: panel.name })),
    ...traveller.pieces
      .filter(({ find }) => find.contraband)
      .map(({ find, around }) => ({ find, place: around.at(-1)?.name })),
  ]
  const [outcomes, facing] = [outcomesByStage(gate.stages, stages), chancesOfFacing(gate.stages, stages)]
  return contraband.map(({ find, place }): ContrabandOdds => {
    const chances = byStage.map((targets) => targets.get(find) ?? 0)
    const risks = chances.map((chance, index) => chance * (facing[index] ?? 0))
    const worst = Math.max(0, ...risks)
    const stage = worst > 0 ? risks.findIndex((risk) => risk >= worst - TIE) : undefined
    return { ...find, place, found: chanceFoundAtAnyStage(gate, outcomes, chances), stage }
  })
}

/** Finds the traveller who is likeliest to be caught or, on a tie, to be stopped. */
export function mostAtRisk<One extends Outcome>(travellers: readonly One[]): One | undefined {
  const [weakest] = travellers.toSorted((a, b) =>
    Math.abs(a.caught - b.caught) > TIE ? b.caught - a.caught : a.clean - b.clean,
  )
  return weakest && weakest.clean < 1 - TIE ? weakest : undefined
}
