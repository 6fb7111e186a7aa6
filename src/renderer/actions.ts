import type { Failure } from '@shared/bridge'
import { onScopeDispose, shallowReactive, shallowRef, type ShallowRef } from 'vue'
import { call, forcing, Refused, type Input, type OperationName, type Output } from './api'

/** What one gesture does. It makes at most one change with `call`, and a refusal ends it there. */
export type Action = () => unknown

export interface ShownRefusal {
  message: string
  force?: { label: string; run: () => unknown }
}

/** A part of the window that shows refusals: the toast, a dialog, or fields that are edited in place. */
export interface RefusalOutlet {
  refusal: ShallowRef<ShownRefusal | undefined>
  /** Words a refusal for this outlet, such as with the label of the field that is at fault. */
  describe?: (failure: Failure) => string
}

export const toast: RefusalOutlet = { refusal: shallowRef() }

const dialogOutlets = new Set<RefusalOutlet>()
const frontOutlet = () => [...dialogOutlets].at(-1) ?? toast

/** Makes the calling dialog the outlet for refusals while it is in front. Returns the refusal that it should show. */
export function useDialogRefusal(describe: RefusalOutlet['describe']): RefusalOutlet['refusal'] {
  const outlet: RefusalOutlet = { refusal: shallowRef(), describe }
  dialogOutlets.add(outlet)
  onScopeDispose(() => dialogOutlets.delete(outlet))
  return outlet.refusal
}

/** Shows a refusal that is the page's own, and not the main process's. */
export function refuse(message: string): void {
  frontOutlet().refusal.value = { message }
}

const running = shallowReactive(new Set<Action>())

export const isRunning = (action: Action): boolean => running.has(action)

async function run(action: Action, outlet?: RefusalOutlet, overruled?: Refused): Promise<boolean> {
  if (running.has(action)) return false
  running.add(action)
  if (!outlet) frontOutlet().refusal.value = undefined
  try {
    await (overruled ? forcing(overruled, action) : action())
    // A refusal among fields stays until it is mended, so that the fields do not shift under a click.
    if (outlet) outlet.refusal.value = undefined
    return true
  } catch (error) {
    if (!(error instanceof Refused)) throw error
    const { refusal, describe } = outlet ?? frontOutlet()
    const force = { label: error.failure.offer ?? 'Force it', run: () => run(action, outlet, error) }
    refusal.value = {
      message: describe?.(error.failure) ?? error.message,
      force: error.failure.forceable ? force : undefined,
    }
    return false
  } finally {
    running.delete(action)
  }
}

/**
 * Runs what a gesture does, and says whether it went through. A refusal is shown in the front dialog, or else in the
 * toast, and "Force it" runs the whole action again. An action that is still running is not started a second time.
 */
export const runAction = (action: Action, outlet?: RefusalOutlet): Promise<boolean> => run(action, outlet)

/** Runs one operation as an action. `then` gets its result once it has gone through, at the first try or forced. */
export const act = <Name extends OperationName>(
  name: Name,
  input: Input<Name>,
  then?: (value: Output<Name>) => unknown,
): Promise<boolean> => run(() => call(name, input).then(then))
