/** Units that left a stack: for another stack by a split or a merge, or (`toId` is the same) by being used or traded. */
export interface LineageEntry {
  kind: 'split' | 'merge' | 'use' | 'sale'
  fromId: string
  toId: string
  quantity: number
  /** What the party paid for traded units, in hundredths. It is negative where the party was paid. */
  amount?: number | null
  /** The purse that paid, where each paid for their own. */
  purseId?: string | null
}

/** Gives one id for all the stacks that were split from or merged with one another. */
export function families(lineage: readonly LineageEntry[]): (id: string) => string {
  const parents = new Map<string, string>()
  const familyOf = (id: string): string => {
    for (let parent = parents.get(id); parent; parent = parents.get(id)) id = parent
    return id
  }
  for (const { fromId, toId } of lineage) {
    const [from, to] = [familyOf(fromId), familyOf(toId)]
    if (from !== to) parents.set(to, from)
  }
  return familyOf
}
