import type { BackupMonitor } from '../backups/monitor'
import startBackupWorker from './backup-worker?nodeWorker'
import type { steps } from './backup-worker'
import { WorkerClient } from './workers'

const AFTER_OPENING = 5_000
const INTERVAL = 10 * 60_000

/** Backs a campaign up soon after it opens, at intervals and when it closes: in a thread of its own, and only if it changed. */
export class AutoBackup {
  private timer: NodeJS.Timeout
  private running = Promise.resolve()

  constructor(
    private readonly monitor: BackupMonitor,
    private readonly onFailure: (message: string) => void,
  ) {
    const tick = () => {
      this.timer = setTimeout(tick, INTERVAL)
      void this.run()
    }
    this.timer = setTimeout(tick, AFTER_OPENING)
  }

  private run(): Promise<void> {
    const { archive } = this.monitor
    if (!archive || this.monitor.isBackedUp) return this.running
    const backUp = () => {
      const helper = new WorkerClient<typeof steps>(startBackupWorker)
      return helper.run({}, 'backUp', archive.folder).finally(() => helper.stop('at once'))
    }
    return (this.running = this.running.then(backUp).catch((error: Error) => this.onFailure(error.message)))
  }

  /** Resolves when nothing more will touch the backups. */
  stop({ lastBackup }: { lastBackup: boolean }): Promise<void> {
    clearTimeout(this.timer)
    return lastBackup ? this.run() : this.running
  }
}
