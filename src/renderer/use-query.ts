import { shallowRef, watch, type ShallowRef } from 'vue'
import { call, type Input, type OperationName, type Output } from './api'
import { useCampaign } from './stores/campaign'

export interface Query<Result> {
  /** The last answer, which stays while the next is on its way. */
  data: ShallowRef<Result | undefined>
  error: ShallowRef<string | undefined>
}

/**
 * A query that is asked again when its input changes, and after every change to the campaign or, given `dependsOn`,
 * whenever that changes. While the input is `undefined` nothing is asked.
 */
export function useQuery<Name extends OperationName>(
  name: Name,
  input: () => Input<Name> | undefined,
  dependsOn?: () => unknown,
): Query<Output<Name>> {
  const campaign = useCampaign()
  const data = shallowRef<Output<Name>>()
  const error = shallowRef<string>()
  watch(
    [() => JSON.stringify(input()), dependsOn ?? (() => campaign.revision)],
    async (_now, _before, onStale) => {
      let stale = false
      onStale(() => (stale = true))
      const asked = input()
      try {
        const answer = asked === undefined ? undefined : await call(name, asked)
        if (!stale) [data.value, error.value] = [answer, undefined]
      } catch (refusal) {
        if (!stale) [data.value, error.value] = [undefined, (refusal as Error).message]
      }
    },
    // After rendering, so that a component that the change removed does not ask.
    { immediate: true, flush: 'post' },
  )
  return { data, error }
}
