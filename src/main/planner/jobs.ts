import type { Gate, Scene } from '@shared/model'
import type { Step } from '@shared/plans'
import { routeOddsOf } from '../rules/checkpoint/odds'
import { adviseOnHits, tradeOffsOf } from './advice'
import { obstaclesOf } from './obstacles'
import { planBalance, planLoot, type Sharing } from './share'
import { planSmuggling, type SmugglingOptions, type SmugglingPlan } from './smuggle'
import type { Effort } from './solve'
import { tuningsOf, type Trouble } from './tune'

/** A checkpoint, or those of a route. */
export interface AtGates {
  scene: Scene
  gates: Gate[]
}

type Progress = Effort['progress']

/** Keeping one's own gear leaves far less to search. */
const EFFORT_FOR_OWN_GEAR = 0.2

function advised({ scene, gates }: AtGates, options: SmugglingOptions, effort: Effort) {
  const { packed, ...plan } = planSmuggling(scene, gates, options, effort)
  const now = routeOddsOf(scene, gates).travellers
  const travellers = routeOddsOf(packed, gates).travellers.map(({ holder, caught, clean }, index) => ({
    id: holder.id,
    name: holder.name,
    before: { caught: now[index]?.caught ?? 0, clean: now[index]?.clean ?? 1 },
    after: { caught, clean },
  }))
  return {
    ...plan,
    travellers,
    obstacles: obstaclesOf(scene, packed, gates, options),
    hits: adviseOnHits(packed, gates),
  }
}

/** The planner's work, as functions from plain data to plain data, so that a worker thread can do it. */
export const PLAN_JOBS = {
  /** The best plan with everyone keeping their own gear, and the best with trading, which is never worse. */
  smuggle({ scene, gates, from, ...options }: AtGates & SmugglingOptions & { from?: Step[] }, progress?: Progress) {
    const share = EFFORT_FOR_OWN_GEAR / (1 + EFFORT_FOR_OWN_GEAR)
    const own = advised(
      { scene, gates },
      { ...options, ownGear: true },
      { effort: EFFORT_FOR_OWN_GEAR, from: [from ?? []], progress: (done) => progress?.(done * share) },
    )
    const trading = advised({ scene, gates }, options, {
      from: [own.moves, from ?? []],
      progress: (done) => progress?.(share + done * (1 - share)),
    })
    return { own, trading }
  },

  tradeOffs(
    job: AtGates & SmugglingOptions & { plan: Pick<SmugglingPlan, 'after'> & { moves: Step[] } },
    progress?: Progress,
  ) {
    const { scene, gates, plan, ...options } = job
    return { tradeOffs: tradeOffsOf(plan, scene, gates, options, { progress }) }
  },

  share({ scene, pileId, ...sharing }: Sharing & { scene: Scene; pileId?: string }, progress?: Progress) {
    const { packed, ...plan } =
      pileId === undefined ? planBalance(scene, sharing, { progress }) : planLoot(scene, pileId, sharing, { progress })
    return plan
  },

  tune: ({ scene, gate, trouble }: { scene: Scene; gate: Gate; trouble: Trouble }, progress?: Progress) => ({
    rows: tuningsOf(scene, gate, trouble, { progress }),
  }),
}

export type PlanKind = keyof typeof PLAN_JOBS
export type PlanJob<Kind extends PlanKind> = Parameters<(typeof PLAN_JOBS)[Kind]>[0]
export type PlanResult<Kind extends PlanKind> = ReturnType<(typeof PLAN_JOBS)[Kind]>
