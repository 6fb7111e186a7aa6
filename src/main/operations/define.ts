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
  /** The GM has seen a refusal that can be forced, and wants the change all the same. */
  force?: boolean
  viewpoint?: Viewpoint
  signal?: AbortSignal
  progress?: (progress: Progress) => void
  /** Runs an operation that changes nothing in another thread. The window gives this, so that the GM's next gesture need not wait. */
  inBackground?: (operation: object, input: unknown) => Promise<unknown>
}

export interface Operation<Input = never, Output = unknown, Given = Context> {
  /** Checks the input against the operation's schema, then runs it. */
  (context: Given, input: Input): Output
  readonly isOperation: true
  readonly forPlayers: boolean
  /** It changes nothing. */
  readonly isQuery?: true
}

export type InputOf<Op> = Op extends Operation<infer Input, unknown, never> ? Input : never
export type OutputOf<Op> = Op extends Operation<never, infer Output, never> ? Awaited<Output> : never

function operation<Schema extends z.ZodType, Output, Given extends Pick<Context, 'viewpoint'>>(
  forPlayers: boolean,
  schema: Schema,
  run: (context: Given, input: z.output<Schema>) => Output,
): Operation<z.input<Schema>, Output, Given> {
  const checked = (context: Given, input: z.input<Schema>) => {
    if (context.viewpoint?.players && !forPlayers) throw new Refusal('That is for the GM. Leave the player view first.')
    return run(context, parseOrRefuse(schema, input))
  }
  return Object.assign(checked, { isOperation: true as const, forPlayers })
}

/**
 * A task is the general form of an operation. It may be async, show dialogs, start workers and run other operations.
 */
export const task = <Schema extends z.ZodType, Output, Given extends Context = Context>(
  schema: Schema,
  run: (context: Given, input: z.output<Schema>) => Output,
) => operation(false, schema, run)

/** A task that players may run too. It must itself give them nothing but what `store.reader` does. */
export const playersTask: typeof task = (schema, run) => operation(true, schema, run)

/** A task that changes nothing, and may take long on a large campaign. */
export function longTask<Schema extends z.ZodType, Output>(
  schema: Schema,
  run: (context: Context, input: z.output<Schema>) => Output | Promise<Output>,
) {
  const self: Operation<z.input<Schema>, Promise<Output>> = task(schema, async (context: Context, input) =>
    context.inBackground ? (context.inBackground(self, input) as Promise<Output>) : run(context, input),
  )
  return self
}

export const asQuery = <Op extends object>(op: Op): Op => Object.assign(op, { isQuery: true })

/** Reads the campaign as the GM knows it: now, or at the past moment that the caller looks at. */
export const query = <Schema extends z.ZodType, Output>(
  schema: Schema,
  ask: (read: Reader, input: z.output<Schema>, store: Store) => Output,
) =>
  asQuery(
    task(schema, ({ store, viewpoint }: Context, input) =>
      store.reading(() => ask(store.reader(viewpoint), input, store)),
    ),
  )

/** A query that players may ask too. It is given only the reader, which holds no more than its caller may know. */
export const playersQuery = <Schema extends z.ZodType, Output>(
  schema: Schema,
  ask: (read: Reader, input: z.output<Schema>) => Output,
) =>
  asQuery(
    playersTask(schema, ({ store, viewpoint }: Context, input) =>
      store.reading(() => ask(store.reader(viewpoint), input)),
    ),
  )

export function requirePresent({ viewpoint }: Context): void {
  if ((viewpoint?.session ?? viewpoint?.moment) !== undefined)
    throw new Refusal('This is a past board, which cannot be changed. Go back to the present first.')
}

/**
 * A change is one step that can be undone. Its handler returns the log's wording and, as `value`, the caller's result.
 */
export function change<Schema extends z.ZodType, Value = undefined>(
  schema: Schema,
  apply: (work: Workspace, input: z.output<Schema>) => Wording & { value?: Value },
): Operation<z.input<Schema>, Value> {
  return task(schema, (context: Context, input) => {
    requirePresent(context)
    return context.store.change((work) => apply(work, input), context.force).value as Value
  })
}
