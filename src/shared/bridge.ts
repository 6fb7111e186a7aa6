import type { CommandName } from './commands'
import type { Fault } from './refusal'

export const CHANNELS = { call: 'stowage:call', cancel: 'stowage:cancel', event: 'stowage:event' } as const

export interface Request {
  /** Names the call in progress events and in `cancel`. */
  ticket: number
  name: string
  input: unknown
  force?: boolean
  /** With a change's id, the call sees the board just after that change. */
  moment?: number
}

export interface Progress {
  /** The share of the work that is done, from 0 to 1. */
  done: number
  doing?: string
}

export interface Failure {
  message: string
  forceable: boolean
  /** The words for the button that forces it. */
  offer?: string
  faults?: Fault[]
}

/** What is wrong with a campaign's file. */
export interface Trouble {
  message: string
  /** The file that cannot be opened or saved, which may have a backup. */
  path?: string
  /** The trouble is with the campaign that is open. */
  ofOpenFile?: boolean
}

/** Thrown errors lose their fields on the way, so a refusal travels as a result. */
export type Reply<Update> = ({ value: unknown } | { failure: Failure }) & { update?: Update }

export type MainEvent<Update> =
  | { kind: 'command'; name: CommandName }
  | { kind: 'progress'; ticket: number; progress: Progress }
  | { kind: 'update'; update: Update }
  /** Another campaign is open now, or something has gone wrong with this one's file. */
  | { kind: 'file' }

/** Messages cross as JSON text: Vue's proxies cannot cross at all, and the bridge copies objects slowly. */
export interface Bridge {
  call(request: string): Promise<string>
  cancel(ticket: number): void
  listen(listener: (event: string) => void): void
  /** The path of a file that was dropped on the window. */
  pathOf(file: File): string
}
