import { upkeepSchema } from '@shared/model'
import { idRef, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { counted } from '@shared/words'
import { z } from 'zod'
import { purseOf } from '../../actions/purses'
import { settleUpkeep, upkeepPreview, upkeepWords } from '../../actions/upkeep'
import { Workspace } from '../../store/workspace'
import { change, query } from '../define'
import { worded } from '../wording'

const periodSchema = z.strictObject({ days: whole(0, 10_000), sessions: whole(0, 100).default(0) })

export const saveUpkeep = change(upkeepSchema, (work, upkeep) => {
  purseOf(work, upkeep.purse)
  work.put('upkeep', upkeep)
  return worded('Set', 'Set', `the upkeep ${upkeep.name}`)
})

export const deleteUpkeep = change(z.strictObject({ id: idRef }), (work, { id }) => {
  work.remove('upkeep', id)
  return worded('Delete', 'Deleted', `the upkeep ${work.read.get('upkeep', id).name}`)
})

export const previewUpkeep = query(periodSchema, (read, period) => upkeepPreview(new Workspace(read), period))

/** Lets time pass within a game session. Starting the next one settles the upkeep too. */
export const spendUpkeep = change(periodSchema, (work, period) => {
  const words = upkeepWords(work, period, settleUpkeep(work, period))
  if (!words && work.writes.size === 0) throw new Refusal('Nothing falls due in that time.')
  return {
    label: 'Spend the upkeep',
    sentence: words || `${counted(period.days, 'day')} passed, and nothing fell due.`,
  }
})
