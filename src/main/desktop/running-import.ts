import { Refusal } from '@shared/refusal'
import type { Worker } from 'node:worker_threads'
import type { Context } from '../operations/define'
import type { ImportJob, ImportSteps, WorkerMessage } from './import-worker'
import startImportWorker from './import-worker?nodeWorker'

/** One import, from reading to the commit, in a worker, so that the window stays alive however long it takes. */
export class RunningImport {
  private readonly cancelled = new Int32Array(new SharedArrayBuffer(4))
  private readonly worker: Worker
  private queue: Promise<unknown> = Promise.resolve()
  private step?: keyof ImportSteps
  private hear?: (message: WorkerMessage) => void
  private fail?: (error: unknown) => void

  constructor(job: Omit<ImportJob, 'cancelled'>) {
    this.worker = startImportWorker({ workerData: { ...job, cancelled: this.cancelled } satisfies ImportJob })
      .on('message', (message: WorkerMessage) => this.hear?.(message))
      .on('error', (error) => this.fail?.(error))
      .on('exit', () => {
        Atomics.store(this.cancelled, 0, 1)
        this.fail?.(new Refusal('Cancelled.'))
      })
  }

  /** Runs a step once the earlier ones have ended. */
  run<Step extends keyof ImportSteps>(
    { progress }: Pick<Context, 'progress'>,
    step: Step,
    ...input: Parameters<ImportSteps[Step]>
  ): Promise<Awaited<ReturnType<ImportSteps[Step]>>> {
    const ask = (resolve: (value: never) => void, reject: (error: unknown) => void) => {
      if (Atomics.load(this.cancelled, 0)) return reject(new Refusal('Cancelled.'))
      this.step = step
      this.fail = reject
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

  /** Reading is cut off. A step that has the campaign open is left to roll back and close it. */
  stop(): void {
    Atomics.store(this.cancelled, 0, 1)
    void (this.step === 'read' ? this.worker.terminate() : this.queue.then(() => this.worker.terminate()))
  }
}
