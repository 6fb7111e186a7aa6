import type { Failure } from '@shared/bridge'
import { statSync } from 'node:fs'
import { listBackups } from '../store/backups'
import startBackupWorker from './backup-worker?nodeWorker'

const AFTER_OPENING = 5_000
const INTERVAL = 10 * 60_000

const lastChanged = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0

/** Backs a campaign up soon after it opens, at intervals and when it closes: off the main thread, and only if it changed. */
export class AutoBackup {
  private timer: NodeJS.Timeout
  private running = Promise.resolve()

  constructor(
    private readonly path: string,
    private readonly onFailure: (failure: Failure) => void,
  ) {
    const tick = (changedAt?: number) => {
      this.timer = setTimeout(tick, INTERVAL)
      void this.run(changedAt)
    }
    // A backup holds up writes while it copies, so the GM's first moves are no reason for one.
    this.timer = setTimeout(tick, AFTER_OPENING, lastChanged(path))
  }

  private run(changedAt?: number): Promise<void> {
    const backUp = (done: () => void) => {
      if ((changedAt ?? lastChanged(this.path)) <= (listBackups(this.path)[0]?.at ?? 0)) return done()
      startBackupWorker({ workerData: this.path })
        .on('message', this.onFailure)
        .on('error', console.error)
        .on('exit', done)
    }
    return (this.running = this.running.then(() => new Promise<void>(backUp)).catch(console.error))
  }

  /** Resolves when nothing more will read the file. */
  stop({ lastBackup }: { lastBackup: boolean }): Promise<void> {
    clearTimeout(this.timer)
    return lastBackup ? this.run() : this.running
  }
}
