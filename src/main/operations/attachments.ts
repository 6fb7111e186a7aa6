import { idRef, newId } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import { switchedEffects } from '../rules/effects'
import { isItem } from '../rules/tree'
import { fitFrom, hostOf, takeOffAndStow } from '../actions/fitting'
import { gone } from '../store/reader'
import type { Workspace } from '../store/workspace'
import { change } from './define'
import { idList } from './selection'
import { things, worded } from './wording'

/** Fits one unit of each stack to a host, and returns the host's id. */
export function fitOwned(work: Workspace, { ids, hostId }: { ids: string[]; hostId: string }) {
  if (ids.includes(hostId)) throw new Refusal('Nothing can be fitted to itself.')
  let host = hostOf(work, hostId)
  const parts = [...new Set(ids)].map((id) => work.locate(id).item)
  for (const part of parts) host = fitFrom(work, part, host, { inTheOpen: true })
  return {
    ...worded('Fit', 'Fitted', `${things(parts.map(({ name }) => ({ name })))} to ${host.name}`),
    value: [host.id],
  }
}

export const fitAttachments = change(z.strictObject({ ids: idList, hostId: idRef }), fitOwned)

const partSchema = z.strictObject({ hostId: idRef, id: idRef })

export const removeAttachment = change(partSchema, (work, { hostId, id }) => {
  const { host, part } = takeOffAndStow(work, hostOf(work, hostId), id)
  return { ...worded('Take', 'Took', `${part.name} off ${host.name}`), value: work.joinLikeStack(part.id).id }
})

export const revealAttachment = change(partSchema, (work, { hostId, id }) => {
  const host = hostOf(work, hostId)
  const part = host.attachments.find((one) => one.id === id)
  if (!part) throw gone('attachment')
  // The part gets a new id, as the log would make it secret again under its old one.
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
