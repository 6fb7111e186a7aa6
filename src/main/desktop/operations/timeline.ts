import { z } from 'zod'
import { task } from '../../operations/define'
import { timeline } from '../../operations/timeline'
import type { DeskContext } from '../desk'
import { saveAs } from '../dialogs'

export const exportTimeline = task(z.null(), async (context: DeskContext) => {
  const { loadCsv } = await import('../../importing/formats/spreadsheet/load-csv')
  const { sessions, series, party } = timeline(context, null)
  const name = `${context.store.read.settings().name} loads`
  return saveAs(context.desk, name, { name: 'CSV', extensions: ['csv'] }, loadCsv(sessions, series, party))
})
