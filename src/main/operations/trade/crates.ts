import { findingWords } from '@shared/dice'
import { bulkName } from '@shared/game'
import { LIMITS } from '@shared/limits'
import { containerSchema, type Item } from '@shared/model'
import { idRef, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { counted, formatNumber } from '@shared/words'
import { z } from 'zod'
import { wayBack } from '../../actions/came-from'
import { bulkOf } from '../../rules/bulk'
import { encumbranceEach } from '../../rules/effects'
import { crateDifficulty } from '../../rules/trade'
import { isCharacter, isVehicle, walk } from '../../rules/tree'
import { change, query } from '../define'
import { idList, outermost } from '../selection'
import { things, worded } from '../wording'

const couldHide = (item: Item) =>
  item.quantity > 1 && !item.container && !item.stackedContainer && encumbranceEach(item) > 0

/** The stacks that things could be hidden among: those in holds, and a job's goods that wait to be loaded. */
export const crateStacks = query(z.null(), (read) => {
  const { holders } = read.scene(
    read.roster().flatMap(({ id, kind, shop }) => (kind === 'vehicle' || (kind === 'stash' && !shop) ? id : [])),
  )
  return holders.flatMap((holder) =>
    holder.items
      .filter((item) => couldHide(item) && (isVehicle(holder) || (holder.kind === 'stash' && item.job)))
      .map((item) => ({
        id: item.id,
        name: item.name,
        quantity: item.quantity,
        where: holder.name,
        prep: holder.prep,
        finding: findingWords(read.game, crateDifficulty(item.quantity)),
        room:
          read.game.measure === 'encumbrance'
            ? `Encumbrance ${encumbranceEach(item)}`
            : `${bulkName(read.game)} ${formatNumber(bulkOf(item))}`,
      })),
  )
})

/** One unit of the stack becomes a secure place, whose capacity is that unit's Encumbrance. */
export const hideAmong = change(
  z.strictObject({ ids: idList, stackId: idRef, quantity: whole(1, LIMITS.quantity).optional() }),
  (work, { ids, stackId, quantity }) => {
    const { item: stack, holder } = work.locate(stackId)
    if (!couldHide(stack) || isCharacter(holder) || ids.includes(stackId))
      throw new Refusal(`Nothing can be hidden among ${stack.name}: it takes a stack of two or more in a hold.`)
    const among = counted(stack.quantity, stack.name, stack.name)
    const room = {
      capacity: encumbranceEach(stack),
      bulkCapacity: bulkOf(stack),
      concealment: bulkOf(stack),
      difficulty: crateDifficulty(stack.quantity),
    }
    const crate = Object.assign(work.split(stackId, 1), { container: containerSchema.parse(room) })
    const hidden = outermost(work, ids).map((located) => {
      const { item } = located
      walk([item], ({ state, name }) => {
        if (state === 'implanted') throw new Refusal(`${name} is implanted. Take it out first.`)
      })
      const some = ids.length === 1 ? quantity : undefined
      const cameFrom = wayBack(work, located, crate.id, some)
      return work.move(item.id, crate.id, { quantity: some, cameFrom, inTheOpen: true })
    })
    return { ...worded('Hide', 'Hid', `${things(hidden)} among ${among}`), value: hidden.map(({ id }) => id) }
  },
)
