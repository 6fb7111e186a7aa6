import { whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import { changeInForce, isReversed, reversalOf } from '../store/log'
import { reverseInto } from '../store/reversal'
import { requirePresent, task, type Context } from './define'

/** Takes back one change of the log as a new step, and leaves the later ones standing. */
export const reverseChange = task(z.strictObject({ id: whole(1, 1e12) }), (context: Context, { id }) => {
  requirePresent(context)
  const { store, force } = context
  store.change((work) => {
    const past = changeInForce(store, id)
    if (!past) throw new Refusal('That change is no longer in the log.')
    if (isReversed(store, id)) throw new Refusal('That change has been reversed already.')
    reverseInto(work, store, id)
    work.lineage.push(reversalOf(id))
    return { label: `Reverse ${past.label}`.slice(0, 200), sentence: `Reversed: ${past.sentence}`.slice(0, 2000) }
  }, force)
})
