// A screen or a tab of the dock stays on the page when the GM leaves it, so that coming back needs no new layout.
import { computed, inject, provide, ref, type InjectionKey, type Ref } from 'vue'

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

/** Finds elements, but for those in hidden panes. */
export const shownElements = (selector: string): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(`${selector}:not([data-hidden] *)`),
]
