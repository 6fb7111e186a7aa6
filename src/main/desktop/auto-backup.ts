import type { Failure } from '@shared/bridge'
import type { Keeper } from '../backups/keeper'
import startBackupWorker from './backup-worker?nodeWorker'

const AFTER_OPENING = 5_000
const INTERVAL = 10 * 60_000

/** Backs a campaign up soon after it opens, at intervals and when it closes: off the main thread, and only if it changed. */
export class AutoBackup {
  private timer: NodeJS.Timeout
  private running = Promise.resolve()

  constructor(
    private readonly keeper: Keeper,
    private readonly onFailure: (failure: Failure) => void,
  ) {
    const tick = () => {
      this.timer = setTimeout(tick, INTERVAL)
      void this.run()
    }
    this.timer = setTimeout(tick, AFTER_OPENING)
  }

  private run(): Promise<void> {
    const { archive } = this.keeper
    if (!archive || this.keeper.isBackedUp) return this.running
    const backUp = (done: () => void) =>
      startBackupWorker({ workerData: archive.folder })
        .on('message', this.onFailure)
        .on('error', console.error)
        .on('exit', done)
    return (this.running = this.running.then(() => new Promise<void>(backUp)).catch(console.error))
  }

  /** Resolves when nothing more will touch the backups. */
  stop({ lastBackup }: { lastBackup: boolean }): Promise<void> {
    clearTimeout(this.timer)
    return lastBackup ? this.run() : this.running
  }
}
