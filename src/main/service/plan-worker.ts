import { SEARCHES, type SearchKind } from '../planner/searches'
import { report, serve } from './workers'

export const steps = serve({
  plan: (kind: SearchKind, request: object) => SEARCHES[kind](request as never, { progress: report }),
})
