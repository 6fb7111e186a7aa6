import type { Gate, Scene } from '@shared/model'
import type { Step } from '@shared/plans'
import { oddsOf } from '../rules/checkpoint/odds'
import { adviseOnHits, tradeOffsOf } from './advice'
import { planBalance, planLoot, type Sharing } from './share'
import { planSmuggling, type SmugglingOptions, type SmugglingPlan } from './smuggle'
import type { Effort } from './solve'
import { tuningsOf, type Trouble } from './tune'

interface AtGate {
  scene: Scene
  gate: Gate
}

type Progress = Effort['progress']

/** The planner's work, as functions from plain data to plain data, so that a worker thread can do it. */
export const PLAN_JOBS = {
  smuggle({ scene, gate, from, ...options }: AtGate & SmugglingOptions & { from?: Step[] }, progress?: Progress) {
    const { packed, ...plan } = planSmuggling(scene, gate, options, { from, progress })
    const now = oddsOf(scene, gate).travellers
    const travellers = oddsOf(packed, gate).travellers.map(({ traveller: { holder }, caught, clean }, index) => ({
      id: holder.id,
      name: holder.name,
      before: { caught: now[index]?.caught ?? 0, clean: now[index]?.clean ?? 1 },
      after: { caught, clean },
    }))
    return { ...plan, travellers, hits: adviseOnHits(packed, gate) }
  },

  tradeOffs(
    job: AtGate & SmugglingOptions & { plan: Pick<SmugglingPlan, 'after'> & { moves: Step[] } },
    progress?: Progress,
  ) {
    const { scene, gate, plan, ...options } = job
    return { tradeOffs: tradeOffsOf(plan, scene, gate, options, { progress }) }
  },

  share({ scene, pileId, ...sharing }: Sharing & { scene: Scene; pileId?: string }, progress?: Progress) {
    const { packed, ...plan } =
      pileId === undefined
        ? planBalance(scene, sharing, { progress })
        : planLoot(scene, pileId, sharing.among, { progress })
    return plan
  },

  tune: ({ scene, gate, trouble }: AtGate & { trouble: Trouble }, progress?: Progress) => ({
    rows: tuningsOf(scene, gate, trouble, { progress }),
  }),
}

export type PlanKind = keyof typeof PLAN_JOBS
export type PlanJob<Kind extends PlanKind> = Parameters<(typeof PLAN_JOBS)[Kind]>[0]
export type PlanResult<Kind extends PlanKind> = ReturnType<(typeof PLAN_JOBS)[Kind]>
