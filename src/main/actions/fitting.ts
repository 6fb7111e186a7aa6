// Fitting attachments and taking them off, for every operation that does.
import { LIMITS } from '@shared/limits'
import { newHolder, type Character, type Container, type Item, type Trait, type Vehicle } from '@shared/model'
import { isSame } from '@shared/model/compact'
import { newId } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { isItem, panelsOf } from '../rules/tree'
import { gone } from '../store/reader'
import type { Workspace } from '../store/workspace'

export type Host = Item | Vehicle

export const hostOf = (work: Workspace, id: string): Host =>
  work.read.holderRow(id) ? work.vehicle(id) : work.locate(id).item

/** One of a stack, split off if need be, so that it can be changed alone. */
export function oneOf(work: Workspace, item: Item): Item {
  if (item.quantity === 0) throw new Refusal(`There is no ${item.name} left.`)
  return item.quantity > 1 ? work.split(item.id, 1) : item
}

function checkFit(part: Item, host: Host): void {
  const kind = isItem(host) ? 'item' : 'vehicle'
  if (part.attachesTo === 'character') throw new Refusal(`${part.name} is a trait. Give it to a character.`)
  if ((part.attachesTo ?? kind) !== kind)
    throw new Refusal(`${part.name} is made for ${kind === 'item' ? 'a vehicle' : 'an item'}, not for ${host.name}.`)
  if (part.attachments.length > 0) throw new Refusal(`Take the attachments off ${part.name} first.`)
  if (part.contents.length > 0) throw new Refusal(`Empty ${part.name} first.`)
  if (part.container?.fixed || (isItem(host) && host.container?.fixed))
    throw new Refusal('That is part of its character.')
  if (host.attachments.length >= LIMITS.effects)
    throw new Refusal(`${host.name} takes at most ${LIMITS.effects} attachments.`)
}

/** The room that a part, such as a built-in holster, gives a host that has none. One that foils a search also hides. */
export function roomFrom({ container, effects }: Pick<Item, 'container' | 'effects'>): Container | undefined {
  const hides = container?.concealment === undefined && effects.some(({ target }) => target === 'searchSetback')
  return container && { ...structuredClone(container), ...(hides && { concealment: 2 * (container.largest ?? 1) }) }
}

/** Fits one loose part, and returns the host that it is on: of a stack, one is split off. */
export function fit(work: Workspace, part: Item, stack: Host): Host {
  checkFit(part, stack)
  const host = isItem(stack) ? oneOf(work, stack) : stack
  const id = newId()
  host.attachments.push({
    ...part,
    id,
    quantity: 1,
    state: 'carried',
    pinned: false,
    seizedAs: undefined,
    cameFrom: [],
    job: undefined,
  })
  if (isItem(host) && !part.gmOnly && !part.face) host.container ??= roomFrom(part)
  if (!isItem(host) && part.panel) {
    const panel = newHolder('panel', { name: part.name, gmOnly: part.gmOnly, ...part.panel, builtBy: id })
    work.addHolder({ ...panel, parent: host.id })
  }
  return host
}

/** Takes a part off and returns it, with the panel that it built gone and that panel's gear in the hold. */
export function takeOff(work: Workspace, host: Host, partId: string): Item {
  const [part] = host.attachments.filter(({ id }) => id === partId)
  if (!part) throw gone('attachment')
  host.attachments = host.attachments.filter((other) => other !== part)
  if (isItem(host) && part.container && isSame(host.container, roomFrom(part))) {
    for (const { id } of [...host.contents]) work.move(id, work.locate(host.id).parent.id, { unseen: true })
    host.container = undefined
  }
  const panel = isItem(host) ? undefined : panelsOf(host).find(({ builtBy }) => builtBy === partId)
  if (panel) {
    for (const { id } of [...panel.items]) work.move(id, host.id, { unseen: true })
    for (const stowaway of [...panel.carries]) work.setCarrier(stowaway, host.id)
    work.removeHolder(panel.id)
  }
  return {
    ...part,
    gmOnly: part.gmOnly || panel?.gmOnly === true,
    quantity: 1,
    id: work.isTaken(part.id) ? newId() : part.id,
  }
}

/** A trait that the character has already gains the ranks. */
export function giveTrait(
  character: Character,
  { name, effects, description }: Pick<Trait, 'name' | 'effects' | 'description'>,
  ranks: number,
): void {
  const known = character.traits.find((trait) => trait.name === name && isSame(trait.effects, effects))
  if ((known?.ranks ?? 0) + ranks > LIMITS.characteristic)
    throw new Refusal(`A trait has at most ${LIMITS.characteristic} ranks.`)
  if (known) known.ranks += ranks
  else if (character.traits.length >= LIMITS.traits)
    throw new Refusal(`A character has at most ${LIMITS.traits} traits.`)
  else character.traits.push({ name, ranks, effects: structuredClone(effects), description })
}
