import { defineStore } from 'pinia'
import { computed, ref, watchEffect, type ComputedRef } from 'vue'
import { useView } from '../stores/view'

const useLastCheckpoint = defineStore('last checkpoint', () => ({ id: ref<string>() }))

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
