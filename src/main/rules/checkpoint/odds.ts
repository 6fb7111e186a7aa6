import type { Check, Find, Gate, Scene, Stage, Target } from '@shared/model'
import { inspectionOf } from './inspection'
import { travellerOf, whoTravels, type Traveller } from './travellers'

/** A stage's chances, supposing that it applies. */
export interface StageOdds {
  flags: number
  catches: number
}

export interface Outcome {
  clean: number
  stopped: number
  caught: number
}

export interface TravellerOdds extends Outcome {
  traveller: Traveller
  /** The rolls at each stage, with their arithmetic. */
  checks: Check[][]
  stages: StageOdds[]
}

export interface PartyOdds {
  anyCaught: number
  allClean: number
}

export interface CheckpointOdds extends PartyOdds {
  travellers: TravellerOdds[]
}

/** Chances closer than this are tied. */
export const TIE = 1e-12

/** Rolls are independent of one another; within one roll, the likeliest target covers the rest. */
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

export const stageOddsOf = (checks: readonly Check[]): StageOdds => ({
  flags: chanceOfAny(checks, flags),
  catches: chanceOfAny(checks, catches),
})

export function outcomeOf(stages: readonly Stage[], odds: readonly StageOdds[]): Outcome {
  let clean = 1
  let stopped = 0
  let caught = 0
  odds.forEach(({ flags, catches }, index) => {
    const facing = stages[index]?.when === 'flagged' ? 0 : clean
    caught += (stopped + facing) * catches
    stopped = (stopped + facing * flags) * (1 - catches)
    if (facing > 0) clean = facing * (1 - flags) * (1 - catches)
  })
  return { clean, stopped, caught: Math.min(1, caught) }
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

export interface ContrabandOdds extends Find {
  /** The container or panel that it lies directly in. */
  place?: string
  found: number
}

/** The chance that each piece of contraband is found. A traveller who is caught faces all the later stages. */
export function contrabandOddsOf(gate: Gate, { traveller, checks, stages }: Omit<TravellerOdds, keyof Outcome>) {
  // No stage has two targets that find the same thing.
  const chances = checks.map(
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
  return contraband.map(({ find, place }): ContrabandOdds => {
    let clean = 1
    let found = 0
    stages.forEach(({ flags, catches }, index) => {
      const spared = gate.stages[index]?.when === 'flagged' ? clean : 0
      found += (1 - found - spared) * (chances[index]?.get(find) ?? 0)
      if (spared === 0) clean *= (1 - flags) * (1 - catches)
    })
    return { ...find, place, found: Math.min(1, Math.max(0, found)) }
  })
}

/** Whoever is likeliest to be caught or, failing that, stopped. */
export function weakestLink<One extends Outcome>(travellers: readonly One[]): One | undefined {
  const [weakest] = travellers.toSorted((a, b) =>
    Math.abs(a.caught - b.caught) > TIE ? b.caught - a.caught : a.clean - b.clean,
  )
  return weakest && weakest.clean < 1 - TIE ? weakest : undefined
}
