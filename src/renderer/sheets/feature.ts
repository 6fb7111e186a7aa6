import { act } from '../act'
import type { Input } from '../api'
import type { Feature } from '../features'
import { saySaved } from '../shell/feature'
import { useView } from '../stores/view'

export const saveHandouts = async (page: Input<'saveHandouts'>): Promise<void> =>
  saySaved(await act('saveHandouts', page))

export default {
  commands: {
    handouts: async () => saveHandouts({ paper: await act('usualPaper', null) }),
    print() {
      const view = useView()
      if (view.screen === 'sheets') document.querySelector<HTMLElement>('[data-print]')?.click()
      else view.go('sheets')
    },
  },
  holderMenu: ({ id, kind }) => (kind === 'panel' ? [] : [{ label: 'Print…', run: () => useView().go('sheets', id) }]),
} satisfies Feature
