import type { MemberStanding } from '@shared/catch-up'
import { z } from 'zod'
import { loadChangeOf } from '../catching-up/review'
import { changedFiles, stateOf } from '../catching-up/sheet-files'
import { sheetOf, toWriteDown } from '../catching-up/to-write-down'
import { holderIcon } from '../icons/choose'
import { partyIn } from '../store/lookups'
import { query } from './define'

/** The remembered files of the party's sheets that have been saved since they were last read. */
export const changedSheets = query(z.null(), changedFiles)

/** For each member, where their sheet is and what they have yet to write on it. */
export const memberStandings = query(z.null(), (read, _, store) => {
  const ids = partyIn(read)
  const { game, holders } = read.scene(ids)
  return holders
    .filter(({ id }) => ids.includes(id))
    .map((holder): MemberStanding => {
      const { id, name, picture } = holder
      const { name: source, file } = sheetOf(read, id) ?? {}
      const state = file && stateOf(file.path)
      return {
        ...{ id, name, picture, source, icon: holderIcon(holder), savedAt: state?.savedAt },
        isMissing: file !== undefined && state === undefined,
        load: loadChangeOf(game, holder),
        toWrite: toWriteDown(store, id),
      }
    })
})
