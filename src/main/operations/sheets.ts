import { idRef } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { packetRequestSchema, pageSchema, type PacketRequest } from '../sheets/request'
import { longTask, type Context } from './define'

/** The packet, and what the GM should know before handing it out. */
export const previewPacket = longTask(packetRequestSchema, async (context: Context, request) => {
  const { alteredPenalties, packetOf } = await import('../sheets/packet')
  const { store } = context
  return store.reading(() => {
    const packet = packetOf(store, request)
    return { packet, warnings: alteredPenalties(store.reader({ session: request.session }), packet) }
  })
})

export async function packetToPrint(context: Context, request: PacketRequest) {
  const { packet } = await previewPacket(context, request)
  if (packet.sheets.length > 0) return packet
  const wantsSecrets = !request.gm && request.kinds.includes('checkpoint')
  throw new Refusal(
    `There is nothing to print${wantsSecrets ? ': checkpoint sheets come only in the GM’s version' : ' of that kind'}.`,
  )
}

export const makeHandouts = longTask(
  pageSchema.extend({ only: idRef.optional() }),
  async ({ store }: Context, request) => {
    const { handoutsOf } = await import('../sheets/handouts')
    return store.reading(() => handoutsOf(store, request))
  },
)
