import { CHANNELS, type MainEvent } from '@shared/bridge'
import type { Audience } from '@shared/viewpoint'
import type { BrowserWindow } from 'electron'
import type { Update } from '../views/overview'

/** A window, and who is looking at it. The page has no say in that: each of its calls is answered for this audience. */
export class Connection {
  constructor(
    readonly window: BrowserWindow,
    /** Without an audience of players, the window is the GM's. */
    public players?: Audience,
  ) {}

  /** A players' window is told only that it should fetch its data again. */
  tell(update: Update | undefined): Update | undefined {
    return update && this.players ? { tables: [] } : update
  }

  send(event: MainEvent<Update>): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(CHANNELS.event, JSON.stringify(event))
  }
}
