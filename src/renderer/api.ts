import type { Api, InputOf, OutputOf, Update } from '@main/contract'
import type { Bridge, MainEvent, Failure, Progress, Reply, Request } from '@shared/bridge'
import { shallowReactive } from 'vue'
import { useView } from './stores/view'

declare global {
  interface Window {
    stowage: Bridge
  }
}

export type OperationName = { [Name in keyof Api]: Api[Name] extends { isOperation: true } ? Name : never }[keyof Api]
export type Input<Name extends OperationName> = InputOf<Api[Name]>
export type Output<Name extends OperationName> = OutputOf<Api[Name]>

export interface CallOptions {
  signal?: AbortSignal
  onProgress?: (progress: Progress) => void
}

export class Refused extends Error {
  constructor(
    readonly failure: Failure,
    readonly operation: OperationName,
    /** The refused operation and its input, as text. */
    readonly request: string,
  ) {
    super(failure.message)
  }
}

const forcedRequests = new Set<string>()

/** Runs an action again, forcing the very request that was refused. A request that has changed since is not forced. */
export async function forcing({ request }: Refused, action: () => unknown): Promise<void> {
  forcedRequests.add(request)
  try {
    await action()
  } finally {
    forcedRequests.delete(request)
  }
}

type Listener = (event: MainEvent<Update>) => unknown

const listeners = new Set<Listener>()
const emit = (event: MainEvent<Update>) => Promise.all([...listeners].map((listener) => listener(event)))
let tickets = 0

export const listenToMain = (): void =>
  window.stowage.listen((message) => void emit(JSON.parse(message) as MainEvent<Update>))

/** Returns a function that stops the listening. */
export function onMainEvent(listener: Listener): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

/** A call that takes longer than three frames shows the busy bar. */
const SLOW_CALL_MS = 50

/** The tickets of the calls that are keeping the GM waiting, with no progress of their own to show. */
export const slowCalls = shallowReactive(new Set<number>())

/** Returns a function to call when the answer has come. */
function timeWait(ticket: number): () => void {
  const timer = setTimeout(() => slowCalls.add(ticket), SLOW_CALL_MS)
  return () => {
    clearTimeout(timer)
    slowCalls.delete(ticket)
  }
}

/**
 * Runs an operation in the main process. By the time it resolves, the stores show what it changed. It throws `Refused`,
 * so a gesture calls it inside an action (see `actions.ts`).
 */
export async function call<Name extends OperationName>(
  name: Name,
  input: Input<Name>,
  { signal, onProgress }: CallOptions = {},
): Promise<Output<Name>> {
  const ticket = ++tickets
  const cancel = () => window.stowage.cancel(ticket)
  const stopWatching = onProgress
    ? onMainEvent((event) => event.kind === 'progress' && event.ticket === ticket && onProgress(event.progress))
    : timeWait(ticket)
  signal?.addEventListener('abort', cancel)
  try {
    const asked = () => JSON.stringify([name, input])
    const force = forcedRequests.size > 0 && forcedRequests.has(asked())
    const request: Request = { ticket, name, input, force, moment: useView().moment }
    const reply = JSON.parse(await window.stowage.call(JSON.stringify(request))) as Reply<Update>
    if (reply.update) await emit({ kind: 'update', update: reply.update })
    if ('failure' in reply) throw new Refused(reply.failure, name, asked())
    return reply.value as Output<Name>
  } finally {
    stopWatching()
    signal?.removeEventListener('abort', cancel)
  }
}
