import { idRef } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { stackName } from '@shared/words'
import { z } from 'zod'
import { coins, OUTSIDE, pay, purseName, purseOf } from '../actions/purses'
import { headsOf } from '../rules/groups'
import { repairCostOf } from '../rules/trade'
import { isCharacter } from '../rules/tree'
import { change } from './define'

/** Mends a stack at its bearer's or owner's cost. The party's purse steps in for a member who cannot pay. */
export const repair = change(z.strictObject({ id: idRef }), (work, { id }) => {
  const { item, holder } = work.locate(id)
  if (!item.condition) throw new Refusal(`${item.name} is not damaged.`)
  const cost = repairCostOf(work.read.game, item)
  const person = isCharacter(holder) ? holder : item.owner === undefined ? undefined : work.character(item.owner)
  const payer = person && (!person.party || person.purse >= (cost ?? 0)) ? person.id : undefined
  const canPay = cost !== undefined && purseOf(work, payer) >= cost && headsOf(holder) === 1
  if (!canPay && !work.forced) {
    const why =
      cost === undefined ? `${item.name} has no price.` : `Nobody can pay the ${coins(work, cost)} that it costs.`
    throw new Refusal(why, { offer: 'Repair it for nothing' })
  }
  if (canPay) pay(work, payer, OUTSIDE, cost)
  const what = stackName(item.name, item.quantity)
  item.condition = undefined
  return {
    label: `Repair ${what}`,
    sentence: `Repaired ${what} of ${holder.name}${canPay ? `; ${purseName(work, payer)} paid ${coins(work, cost)}` : ''}.`,
  }
})
