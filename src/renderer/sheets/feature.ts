import type { SheetKind } from '@shared/sheets'
import { call, type Input } from '../api'
import type { Feature } from '../features'
import { saySaved } from '../stores/notice'
import { useView } from '../stores/view'

export const saveHandouts = (page: Input<'saveHandouts'>) => call('saveHandouts', page).then(saySaved)

/** What the sheets screen is to start with. It is taken up once, so that no secret is printed unasked later. */
export const asked: { kind?: SheetKind; gm?: boolean } = {}

export function printSheet(id: string, kind: SheetKind, gm = false): void {
  Object.assign(asked, { kind, gm })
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
