// Every operation that fits an attachment or takes one off does it with these functions.
import { GEAR_KINDS } from '@shared/board'
import { LIMITS } from '@shared/limits'
import { newHolder, type Character, type Container, type Item, type Vehicle } from '@shared/model'
import { isSame } from '@shared/model/compact'
import { newId } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { counted } from '@shared/words'
import { kindOf } from '../rules/gear-kind'
import { hardPointsOf } from '../rules/statistics'
import { isItem, panelsOf } from '../rules/tree'
import { gone } from '../store/reader'
import type { Workspace } from '../store/workspace'
import { partOf, spill } from './gear'

export type Host = Item | Vehicle

export const hostOf = (work: Workspace, id: string): Host =>
  work.read.holderRow(id) ? work.vehicle(id) : work.locate(id).item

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

/** What is likely a slip, such as a blaster module on a stim, is fitted only if the GM says so. */
function questionFit(part: Item, host: Item): void {
  const kind = kindOf(host)
  const suits = part.suits ? kind === part.suits : !['supply', 'ammunition', 'attachment'].includes(kind)
  const madeFor = part.suits ? GEAR_KINDS[part.suits].toLowerCase() : 'other things'
  if (!suits)
    throw new Refusal(`${part.name} is made for ${madeFor}, not for ${host.name}.`, { offer: 'Fit it anyway' })
  const [before, after] = [host, { ...host, attachments: [...host.attachments, part] }].map(hardPointsOf)
  if (after && after.used > after.total && after.used > (before?.used ?? 0)) {
    const message = `${host.name} has ${counted(after.total, 'hard point')}, and its attachments would take ${after.used}.`
    throw new Refusal(message, { offer: 'Fit it anyway' })
  }
}

/** A part such as a built-in holster makes its host a container. If it hinders a search, that is a hiding place. */
export function roomFrom({ container, effects }: Pick<Item, 'container' | 'effects'>): Container | undefined {
  const hides = container?.concealment === undefined && effects.some(({ target }) => target === 'searchSetback')
  return container && { ...structuredClone(container), ...(hides && { concealment: 2 * (container.largest ?? 1) }) }
}

/** Fits one loose part, and returns its host. If the host is a stack, one unit is split off to take the part. */
export function fit(work: Workspace, part: Item, stack: Host): Host {
  checkFit(part, stack)
  if (isItem(stack) && !work.forced && work.reverses === undefined) questionFit(part, stack)
  const host = isItem(stack) ? partOf(work, stack, 1) : stack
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

/** Takes a part off and returns it. A panel that it built is removed, and the panel's gear goes into the hold. */
export function takeOff(work: Workspace, host: Host, partId: string): Item {
  const [part] = host.attachments.filter(({ id }) => id === partId)
  if (!part) throw gone('attachment')
  host.attachments = host.attachments.filter((other) => other !== part)
  if (isItem(host) && part.container && isSame(host.container, roomFrom(part))) {
    spill(work, host)
    host.container = undefined
  }
  const panel = isItem(host) ? undefined : panelsOf(host).find(({ builtBy }) => builtBy === partId)
  if (panel) {
    for (const { id } of [...panel.items]) work.move(id, host.id)
    for (const stowaway of [...panel.carries]) work.setCarrier(stowaway, host.id)
    work.removeHolder(panel.id)
  }
  return {
    ...part,
    // Its host or its panel may have been all that kept it secret.
    gmOnly: part.gmOnly || (isItem(host) ? host.gmOnly || host.face !== undefined : panel?.gmOnly === true),
    quantity: 1,
    id: work.isTaken(part.id) ? newId() : part.id,
  }
}

/** Gives a trait from the catalogue, as secret as its entry is. One that the character has already gains the ranks. */
export function giveTrait(
  character: Character,
  { name, effects, description, gmOnly, face }: Item,
  ranks: number,
): void {
  const given = structuredClone({ name, effects, gmOnly: gmOnly || undefined, face })
  const known = character.traits.find((trait) => isSame(trait, { ...trait, ...given }))
  if ((known?.ranks ?? 0) + ranks > LIMITS.characteristic)
    throw new Refusal(`A trait has at most ${LIMITS.characteristic} ranks.`)
  if (known) known.ranks += ranks
  else if (character.traits.length >= LIMITS.traits)
    throw new Refusal(`A character has at most ${LIMITS.traits} traits.`)
  else character.traits.push({ ...given, ranks, description })
}

/** Takes a part off one of a stack of hosts, and puts it beside that host or in its hold. */
export function takeOffAndStow(work: Workspace, stack: Host, partId: string): { host: Host; part: Item } {
  const at = stack.attachments.findIndex(({ id }) => id === partId)
  const host = isItem(stack) ? partOf(work, stack, 1) : stack
  const part = takeOff(work, host, host.attachments[at]?.id ?? partId)
  return { host, part: work.add(part, isItem(host) ? work.locate(host.id).parent.id : host.id) }
}

/** Fits one of a stack that lies somewhere. What only its place kept secret stays so, unless it goes `inTheOpen`. */
export function fitFrom(work: Workspace, stack: Item, host: Host, { inTheOpen = false } = {}): Host {
  const wasSecret = work.isSecretIn(work.locate(stack.id).parent.id)
  const part = work.removeItem(partOf(work, stack, 1).id)
  const staysSecret = work.isSecretIn(isItem(host) ? work.locate(host.id).parent.id : host.id)
  return fit(work, { ...part, gmOnly: part.gmOnly || (wasSecret && !staysSecret && !inTheOpen) }, host)
}
