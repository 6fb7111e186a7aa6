import { z } from 'zod'
import { task } from '../../operations/define'
import { keepOldSteps } from '../../operations/timeline'
import { sessionsBetween } from '../../views/timeline'
import { loadTable } from '../../views/timeline/table'
import type { WindowContext } from '../desktop'
import { saveAs } from '../dialogs'

export const exportTimeline = task(z.null(), async (context: WindowContext) => {
  const { toCsv } = await import('../../importing/formats/spreadsheet/export')
  await keepOldSteps(context, sessionsBetween(context.store, 0))
  const { store, desktop } = context
  const csv = toCsv(store.reading(() => loadTable(store)))
  return saveAs(desktop, `${store.read.settings().name} loads`, { name: 'CSV', extensions: ['csv'] }, csv)
})
