import { whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { firstFew, listed } from '@shared/words'
import { z } from 'zod'
import { coins } from '../actions/purses'
import { reverse } from '../actions/reversal'
import { reversalState } from '../actions/reversal/offer'
import { changeInForce } from '../store/log'
import { requirePresent, task, type Context } from './define'
import { things } from './wording'

const MOST_NAMED = 4

/**
 * Takes back one change of the log as a new step, and leaves the later ones standing. Where only part of it can be
 * taken back, it says what is missing, and goes on only if it is forced.
 */
export const reverseChange = task(
  z.strictObject({ id: whole(1, Number.MAX_SAFE_INTEGER) }),
  (context: Context, { id }) => {
    requirePresent(context)
    const { store, force } = context
    store.change((work) => {
      const past = changeInForce(store, id)
      if (!past) throw new Refusal('That change is no longer in the log.')
      const state = reversalState(store, id)
      if (state === 'reversed') throw new Refusal('That change has been reversed already.')
      if (!state) throw new Refusal('Only a change of gear or money can be reversed.')
      const { shortfalls, gear, money } = reverse(work, store, id)
      const label = `Reverse ${past.label}`.slice(0, 200)
      if (shortfalls.length === 0) return { label, sentence: `Reversed: ${past.sentence}`.slice(0, 2000) }

      const since = `Since then, ${listed(firstFew(shortfalls, MOST_NAMED))}.`
      const rest = [things(gear), money > 0 && coins(work, money)].filter(Boolean).join(', with ')
      if (!rest) throw new Refusal(`Nothing of that is left to take back. ${since}`)
      if (!force) throw new Refusal(`${since} What can still be taken back is ${rest}.`, { offer: 'Reverse the rest' })
      return { label, sentence: `Reversed in part, for ${rest}: ${past.sentence}`.slice(0, 2000) }
    }, force)
  },
)
