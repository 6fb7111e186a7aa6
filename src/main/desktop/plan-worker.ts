import type { Failure } from '@shared/bridge'
import { parentPort, workerData } from 'node:worker_threads'
import { PLAN_JOBS, type PlanKind } from '../rules/packing/jobs'
import { failureOf } from './failure'

export type PlanMessage<Result> = { done: number } | { result: Result } | { failure: Failure }

const { kind, job } = workerData as { kind: PlanKind; job: never }
const post = (message: PlanMessage<unknown>) => parentPort?.postMessage(message)

let told = 0
function progress(done: number): void {
  if (done < told + 0.02) return
  told = done
  post({ done })
}

try {
  post({ result: PLAN_JOBS[kind](job, progress) })
} catch (error) {
  post({ failure: failureOf(error) })
}
