import type { Gate, Scene } from '@shared/model'
import type { SearchOptions } from './budget'
import { planBalance, planLoot, type Sharing } from './share'
import { tuningsOf, type Trouble } from './tune'
import { wholePlanFor, type PlanOptions } from './whole-plan'

/** `gates` has one checkpoint, or those of a route. */
export interface AtGates {
  scene: Scene
  gates: Gate[]
}

/** The long searches are functions from plain data to plain data, so that a worker thread can run them. */
export const SEARCHES = {
  smuggle: ({ scene, gates, ...options }: AtGates & PlanOptions, search?: SearchOptions) =>
    wholePlanFor(scene, gates, options, search),

  share({ scene, pileId, ...sharing }: Sharing & { scene: Scene; pileId?: string }, search?: SearchOptions) {
    const { packed: _, ...plan } =
      pileId === undefined ? planBalance(scene, sharing, search) : planLoot(scene, pileId, sharing, search)
    return plan
  },

  tune: ({ scene, gate, trouble }: { scene: Scene; gate: Gate; trouble: Trouble }, search?: SearchOptions) => ({
    rows: tuningsOf(scene, gate, trouble, search),
  }),
}

export type SearchKind = keyof typeof SEARCHES
export type SearchRequest<Kind extends SearchKind> = Parameters<(typeof SEARCHES)[Kind]>[0]
export type SearchResult<Kind extends SearchKind> = ReturnType<(typeof SEARCHES)[Kind]>
