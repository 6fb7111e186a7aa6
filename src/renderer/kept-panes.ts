// A screen or a tab of the dock stays on the page when the GM leaves it, so that coming back needs no new layout.
import { computed, inject, provide, ref, type ComputedRef, type InjectionKey, type Ref } from 'vue'

const IS_SHOWN: InjectionKey<Readonly<Ref<boolean>>> = Symbol('the pane is shown')
const ALWAYS = ref(true)

export const useIsShown = () => inject(IS_SHOWN, ALWAYS)

export function provideIsShown(isShown: () => boolean): void {
  const around = useIsShown()
  provide(
    IS_SHOWN,
    computed(() => around.value && isShown()),
  )
}

/** Follows `source` while the caller's pane is shown. A hidden pane keeps the last value, so that it does no work. */
export function whileShown<Value>(source: () => Value): ComputedRef<Value | undefined> {
  const isShown = useIsShown()
  return computed((last) => (isShown.value ? source() : last))
}

/** Finds elements, but for those in hidden panes. */
export const shownElements = (selector: string): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(`${selector}:not([data-hidden] *)`),
]
