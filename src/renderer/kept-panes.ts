// A screen or a tab of the dock stays on the page when the GM leaves it, so that coming back needs no new layout.
import { computed, inject, provide, ref, watch, type ComputedRef, type InjectionKey, type Ref } from 'vue'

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

/** Follows a value while the pane is shown. A hidden pane keeps the last, and so is not drawn again for every change. */
export function useWhileShown<Value>(value: () => Value): ComputedRef<Value | undefined> {
  const isShown = useIsShown()
  return computed((last) => (isShown.value ? value() : last))
}

/** The text of a list's filter. It is cleared when the GM leaves, so that they never come back to a list with gaps. */
export function useFilterText(): Ref<string> {
  const text = ref('')
  watch(useIsShown(), (isShown) => isShown || (text.value = ''))
  return text
}

/** Finds elements, but for those in hidden panes. */
export const shownElements = (selector: string): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(`${selector}:not([data-hidden] *)`),
]
