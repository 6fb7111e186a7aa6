import { onScopeDispose, shallowReactive, watch } from 'vue'
import { call, Refused, type Input, type Output } from '../api'
import { useCampaign } from '../stores/campaign'

type SearchName = 'planCheckpoint' | 'planTradeOffs' | 'planSharing' | 'planTunings'

export interface SearchState {
  /** From 0 to 1 while it runs. */
  done?: number
  problem?: string
  start(): Promise<void>
  cancel(): void
}

export interface Search<Result> extends SearchState {
  /** The last answer. It stays on show while the next is sought, but is `fresh` only if nothing has changed since. */
  result?: Result
  fresh: boolean
}

/** A search in a worker thread, begun again whenever its input or the campaign changes. */
export function useSearch<Name extends SearchName>(
  name: Name,
  input: () => Input<Name> | undefined,
): Search<Output<Name>> {
  const campaign = useCampaign()
  let running: AbortController | undefined
  const search: Search<Output<Name>> = shallowReactive({
    fresh: false,
    cancel: () => running?.abort(),
    async start() {
      search.cancel()
      const asked = input()
      const mine = (running = new AbortController())
      const update = (state: Partial<typeof search>) => running === mine && Object.assign(search, state)
      update({ fresh: false, problem: undefined, done: asked && 0 })
      if (asked === undefined) return
      try {
        const result = await call(name, asked, { signal: mine.signal, onProgress: ({ done }) => update({ done }) })
        update({ result, fresh: true })
      } catch (error) {
        if (!(error instanceof Refused)) throw error
        update({ result: undefined, problem: error.message })
      } finally {
        update({ done: undefined })
      }
    },
  })
  watch([() => JSON.stringify(input()), () => campaign.revision], search.start, { immediate: true, flush: 'post' })
  onScopeDispose(search.cancel)
  return search
}
