import { changesTo, lineageOf, lastKnown, type LogEntry } from '../store/log'
import type { Store } from '../store/store'
import type { Row } from '../store/tables'

interface StoryEvent extends LogEntry {
  /** The stack after the event; nothing if that was the end of it. */
  then?: { holder: string; quantity: number }
  /** Stacks that some of it went into, which have stories of their own. */
  wentTo: { id: string; name: string }[]
}

interface Story {
  /** Where it was when the log began, if it is older than the log. */
  beginning?: StoryEvent['then']
  events: StoryEvent[]
}

/** Tells who had an item, when, and where it went. It follows the stacks that the item was split from or took in. */
export function storyOf(store: Store, itemId: string): Story {
  const stackOf = (row: Row<'items'> | undefined) =>
    row && { holder: lastKnown(store, 'holders', row.holderId)?.name ?? '', quantity: row.quantity }
  const events = new Map<number, StoryEvent>()
  let beginning: Story['beginning']
  const told = new Set<string>()
  const toTell = [{ id: itemId, until: Infinity }]

  for (const { id, until } of toTell) {
    if (told.has(id)) continue
    told.add(id)
    const lineage = lineageOf(store, id).filter(({ changeId }) => changeId <= until)
    const departures = Map.groupBy(
      lineage.filter(({ fromId }) => fromId === id),
      ({ changeId }) => changeId,
    )
    const touches = changesTo(store, id)
    beginning ??= stackOf(touches.length > 0 ? touches[0]?.before : store.tables.one('items', id))
    for (const { before, after, ...entry } of touches) {
      const onlyShifted =
        before && after && JSON.stringify({ ...before, position: 0 }) === JSON.stringify({ ...after, position: 0 })
      if (entry.id >= until || onlyShifted || events.has(entry.id)) continue
      const wentTo = (departures.get(entry.id) ?? []).flatMap(({ toId }) => {
        // A part that was split off and merged in one move never had a row: it is found where it merged.
        const landedIn = lastKnown(store, 'items', toId)
          ? toId
          : lineageOf(store, toId).find(({ fromId }) => fromId === toId)?.toId
        const landed = landedIn === undefined ? undefined : lastKnown(store, 'items', landedIn)
        return landed && landed.id !== itemId ? [{ id: landed.id, name: landed.name }] : []
      })
      events.set(entry.id, { ...entry, then: stackOf(after), wentTo })
    }
    for (const { fromId, toId, changeId } of lineage) if (toId === id) toTell.push({ id: fromId, until: changeId })
  }
  return { beginning, events: [...events.values()].sort((one, other) => one.id - other.id) }
}
