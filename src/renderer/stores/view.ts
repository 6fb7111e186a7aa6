import type { Audience } from '@shared/viewpoint'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch, watchEffect } from 'vue'

export const SCREENS = ['party', 'prep', 'checkpoints', 'timeline', 'catalogue', 'sheets'] as const
export type Screen = (typeof SCREENS)[number]

/** Whether this page is the players' own window. */
export const IS_SECOND_SCREEN = location.search === '?table'

interface Address {
  screen?: Screen
  subject?: string
  moment?: number
}

/** Holds which screen the GM is on. It is kept in the page's address, so that a reload after a crash returns there. */
export const useView = defineStore('view', () => {
  const address = JSON.parse(decodeURIComponent(location.hash.slice(1)) || '{}') as Address
  const screen = ref<Screen>(address.screen ?? 'party')
  /** What the screen has open, such as a checkpoint's id. */
  const subject = ref(address.subject)
  /** The past change whose board is shown. */
  const moment = ref(address.moment)
  /** The players who are looking, as the main process has it. It is `undefined` in the GM's view. */
  const players = shallowRef<Audience>()
  const readOnly = computed(() => moment.value !== undefined || players.value !== undefined)

  watchEffect(() => {
    const now: Address = { screen: screen.value, subject: subject.value, moment: moment.value }
    history.replaceState(null, '', `#${encodeURIComponent(JSON.stringify(now))}`)
  })

  /** Goes to a screen. Only the board can be shown in the past or to players. */
  function go(to: Screen, toSubject?: string) {
    if (to !== 'party' && players.value) return
    if (to !== 'party') moment.value = undefined
    screen.value = to
    subject.value = toSubject
  }

  /** A screen that the GM has left has nothing open. */
  const subjectOn = (of: Screen) => (screen.value === of ? subject.value : undefined)

  const lastPrep = ref<string>()
  /** The prepared game session that is on screen. Foes, loot, shops and jobs that are made meanwhile wait there. */
  const prep = computed(() => (screen.value === 'prep' ? lastPrep.value : undefined))

  watch(readOnly, (is) => is && screen.value !== 'party' && go('party'), { flush: 'sync' })

  return { screen, subject, moment, players, readOnly, lastPrep, prep, go, subjectOn }
})
