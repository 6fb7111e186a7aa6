import type { Viewpoint } from '@shared/viewpoint'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watchEffect } from 'vue'

export const SCREENS = ['party', 'vehicles', 'checkpoints', 'timeline', 'catalogue', 'sheets'] as const
export type Screen = (typeof SCREENS)[number]

export const isBoard = (screen: Screen): boolean => screen === 'party' || screen === 'vehicles'

interface Address {
  screen?: Screen
  subject?: string
  viewpoint?: Viewpoint
}

/** Where the GM is. It is kept in the page's address, so that a reload after a crash comes back to it. */
export const useView = defineStore('view', () => {
  const address = JSON.parse(decodeURIComponent(location.hash.slice(1)) || '{}') as Address
  const screen = ref<Screen>(address.screen ?? 'party')
  /** What the screen has open, such as a checkpoint's id. */
  const subject = ref(address.subject)
  const viewpoint = shallowRef<Viewpoint>(address.viewpoint ?? {})
  const readOnly = computed(() => viewpoint.value.session !== undefined || viewpoint.value.players !== undefined)

  watchEffect(() => {
    const now: Address = { screen: screen.value, subject: subject.value, viewpoint: viewpoint.value }
    history.replaceState(null, '', `#${encodeURIComponent(JSON.stringify(now))}`)
  })

  /** Only the board is shown in the past or to players. */
  function go(to: Screen, toSubject?: string) {
    if (!isBoard(to) && viewpoint.value.players) return
    if (!isBoard(to) && viewpoint.value.session) viewpoint.value = {}
    screen.value = to
    subject.value = toSubject
  }

  function lookFrom(from: Viewpoint) {
    viewpoint.value = from
    if (readOnly.value && !isBoard(screen.value)) go('party')
  }

  return { screen, subject, viewpoint, readOnly, go, lookFrom }
})
