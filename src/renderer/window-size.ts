import { useWindowSize } from '@vueuse/core'

/** One for the whole page, as each new one asks for a layout. */
export const windowSize = useWindowSize()
