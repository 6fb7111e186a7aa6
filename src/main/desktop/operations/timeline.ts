import { z } from 'zod'
import { task } from '../../operations/define'
import { timeline } from '../../operations/timeline'
import type { WindowContext } from '../desktop'
import { saveAs } from '../dialogs'

export const exportTimeline = task(z.null(), async (context: WindowContext) => {
  const { loadCsv } = await import('../../importing/formats/spreadsheet/load-csv')
  const { sessions, series, party } = timeline(context, null)
  const name = `${context.store.read.settings().name} loads`
  return saveAs(context.desktop, name, { name: 'CSV', extensions: ['csv'] }, loadCsv(sessions, series, party))
})
