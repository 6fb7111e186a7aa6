import type { HistoryStatus } from '../store/history'
import type { Packet } from '../sheets/packet'

/** The GM's window, or the players' second screen. */
export type WindowName = 'main' | 'table'

interface FileFilter {
  name: string
  extensions: string[]
}

export interface MenuState {
  hasCampaign: boolean
  /** It is left out while players are looking at the GM's window. */
  history?: HistoryStatus
}

/** What the service asks of Electron's own thread. A question that the GM cancels has no answer. */
export interface Shell {
  send(window: WindowName, event: string): void
  showMenu(state: MenuState): void
  showTableWindow(): void
  /** The version, the recent campaigns, and the folder that new ones go to. */
  surroundings(): { version: string; recent: readonly string[]; folder: string }
  noteOpened(path: string): void
  askCampaign(): Promise<string | undefined>
  askFolder(title: string): Promise<string | undefined>
  askImportSources(what: 'files' | 'folder' | 'campaign'): Promise<string[]>
  /** `name` may be any words of the user's. */
  askSavePath(name: string, filters: FileFilter[]): Promise<string | undefined>
  readClipboard(): Promise<string>
  writeClipboard(text: string): Promise<void>
  /** The paper last used or, at first, the one usual where this computer is. */
  usualPaper(): Packet['paper']
  notePaper(paper: Packet['paper']): void
  pdfsOf(packets: readonly Packet[]): Promise<Uint8Array[]>
  sendToPrinter(packet: Packet): Promise<boolean>
}
