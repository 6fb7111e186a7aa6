import type { Progress } from '@shared/bridge'
import { onScopeDispose, shallowRef, watch, type ShallowRef } from 'vue'
import { call, Refused, type Input, type OperationName, type Output } from './api'
import { useIsShown, useWhileShown } from './kept-panes'
import { latestOnly } from './latest-only'
import { useCampaign } from './stores/campaign'

export interface Query<Result> {
  /** The last answer, which stays while the next is on its way. */
  data: ShallowRef<Result | undefined>
  error: ShallowRef<string | undefined>
}

export interface Task<Result> extends Query<Result> {
  /** How far the task has got. It is set only while the task runs, when `data` is out of date. */
  progress: ShallowRef<Progress | undefined>
  restart(): void
  cancel(): void
}

/** A `dependsOn` for a query whose answer need not follow changes to the campaign. */
export const ignoreChanges = (): number => 0

function useAnswer<Name extends OperationName>(
  name: Name,
  input: () => Input<Name> | undefined,
  dependsOn: (() => unknown) | undefined,
  hasProgress: boolean,
): Task<Output<Name>> {
  const campaign = useCampaign()
  const data = shallowRef<Output<Name>>()
  const error = shallowRef<string>()
  const progress = shallowRef<Progress>()
  const requests = latestOnly()
  const isShown = useIsShown()

  function show(answer: Output<Name> | Refused | undefined) {
    const isRefused = answer instanceof Refused
    data.value = isRefused ? undefined : answer
    error.value = isRefused ? answer.message : undefined
    progress.value = undefined
  }

  function restart() {
    const asked = input()
    if (hasProgress) progress.value = asked === undefined ? undefined : { done: 0 }
    void requests.run(async (signal) => {
      if (asked === undefined) return undefined
      const onProgress = (now: Progress) => void (signal.aborted || (progress.value = now))
      return call(name, asked, hasProgress ? { signal, onProgress } : {}).catch((failure: unknown) => {
        if (failure instanceof Refused) return failure
        throw failure
      })
    }, show)
  }

  function cancel() {
    requests.cancel()
    show(undefined)
    error.value = 'Cancelled.'
  }

  // The watcher runs after rendering, so that a component that the change has removed does not ask.
  const causes = [() => JSON.stringify(input()), dependsOn ?? (() => campaign.revision)]
  watch(causes.map(useWhileShown), () => isShown.value && restart(), { immediate: true, flush: 'post' })
  onScopeDispose(requests.cancel)
  return { data, error, progress, restart, cancel }
}

/**
 * Asks a query, and asks again when its input changes and after every change to the campaign. Given `dependsOn`, it
 * follows that value and not the campaign. While the input is `undefined`, nothing is asked. A hidden pane asks
 * when it is next shown, if anything has changed.
 */
export const useQuery = <Name extends OperationName>(
  name: Name,
  input: () => Input<Name> | undefined,
  dependsOn?: () => unknown,
): Query<Output<Name>> => useAnswer(name, input, dependsOn, false)

/** Works like `useQuery`, for a long task that reports its progress. A task whose answer is not wanted is stopped. */
export const useTask = <Name extends OperationName>(
  name: Name,
  input: () => Input<Name> | undefined,
  dependsOn?: () => unknown,
): Task<Output<Name>> => useAnswer(name, input, dependsOn, true)
