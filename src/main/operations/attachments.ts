import { idRef, newId } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import { switchedEffects } from '../rules/effects'
import { refuseGroup } from '../rules/groups'
import { isItem } from '../rules/tree'
import { fit, hostOf, oneOf, takeOff } from '../actions/fitting'
import { gone } from '../store/reader'
import type { Workspace } from '../store/workspace'
import { change } from './define'
import { idList } from './selection'
import { things, worded } from './wording'

/** Fits one of each stack. It returns the host's id. */
export function fitOwned(work: Workspace, { ids, hostId }: { ids: string[]; hostId: string }) {
  if (ids.includes(hostId)) throw new Refusal('Nothing can be fitted to itself.')
  let host = hostOf(work, hostId)
  const parts = ids.map((id) => {
    const [from, to] = [id, hostId].map((one) => work.holder(work.read.holderIdOf(one) ?? one))
    if (from && to && from !== to) [from, to].forEach(refuseGroup)
    const part = work.removeItem(oneOf(work, work.locate(id).item).id)
    host = fit(work, part, host)
    return part
  })
  return { ...worded('Fit', 'Fitted', `${things(parts)} to ${host.name}`), value: [host.id] }
}

export const fitAttachments = change(z.strictObject({ ids: idList, hostId: idRef }), fitOwned)

const partSchema = z.strictObject({ hostId: idRef, id: idRef })

/** It lands beside its host, or in the hold. Of a stack of hosts, one loses it. */
export const removeAttachment = change(partSchema, (work, { hostId, id }) => {
  const stack = hostOf(work, hostId)
  const host = isItem(stack) ? oneOf(work, stack) : stack
  const part = takeOff(work, host, id)
  // Only the host may have kept it secret.
  if (isItem(host) && (host.gmOnly || host.face)) part.gmOnly = true
  const landed = work.add(part, isItem(host) ? work.locate(host.id).parent.id : host.id, { merge: true })
  return { ...worded('Take', 'Took', `${part.name} off ${host.name}`), value: landed.id }
})

export const revealAttachment = change(partSchema, (work, { hostId, id }) => {
  const host = hostOf(work, hostId)
  const part = host.attachments.find((one) => one.id === id)
  if (!part) throw gone('attachment')
  // Under its old id it would be the secret that the log remembers.
  Object.assign(part, { id: newId(), gmOnly: false, face: undefined })
  for (const panel of isItem(host) ? [] : host.carries)
    if ('builtBy' in panel && panel.builtBy === id) panel.builtBy = part.id
  return worded('Reveal', 'Revealed', `${part.name} on ${host.name}`)
})

/** Powers gear up or down. */
export const switchItem = change(z.strictObject({ id: idRef }), (work, { id }) => {
  const { item } = work.locate(id)
  const effects = switchedEffects(item)
  if (effects.length === 0) throw new Refusal(`${item.name} has nothing to switch.`)
  for (const effect of effects) Object.assign(effect, { off: !effect.off, powered: true })
  return worded('Switch', 'Switched', `${effects.every(({ off }) => off) ? 'off' : 'on'} ${item.name}`)
})
