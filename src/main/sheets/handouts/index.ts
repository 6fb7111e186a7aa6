import { Refusal } from '@shared/refusal'
import type { Store } from '../../store/store'
import { packetOf, type Packet } from '../packet'
import type { PacketRequest } from '../request'
import { htmlOf } from './html'
import { chatParts } from './markdown'

export interface Handout {
  name: string
  packet: Packet
  html: string
  /** The messages for a chat. */
  chat: string[]
}

/** Each member's own sheet, from the very packet that their PDF is made of. */
export function handoutsOf(store: Store, request: Pick<PacketRequest, 'session' | 'paper' | 'only'>): Handout[] {
  const members = store
    .reader({ session: request.session, players: {} })
    .roster()
    .filter(({ id, party }) => party && (request.only ?? id) === id)
  if (members.length === 0) throw new Refusal('There is nobody in the party to hand anything to.')
  return members.flatMap(({ id, name }) => {
    const packet = packetOf(store, { ...request, kinds: ['loadout'], only: id, gm: false })
    return packet.sheets.flatMap((sheet) =>
      sheet.kind === 'holder' ? { name, packet, html: htmlOf(packet, sheet), chat: chatParts(packet, sheet) } : [],
    )
  })
}
