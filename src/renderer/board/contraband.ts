import { inject, provide, ref, type InjectionKey, type Ref } from 'vue'

const KEY: InjectionKey<Readonly<Ref<ReadonlySet<string>>>> = Symbol('contraband')
const NONE = ref(new Set<string>())

/** Marks these items as contraband on every tile drawn inside the calling component. */
export const provideContraband = (ids: Readonly<Ref<ReadonlySet<string>>>): void => provide(KEY, ids)

export const useContraband = () => inject(KEY, NONE)
