import { z } from 'zod'
import { requirePresent, task } from '../../operations/define'
import { keepOldSteps } from '../../operations/timeline'
import { sessionsBetween } from '../../views/timeline'
import { readInBackground } from '../background'
import type { WindowContext } from '../service'

const JSON_FILES = { name: 'Campaign JSON', extensions: ['json'] }
const CSV_FILES = { name: 'CSV', extensions: ['csv'] }
const WORKBOOKS = { name: 'Excel workbook', extensions: ['xlsx'] }

export const exportJson = task(
  z.strictObject({ beforeDraft: z.boolean() }),
  async (context: WindowContext, { beforeDraft }) => {
    const path = await context.service.shell.askSavePath(context.store.read.settings().name, [JSON_FILES])
    if (path) await readInBackground(context, 'writeJson', { path, beforeDraft })
    return path
  },
)

export const exportTimeline = task(z.null(), async (context: WindowContext) => {
  const path = await context.service.shell.askSavePath(`${context.store.read.settings().name} loads`, [CSV_FILES])
  if (!path) return undefined
  await keepOldSteps(context, sessionsBetween(context.store, 0))
  await readInBackground(context, 'writeLoads', { path })
  return path
})

export const exportSpreadsheet = task(
  z.strictObject({
    what: z.enum(['catalogue', 'inventory']),
    format: z.enum(['xlsx', 'csv']).default('xlsx'),
    beforeDraft: z.boolean().optional(),
  }),
  async (context: WindowContext, { what, format, beforeDraft }) => {
    requirePresent(context)
    const filters = format === 'csv' ? [CSV_FILES, WORKBOOKS] : [WORKBOOKS, CSV_FILES]
    const path = await context.service.shell.askSavePath(`${context.store.read.settings().name} ${what}`, filters)
    if (!path) return undefined
    const isCsv = (/\.(csv|xlsx)$/i.exec(path)?.[1]?.toLowerCase() ?? format) === 'csv'
    await readInBackground(context, 'writeSpreadsheet', { path, beforeDraft, what, isCsv })
    return path
  },
)
