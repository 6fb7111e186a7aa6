// What a character has handed to other members. They know what it was, though not where the other keeps it.
import type { Item } from '@shared/model'
import { isMember } from '../rules/ownership'
import type { Reader } from '../store/reader'
import { borrowersOf, openStacks } from './holdings'

/** How many of a stack left this character's hands and are still theirs. With `session`, only those that did so then count. */
export function handedOverBy({ owner, cameFrom, quantity }: Item, id: string, session?: string): number {
  const ways = cameFrom.filter((way) => way.holder === id && way.session === (session ?? way.session))
  const handed = ways.reduce((sum, way) => sum + way.quantity, 0)
  return (owner ?? id) === id ? Math.min(handed, quantity) : 0
}

/** Each stack is a copy that has only the lent part of its quantity. */
export function lentToMembers(truth: Reader, ownerId: string, session?: string): Item[] {
  const bearers = truth
    .sharedScene(borrowersOf(truth, ownerId))
    .holders.filter((one) => one.id !== ownerId && isMember(one))
  return bearers
    .flatMap(({ items }) => openStacks(items))
    .map((stack) => ({ ...stack, quantity: handedOverBy(stack, ownerId, session) }))
    .filter(({ quantity }) => quantity > 0)
}
