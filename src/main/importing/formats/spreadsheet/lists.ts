import type { Parsed } from '../../reading/parsed'

/** A row of a gear list is known by its name within its list: two games' lists may each have a Flak Vest. */
export const listKey = (list: string, name: string, sort = 'list'): string =>
  `${sort}:${list.replaceAll('/', ' ')}/${name}`

function partsOf(key: string, sort: string): { list: string; name: string } | undefined {
  const slash = key.indexOf('/')
  return slash > 0 && key.startsWith(`${sort}:`) ? { list: key.slice(0, slash), name: key.slice(slash) } : undefined
}

/** A list under a new name, as "Gear (1).csv" or pasted rows, is the known list that has most of its names. */
export function underKnownLists<Row extends Parsed<unknown>>(
  rows: Row[],
  knownKeys: Iterable<string>,
  sort = 'list',
): Row[] {
  const incoming = Map.groupBy(
    rows.flatMap(({ key }) => partsOf(key, sort) ?? []),
    ({ list }) => list,
  )
  if (incoming.size === 0) return rows
  const known = Map.groupBy(
    [...knownKeys].flatMap((key) => partsOf(key, sort) ?? []),
    ({ name }) => name,
  )
  const renamed = new Map<string, string>()
  for (const [list, names] of incoming) {
    const shared = Map.groupBy(
      names.flatMap(({ name }) => known.get(name) ?? []),
      (earlier) => earlier.list,
    )
    const [likest] = [...shared].sort(([, one], [, other]) => other.length - one.length)
    if (likest && !shared.has(list) && likest[1].length >= names.length / 2) renamed.set(list, likest[0])
  }
  return rows.map((row) => {
    const { list = '', name } = partsOf(row.key, sort) ?? {}
    return renamed.has(list) ? { ...row, key: `${renamed.get(list)}${name}` } : row
  })
}
