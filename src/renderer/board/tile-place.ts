// A tile learns its place from its list and not from a prop, so that a change redraws only the tiles that it alters.
import type { PlaceView } from '@shared/board'
import { inject, provide, type InjectionKey } from 'vue'

const PLACE: InjectionKey<() => PlaceView> = Symbol('the place of the tiles')

export const providePlace = (place: () => PlaceView): void => provide(PLACE, place)

export const usePlace = () => inject(PLACE) as () => PlaceView
