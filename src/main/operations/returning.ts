import { Refusal } from '@shared/refusal'
import { counted, listed } from '@shared/words'
import { z } from 'zod'
import { canBeWornIn, isCharacter } from '../rules/tree'
import { positionOfSession } from '../store/lookups'
import type { Reader } from '../store/reader'
import { linksOf, storedItem } from '../store/rows'
import type { Row } from '../store/tables'
import type { Workspace } from '../store/workspace'
import { giveBackAboard } from './checkpoints/held-things'
import { change, query } from './define'
import { idList } from './selection'
import { things, worded } from './wording'

/** The game sessions in which some of a stack was put away. */
const whenPutAway = (row: Row<'items'>) => (row.quantity > 0 ? linksOf(row).cameFrom.map(({ session }) => session) : [])

/** Whether a stack lies in a container that only the GM knows of. */
function isInSecret(read: Reader, { containerId }: Row<'items'>): boolean {
  const container = containerId === null ? undefined : read.rows.one('items', containerId)
  return container !== undefined && (storedItem(container).gmOnly || isInSecret(read, container))
}

/** What the party can fetch of all that was put away. */
function allPutAway(read: Reader): Row<'items'>[] {
  const secret = new Set(read.roster().flatMap(({ id, gmOnly }) => (gmOnly ? id : [])))
  return (
    read
      .roster()
      // What is confiscated comes back only when the GM picks it out.
      .filter(({ role }) => role !== 'locker')
      .filter(
        ({ id, kind, ours, parentId = '' }) => ours && !secret.has(id) && !(kind === 'panel' && secret.has(parentId)),
      )
      .flatMap(({ id }) => read.itemRows(id))
      .filter((row) => whenPutAway(row).length > 0 && !isInSecret(read, row))
  )
}

/** The part of that which is from the latest game session in which anything was put away. */
function lastPutAway(read: Reader, rows = allPutAway(read)): Row<'items'>[] {
  const begun = (session: string) => positionOfSession(read, session)
  const [latest = ''] = [...new Set(rows.flatMap(whenPutAway))].sort((one, other) => begun(other) - begun(one))
  return rows.filter((row) => whenPutAway(row).includes(latest))
}

const MOST_NAMED = 15

/** How many stacks would be returned, with a line for each of the first few. */
export const awayFromOwners = query(z.null(), (read) => {
  const rows = lastPutAway(read)
  const lines = rows
    .slice(0, MOST_NAMED)
    .map((row) => `${storedItem(row).name}, from ${read.holderRow(row.holderId)?.name}`)
  return { count: rows.length, lines: rows.length > MOST_NAMED ? [...lines, '…'] : lines }
})

/** Gives the container that a stack came from, if its owner still has that, and otherwise the owner. */
function homeOf(work: Workspace, holderId: string, placeId: string | undefined): string {
  if (placeId === undefined || !work.read.rows.one('items', placeId)) return holderId
  const { item, holder } = work.locate(placeId)
  return holder.id === holderId && item.container && item.quantity > 0 ? placeId : holderId
}

/** Without `isToOwner`, a borrower gets back what they put away. It returns what has moved, and from whom. */
export function returnStacks(work: Workspace, ids: readonly string[], isToOwner = true) {
  // Containers go first, so that what came out of them finds them there.
  const isLoose = (id: string) => Number(!work.locate(id).item.container)
  const inOrder = [...new Set(ids)].sort((one, other) => isLoose(one) - isLoose(other))
  return inOrder.flatMap((id) => {
    // It may have just gone with its container, to someone whose it is not.
    const { item, holder } = work.locate(id)
    const { name, quantity: whole, owner, cameFrom } = item
    const aboard = giveBackAboard(work, item)
    if (aboard) return { name, quantity: whole, id: aboard.id, holder }
    const known = cameFrom.filter((way) => !isToOwner || way.holder === (owner ?? way.holder))
    const ways =
      owner === undefined
        ? known
        : [...known, { holder: owner, quantity: item.quantity, place: undefined, worn: undefined }]
    let left = item.state === 'implanted' ? 0 : item.quantity
    item.cameFrom = []
    return ways.flatMap((way) => {
      const quantity = Math.min(left, way.quantity)
      if (quantity === 0 || way.holder === holder.id) return []
      left -= quantity
      const to = homeOf(work, way.holder, way.place)
      const wears = way.worn && quantity === 1 && canBeWornIn(work.place(to).around)
      const landed = work.move(item.id, to, { quantity, merge: !wears, inTheOpen: true })
      if (wears) landed.state = 'worn'
      return { name: item.name, quantity, id: landed.id, holder }
    })
  })
}

/** Without `ids`, it returns what was last put away. */
export const returnToOwners = change(z.strictObject({ ids: idList.optional() }), (work, { ids: chosen }) => {
  const putAway = chosen ? [] : allPutAway(work.read)
  const ids = chosen ?? lastPutAway(work.read, putAway).map(({ id }) => id)
  const returned = returnStacks(work, ids, chosen !== undefined)
  if (returned.length === 0) throw new Refusal('Nothing there is away from its owner.')
  const wording = worded(
    'Return',
    'Returned',
    `${things(returned)} to ${returned.length > 1 ? 'their owners' : 'its owner'}`,
  )
  // The GM may have meant one of these as a gift, and would not see it among the rest.
  const borrowed = chosen ? [] : returned.filter(({ holder }) => isCharacter(holder))
  const borrowers = listed([...new Set(borrowed.map(({ holder }) => holder.name))])
  const isMixed = borrowed.length > 0 && borrowed.length < returned.length
  const earlier = putAway.length - ids.length
  const sentences = [
    wording.sentence,
    isMixed && `That took ${things(borrowed)} back from ${borrowers}.`,
    earlier > 0 && `It left ${counted(earlier, 'stack')} from earlier game sessions.`,
  ]
  return { ...wording, sentence: sentences.filter(Boolean).join(' '), value: returned.map(({ id }) => id) }
})
