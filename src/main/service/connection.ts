import type { MainEvent } from '@shared/bridge'
import type { Audience } from '@shared/viewpoint'
import type { Update } from '../views/overview'
import type { Shell, WindowName } from './shell'

/** A window, and who is looking at it. The page has no say in that: each of its calls is answered for this audience. */
export class Connection {
  constructor(
    private readonly shell: Pick<Shell, 'send'>,
    readonly window: WindowName,
    /** Without an audience of players, the window is the GM's. */
    public players?: Audience,
  ) {}

  /** A players' window is told only that it should fetch its data again. */
  tell(update: Update | undefined): Update | undefined {
    return update && this.players ? { tables: [] } : update
  }

  send(event: MainEvent<Update>): void {
    this.shell.send(this.window, JSON.stringify(event))
  }
}
