import { PLAN_JOBS, type PlanKind } from '../planner/jobs'
import { report, serve } from './workers'

export const steps = serve({ plan: (kind: PlanKind, job: object) => PLAN_JOBS[kind](job as never, report) })
