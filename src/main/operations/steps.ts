import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import { requirePresent, task, type Context } from './define'

const step = (direction: 'undo' | 'redo') =>
  task(z.null(), (context: Context) => {
    requirePresent(context)
    return context.store.step(direction)
  })

export const undo = step('undo')
export const redo = step('redo')

export const openDraft = task(z.null(), (context: Context) => {
  requirePresent(context)
  const { store } = context
  store.transact(() => {
    if (store.history.draftStart !== undefined) throw new Refusal('A draft is open already.')
    store.history.openDraft()
    store.announce('Opened a draft.')
  })
})

export const closeDraft = task(z.strictObject({ keep: z.boolean() }), (context: Context, { keep }) => {
  requirePresent(context)
  const { store } = context
  store.transact(() => {
    if (store.history.draftStart === undefined) throw new Refusal('No draft is open.')
    store.history.closeDraft(keep)
    store.announce(keep ? 'Kept the draft.' : 'Discarded the draft.')
  })
})

export const reopenDraft = task(z.null(), (context: Context) => {
  requirePresent(context)
  const { store } = context
  store.transact(() => {
    if (!store.history.status().discarded) {
      throw new Refusal(
        'A discarded draft comes back only onto the board that it was discarded from. Undo to there, or find it under File → Backups.',
      )
    }
    store.history.reopenDiscarded()
    store.announce('Brought the discarded draft back.')
  })
})
