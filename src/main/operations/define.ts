import type { Progress } from '@shared/bridge'
import { parseOrRefuse } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import type { Viewpoint } from '@shared/viewpoint'
import type { z } from 'zod'
import type { Wording } from '../store/history'
import type { Reader } from '../store/reader'
import type { Store } from '../store/store'
import type { Workspace } from '../store/workspace'

/** What an operation is run with, by the window, the command line or a test. */
export interface Context {
  readonly store: Store
  /** The GM has seen the refusal and wants the change even though it overfills. */
  force?: boolean
  viewpoint?: Viewpoint
  signal?: AbortSignal
  progress?: (progress: Progress) => void
}

export interface Operation<Input = never, Output = unknown, Given = Context> {
  /** Checks the input against the operation's schema, then runs it. */
  (context: Given, input: Input): Output
  readonly isOperation: true
}

export type InputOf<Op> = Op extends Operation<infer Input, unknown, never> ? Input : never
export type OutputOf<Op> = Op extends Operation<never, infer Output, never> ? Awaited<Output> : never

/** The general form: it may be async, show dialogs, start workers and run other operations. */
export function task<Schema extends z.ZodType, Output, Given = Context>(
  schema: Schema,
  run: (context: Given, input: z.output<Schema>) => Output,
): Operation<z.input<Schema>, Output, Given> {
  const operation = (context: Given, input: z.input<Schema>) => run(context, parseOrRefuse(schema, input))
  return Object.assign(operation, { isOperation: true as const })
}

/** Reads the campaign from the caller's viewpoint: the present, a past game session, the GM's or the players'. */
export function query<Schema extends z.ZodType, Output>(
  schema: Schema,
  ask: (read: Reader, input: z.output<Schema>, store: Store) => Output,
): Operation<z.input<Schema>, Output> {
  return task(schema, ({ store, viewpoint }: Context, input) =>
    store.reading(() => ask(store.reader(viewpoint), input, store)),
  )
}

export function requirePresent({ viewpoint }: Context): void {
  if (viewpoint?.session)
    throw new Refusal('This is a past game session, which cannot be changed. Go back to the present first.')
  if (viewpoint?.players) throw new Refusal('The player view cannot change anything. Go back to the GM’s view first.')
}

/** One undoable step. It returns its wording and, as `value`, anything that the caller needs. */
export function change<Schema extends z.ZodType, Value = undefined>(
  schema: Schema,
  apply: (work: Workspace, input: z.output<Schema>) => Wording & { value?: Value },
): Operation<z.input<Schema>, Value> {
  return task(schema, (context: Context, input) => {
    requirePresent(context)
    return context.store.change((work) => apply(work, input), context.force).value as Value
  })
}
