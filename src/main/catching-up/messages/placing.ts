// Puts what a message adds or rearranges in its place on a holder: in a stack, in a container, or worn.
import { LIMITS } from '@shared/limits'
import type { Holder, Item } from '@shared/model'
import { formatNumber } from '@shared/words'
import { addCopies } from '../../actions/gear'
import { iconOf } from '../../icons/choose'
import { isGarment } from '../../matching/name-patterns'
import { kindOf } from '../../rules/gear-kind'
import { canBeWornIn, isCharacter, isCyberware } from '../../rules/tree'
import { canGrow, grow, handOver, takeFrom } from '../gear-changes'
import { isSupply, shownName, totalOf } from '../holdings'
import type { Chosen } from './choosing'
import type { Step } from './context'
import type { Held } from './gear-names'

export const withCount = (verb: string, quantity: number): string =>
  quantity === 1 ? verb : `${verb} ${formatNumber(quantity)}`

export const shift = (before: number, change: number): string =>
  `${formatNumber(before)} → ${formatNumber(before + change)}`

export function rowFor({ context }: Step, { name, stacks, entry, like }: Chosen) {
  const model = stacks.find(({ face }) => !face) ?? entry ?? like ?? context.itemCalled(name)
  return { name, icon: iconOf(model) }
}

/** Adds new units to a holder: to a stack that they have, or else as a copy of the entry. */
export function addUnits({ statement, context, phrase }: Step, chosen: Chosen, quantity: number, holder: Holder): void {
  const { name, entry, stacks } = chosen
  const { work, names, itemCalled } = context
  const place = statement.place ? names.container(holder, statement.place) : undefined
  const isThere = (stack: Item) =>
    (!place || work.locate(stack.id).parent === place) && (stack.owner ?? statement.actor) === statement.actor
  const stack = stacks.find((one) => canGrow(one) && isThere(one) && work.locate(one.id).holder === holder)
  if (stack && !statement.isWorn) return void grow(work, stack, quantity)
  const like = stacks.find(({ face }) => !face) ?? chosen.like
  const blank = {
    contents: [],
    attachments: [],
    notes: undefined,
    condition: undefined,
    job: undefined,
    seizedAs: undefined,
  }
  const words = /\bdoses? of\b/i.test(phrase) ? 'drug dose' : undefined
  const model: Item = entry
    ? { ...entry, entry: entry.id }
    : like
      ? { ...like, ...blank }
      : itemCalled(name, { quantity, words })
  const isOnBody = isCharacter(holder) && !place
  const isWorn = statement.isWorn
    ? !isSupply(model) && kindOf(model) !== 'weapon'
    : (statement.kind === 'have' && (model.armor || isGarment(model))) || model.thresholdBonus > 0
  const hasLike = holder.items.some(
    (item) => item.state === 'worn' && (item.name === model.name || (item.armor && model.armor)),
  )
  const state =
    isOnBody && isCyberware(model) && statement.verb !== 'find'
      ? 'implanted'
      : isOnBody && isWorn && quantity === 1 && (statement.isWorn || !hasLike)
        ? 'worn'
        : 'carried'
  const owner = [holder, work.holder(statement.actor ?? holder.id)].find(isCharacter)?.id
  const count = model.container ? Math.min(quantity, LIMITS.containersAtOnce) : quantity
  addCopies(work, { ...model, state, owner }, (place ?? holder).id, count)
}

/** Moves stacks to another of the holder's own places, or puts one on. */
export function rearrange(step: Step, held: Held, quantity: number, holder: Holder): void {
  const { work, names } = step.context
  const { place: name, isWorn } = step.statement
  const place = name ? names.container(holder, name) : undefined
  const isThere = (stack: Item) =>
    place
      ? stack === place || work.locate(stack.id).around.includes(place) || work.locate(place.id).around.includes(stack)
      : !isWorn || stack.state !== 'carried' || kindOf(stack) === 'weapon' || isSupply(stack)
  const outside = held.stacks.filter((stack) => !isThere(stack) && stack.state !== 'implanted')
  const missing = Math.min(
    totalOf(outside),
    quantity - (step.statement.kind === 'have' ? totalOf(held.stacks.filter(isThere)) : 0),
  )
  const row = rowFor(step, held)
  if (missing <= 0) return step.remark({ ...row, detail: formatNumber(totalOf(held.stacks)) }, 'agreed')
  if (
    step.offer(
      { ...row, detail: step.phrase },
      place ? `${withCount('Put', missing)} in ${shownName(place)}` : 'Wear',
    ) !== 'yes'
  )
    return
  takeFrom(outside, place ? missing : 1, (stack, share) => {
    if (place) return void handOver(work, stack, share, place.id)
    const isOut = canBeWornIn(work.locate(stack.id).around) && stack.quantity === 1
    ;(isOut ? stack : work.move(stack.id, holder.id, { quantity: 1 })).state = 'worn'
  })
}
