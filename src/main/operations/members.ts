// Members who are away, come back, or leave for good.
import type { Character } from '@shared/model'
import { idRef } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import { coins, pay, purseName } from '../actions/purses'
import { belongsTo, openStacks } from '../catching-up/holdings'
import { groupRefusal, headsOf } from '../rules/groups'
import { isThing } from '../rules/totals'
import { everyItem, isCharacter, walk } from '../rules/tree'
import { partyIn } from '../store/lookups'
import type { Workspace } from '../store/workspace'
import { replaceTraveller } from '../actions/travellers'
import { change } from './define'
import { returnStacks } from './returning'
import { things } from './wording'

function memberOf(work: Workspace, id: string): Character {
  const member = work.character(id)
  if (!member.party) throw new Refusal(`${member.name} is not in the party.`)
  return member
}

/** With `away` false, someone from outside the party joins it, and one who had left rejoins. */
export const setAway = change(z.strictObject({ id: idRef, away: z.boolean() }), (work, { id, away }) => {
  const member = away ? memberOf(work, id) : work.character(id)
  if (headsOf(member) > 1) throw groupRefusal(member)
  if (member.prep) throw new Refusal(`Bring ${member.name} into play first.`)
  const label = `${member.name} ${member.party || member.gone ? `is ${away ? 'away' : 'back'}` : 'joins the party'}`
  Object.assign(member, { party: true, away: away || undefined, gone: undefined, count: undefined })
  return { label, sentence: `${label}.` }
})

function handDown(work: Workspace, member: Character, heirId: string): string {
  const heir = work.holder(heirId)
  if (heir === member || (heir.kind === 'stash' && heir.shop)) throw new Refusal(`The gear cannot go to ${heir.name}.`)
  const owner = isCharacter(heir) ? heir.id : undefined
  const gear = member.items.flatMap((item) => (isThing(item) && item.state !== 'implanted' ? [item] : item.contents))
  for (const { id } of gear) work.move(id, heir.id, { inTheOpen: true })
  for (const item of everyItem(work.loadAll())) {
    if (item.owner === member.id && work.locate(item.id).holder !== member) item.owner = owner
    if (item.cameFrom.length > 0) item.cameFrom = item.cameFrom.filter(({ holder }) => holder !== member.id)
  }
  walk(gear, (item) => (item.owner ??= item.job ? undefined : owner))
  for (const { id } of gear) work.joinLikeStack(id)
  const [purse, money] = ['purse' in heir ? heir.id : undefined, member.purse]
  pay(work, member.id, purse, money)
  const paid = money > 0 ? `, and ${purseName(work, purse)} got ${coins(work, money)}` : ''
  return `; the gear went to ${heir.name}${paid}`
}

/** Nobody walks off with what the other members have lent them. It returns a sentence for the log. */
function returnBorrowed(work: Workspace, member: Character): string {
  const others = partyIn(work.read).filter((id) => id !== member.id)
  const borrowed = openStacks(member.items).filter((stack) => others.some((id) => belongsTo(stack, id)))
  const returned = returnStacks(
    work,
    borrowed.map(({ id }) => id),
  )
  return returned.length > 0 ? ` They gave back ${things(returned)}.` : ''
}

/** Takes a member out of the party and its checkpoints. Without an heir, they keep their gear and money. */
export const leaveParty = change(z.strictObject({ id: idRef, heir: idRef.optional() }), (work, { id, heir }) => {
  const member = memberOf(work, id)
  const borrowed = returnBorrowed(work, member)
  const legacy = heir === undefined ? ', with their gear' : handDown(work, member, heir)
  for (const rider of [member, ...member.carries]) work.setCarrier(rider)
  Object.assign(member, { party: false, away: undefined, gone: true, count: undefined })
  replaceTraveller(work, id, undefined)
  return { label: `${member.name} leaves the party`, sentence: `${member.name} left the party${legacy}.${borrowed}` }
})
