import type { Character } from '@shared/model'
import { isHidingPlace, walk, walkPresent } from './tree'

export interface HiddenStack {
  placeId: string
  stackId: string
  quantity: number
}

export function hiddenStacks(character: Character): HiddenStack[] {
  const hidden: HiddenStack[] = []
  walkPresent(character.items, (item, around) => {
    const place = around.findLast(isHidingPlace)
    if (place) hidden.push({ placeId: place.id, stackId: item.id, quantity: item.quantity })
  })
  return hidden
}

/** Says whether anything entered or left a hiding place. `familyOf` gives one key to stacks that were split or merged. */
export function hiddenLoadChanged(
  before: HiddenStack[],
  after: HiddenStack[],
  familyOf: (id: string) => string,
): boolean {
  const balance = new Map<string, number>()
  const add = (stack: HiddenStack, sign: number) => {
    const key = JSON.stringify([stack.placeId, familyOf(stack.stackId)])
    balance.set(key, (balance.get(key) ?? 0) + sign * stack.quantity)
  }
  for (const stack of before) add(stack, -1)
  for (const stack of after) add(stack, 1)
  return [...balance.values()].some((difference) => difference !== 0)
}

/** Takes away all of a character's improvised points, remembering them in case the GM calls the change trivial. */
export function lapseImprovised(character: Character): void {
  walk(character.items, ({ container }) => {
    if (!container?.improvised) return
    container.lapsed = container.improvised
    container.improvised = 0
  })
}
