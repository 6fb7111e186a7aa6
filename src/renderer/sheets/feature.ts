import type { SheetKind } from '@shared/sheets'
import { call, type Input } from '../api'
import type { Feature } from '../features'
import { saySaved } from '../stores/notice'
import { useView } from '../stores/view'

export const saveHandouts = (page: Input<'saveHandouts'>) => call('saveHandouts', page).then(saySaved)

/** Holds what the Sheets screen is to start with. The screen clears it, so that no secret is printed unasked later. */
export const initialChoice: { kind?: SheetKind; gm?: boolean } = {}

export function printSheet(id: string, kind: SheetKind, gm = false): void {
  Object.assign(initialChoice, { kind, gm })
  useView().go('sheets', id)
}

export default {
  commands: {
    handouts: async () => saveHandouts({ paper: await call('usualPaper', null) }),
    print() {
      const view = useView()
      if (view.screen === 'sheets') document.querySelector<HTMLElement>('[data-print]')?.click()
      else view.go('sheets')
    },
  },
  holderMenu: ({ id, kind, prep }) =>
    kind === 'panel' || prep ? [] : [{ label: 'Print…', run: () => useView().go('sheets', id) }],
} satisfies Feature
