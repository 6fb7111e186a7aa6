import type { Progress } from '@shared/bridge'
import { Refusal } from '@shared/refusal'
import { parentPort, workerData } from 'node:worker_threads'
import type { Reading } from '../formats/import/reading'
import { readSources, type Sources } from '../formats/import/sources'

export type WorkerMessage = { progress: Progress } | { reading: Reading } | { refusal: string }

const REPORT_EVERY = 50
const send = (message: WorkerMessage) => parentPort?.postMessage(message)

let reported = 0
function report(done: number, place: string): void {
  if (Date.now() - reported < REPORT_EVERY) return
  reported = Date.now()
  send({ progress: { done, doing: place } })
}

readSources(workerData as Sources, report).then(
  (reading) => send({ reading }),
  (error: unknown) => {
    if (!(error instanceof Refusal)) throw error
    send({ refusal: error.message })
  },
)
