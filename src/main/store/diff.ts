import type { Item } from '@shared/model'
import { isAsStored } from '@shared/model/compact'
import { holderFrom, holderRow, itemRow, sameRow, storedItem } from './rows'
import type { Row, Write } from './tables'
import type { Workspace } from './workspace'

const SMALLEST_GAP = 1e-6

/**
 * Positions for a list of neighbours. Those that have one keep it and the rest go between,
 * so that a move rewrites one row however long the list.
 */
function fillPositions(kept: readonly (number | undefined)[]): number[] {
  const positions: number[] = []
  for (let start = 0; start < kept.length;) {
    let end = start
    while (end < kept.length && kept[end] === undefined) end++
    const missing = end - start
    const next = kept[end]
    const low = positions.at(-1) ?? (next === undefined ? 0 : next - missing - 1)
    const gap = next === undefined ? 1 : (next - low) / (missing + 1)
    if (gap < SMALLEST_GAP) return kept.map((_, index) => index + 1)
    for (let step = 1; step <= missing; step++) positions.push(low + gap * step)
    if (next !== undefined) positions.push(next)
    start = end + 1
  }
  return positions
}

/** The rows that differ between what a workspace loaded and what it holds now. */
export function writesOf(work: Workspace): Write[] {
  const { read, scene } = work
  const writes: Write[] = []
  const oldHolders = new Set(work.loadedIds)
  const oldItems = new Map<string, Row<'items'>>()
  for (const id of work.loadedIds) for (const row of read.itemRows(id)) oldItems.set(row.id, row)

  const addItems = (items: readonly Item[], holderId: string, containerId: string | null) => {
    const positions = fillPositions(
      items.map(({ id }) => (work.displaced.has(id) ? undefined : oldItems.get(id)?.position)),
    )
    items.forEach((item, index) => {
      const position = positions[index] ?? index
      const old = oldItems.get(item.id)
      const unmoved = old?.holderId === holderId && old.containerId === containerId && old.position === position
      if (!unmoved || !isAsStored(item, storedItem(old))) {
        writes.push({ table: 'items', id: item.id, row: itemRow(item, holderId, containerId, position) })
      }
      oldItems.delete(item.id)
      if (item.contents.length > 0) addItems(item.contents, holderId, item.id)
    })
  }

  let lastPosition: number | undefined
  const nextPosition = () => (lastPosition = (lastPosition ?? read.rows.last('holders')?.position ?? 0) + 1)
  for (const holder of scene.holders) {
    const old = read.holderRow(holder.id)
    const row = holderRow(holder, old?.position ?? work.holderPositions.get(holder.id) ?? nextPosition())
    const isSameHolder = old && (sameRow(old, row) || sameRow(holderRow(holderFrom(old), old.position), row))
    if (!isSameHolder) writes.push({ table: 'holders', id: holder.id, row })
    oldHolders.delete(holder.id)
    addItems(holder.items, holder.id, null)
  }
  for (const id of oldItems.keys()) writes.push({ table: 'items', id, row: null })
  for (const id of oldHolders) writes.push({ table: 'holders', id, row: null })

  for (const write of work.writes.values()) {
    const old = read.rows.one(write.table, write.id)
    if (old && write.row ? !sameRow(old, write.row) : old || write.row) writes.push(write)
  }
  return writes
}
