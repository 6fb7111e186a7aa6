import type { Feature } from '../features'
import { useView } from '../stores/view'

export default {
  commands: {
    print() {
      const view = useView()
      if (view.screen === 'sheets') document.querySelector<HTMLElement>('[data-print]')?.click()
      else view.go('sheets')
    },
  },
  holderMenu: ({ id, kind }) => (kind === 'panel' ? [] : [{ label: 'Print…', run: () => useView().go('sheets', id) }]),
} satisfies Feature
