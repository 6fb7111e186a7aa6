// The one way to run steps in a worker thread: `serve` there, and a `WorkerClient` here.
import type { Progress } from '@shared/bridge'
import { Refusal } from '@shared/refusal'
import { parentPort, workerData, type Worker, type WorkerOptions } from 'node:worker_threads'
import { failureOf } from './failure'

type Steps = Record<string, (...input: never[]) => unknown>
type Message = { progress: Progress } | { value: unknown } | { refusal: string }

const REPORT_EVERY = 50
let reported = 0

/** A step calls this to report its progress. It throws once the step has been cancelled. */
export function report(done: number, doing?: string): void {
  if (Atomics.load(workerData as Int32Array, 0)) throw new Refusal('Cancelled.')
  if (Date.now() - reported < REPORT_EVERY) return
  reported = Date.now()
  parentPort?.postMessage({ progress: { done, doing } } satisfies Message)
}

export function serve<Served extends Steps>(steps: Served): Served {
  parentPort?.on('message', async ([step, ...input]: [string, ...never[]]) => {
    try {
      parentPort?.postMessage({ value: await steps[step]?.(...input) } satisfies Message)
    } catch (error) {
      parentPort?.postMessage({ refusal: failureOf(error).message } satisfies Message)
    }
  })
  return steps
}

export class WorkerClient<Served extends Steps> {
  private readonly cancelled = new Int32Array(new SharedArrayBuffer(4))
  private readonly worker: Worker
  private queue: Promise<unknown> = Promise.resolve()
  private hear?: (message: Message) => void

  constructor(start: (options: WorkerOptions) => Worker) {
    this.worker = start({ workerData: this.cancelled })
      .on('message', (message: Message) => this.hear?.(message))
      .on('error', (error) => this.hear?.({ refusal: failureOf(error).message }))
      .on('exit', () => (Atomics.store(this.cancelled, 0, 1), this.hear?.({ refusal: 'Cancelled.' })))
  }

  get isAlive(): boolean {
    return Atomics.load(this.cancelled, 0) === 0
  }

  /** Runs a step once the earlier ones have ended. */
  run<Step extends keyof Served>(
    { progress }: { progress?: (progress: Progress) => void },
    step: Step,
    ...input: Parameters<Served[Step]>
  ): Promise<Awaited<ReturnType<Served[Step]>>> {
    const ask = (resolve: (value: never) => void, reject: (error: unknown) => void) => {
      if (!this.isAlive) return reject(new Refusal('Cancelled.'))
      this.hear = (message) => {
        if ('progress' in message) progress?.(message.progress)
        else if ('refusal' in message) reject(new Refusal(message.refusal))
        else resolve(message.value as never)
      }
      this.worker.postMessage([step, ...input])
    }
    const result = this.queue.then(() => new Promise<never>(ask))
    this.queue = result.catch(() => undefined)
    return result
  }

  /** A step that has a campaign open must be left to roll back and close it; any other can be cut off. */
  stop(how: 'at once' | 'after its step'): void {
    Atomics.store(this.cancelled, 0, 1)
    void (how === 'at once' ? this.worker.terminate() : this.queue.then(() => this.worker.terminate()))
  }
}
