import type { Lane } from '@main/contract'
import { computed, ref, watchEffect, type Ref } from 'vue'

/** Holds whose gear stands beside the odds. It begins with whoever is most at risk, and stays put as the odds change. */
export function useChosenLane(odds: Readonly<Ref<{ lanes: Lane[]; atRiskId?: string } | undefined>>) {
  const chosenId = ref<string>()
  const laneOf = (id: string | undefined) => odds.value?.lanes.find((one) => one.id === id)
  const lane = computed(() => laneOf(chosenId.value) ?? laneOf(odds.value?.atRiskId) ?? odds.value?.lanes[0])
  watchEffect(() => (chosenId.value = lane.value?.id))
  return { lane, choose: (id: string) => void (chosenId.value = id) }
}
