import { defineStore } from 'pinia'
import { computed, ref, watch, watchEffect, type ComputedRef } from 'vue'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'

const useLastCheckpoint = defineStore('last checkpoint', () => ({
  id: ref<string>(),
  subject: ref<{ id: string; session?: string }>(),
}))

/** Has the screen open on this checkpoint when the GM next goes there. */
export const openNext = (id: string): void => useLastCheckpoint().$patch({ id, subject: { id } })

/** The subject that may be a run. A look at another screen does not close it, but a new game session does. */
export function useOpenRun(): ComputedRef<string | undefined> {
  const [view, campaign, last] = [useView(), useCampaign(), useLastCheckpoint()]
  watch(
    () => view.subjectOn('checkpoints'),
    (id) => id && (last.subject = { id, session: campaign.session?.id }),
    { immediate: true },
  )
  const isOpen = () => view.screen === 'checkpoints' && last.subject?.session === campaign.session?.id
  return computed(() => (isOpen() ? last.subject?.id : undefined))
}

/** Picks the checkpoint or route to show: the screen's subject, the last one seen, one being run, or the first. */
export function useOpenCheckpoint(
  ofRun: () => string | undefined,
  checkpoints: () => readonly { id: string }[] | undefined,
  underWay: () => string | undefined,
): ComputedRef<string | undefined> {
  const view = useView()
  const last = useLastCheckpoint()
  const known = (wanted: string | undefined) => checkpoints()?.find(({ id }) => id === wanted)?.id
  const named = computed(() => known(ofRun() ?? view.subjectOn('checkpoints')))
  watchEffect(() => (last.id = named.value ?? last.id))
  return computed(() => named.value ?? known(last.id) ?? known(underWay()) ?? checkpoints()?.[0]?.id)
}
