import { defineStore } from 'pinia'
import { inject, shallowRef, type Component, type InjectionKey } from 'vue'

type PropsOf<Dialog> = Dialog extends new () => { $props: infer Props } ? Props : never

export interface OpenDialog {
  key: number
  component: Component
  props: object
  close: () => void
}

export const CLOSE_DIALOG: InjectionKey<() => void> = Symbol('close the dialog')

/** Returns the function that closes the dialog which the calling component belongs to. */
export const useCloseDialog = (): (() => void) => inject(CLOSE_DIALOG, () => {})

export const useDialogs = defineStore('dialogs', () => ({ stack: shallowRef<OpenDialog[]>([]) }))

let opened = 0

/** Opens a dialog, given as `import('./SomeDialog.vue')` so that its code loads late. Resolves when it closes. */
export async function openDialog<Dialog extends Component>(
  module: Promise<{ default: Dialog }>,
  props: NoInfer<PropsOf<Dialog>>,
): Promise<void> {
  const dialogs = useDialogs()
  const { default: component } = await module
  const key = ++opened
  return new Promise((resolve) => {
    const close = () => {
      dialogs.stack = dialogs.stack.filter((dialog) => dialog.key !== key)
      resolve()
    }
    dialogs.stack = [...dialogs.stack, { key, component, props: props as object, close }]
  })
}
