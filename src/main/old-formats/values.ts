// Brings single stored values up to date, in place. They are raw JSON, as today's schemas would refuse or alter them.

export type Raw = Record<string, unknown>

export const isRaw = (value: unknown): value is Raw => typeof value === 'object' && value !== null

/** The objects in a value that should be a list of them. Whatever else is there is left for the schema to refuse. */
export const objectsIn = (list: unknown): Raw[] => (Array.isArray(list) ? list.filter(isRaw) : [])

/** Until format 3, every vehicle and stash that the players could see was treated as the party's. */
export function upgradeVehicleOrStash(fields: Raw): void {
  fields.party ??= fields.gmOnly !== true
}

/** Format 1 tagged these built-in entries as restricted, which defeats them. Its copies are known by having no rarity. */
const RARITY_OF_UNRESTRICTED = new Map<unknown, number>([
  ['builtin:shielded-pouch', 5],
  ['builtin:shielded-case', 6],
  ['builtin:deep-shielded-case', 8],
  ['builtin:shielded-processor', 8],
  ['builtin:forged-papers', 5],
])

export function liftOldRestriction(fields: Raw, entryId: unknown): void {
  const rarity = RARITY_OF_UNRESTRICTED.get(entryId)
  if (
    rarity === undefined ||
    fields.rarity !== undefined ||
    !Array.isArray(fields.tags) ||
    !fields.tags.includes('restricted')
  )
    return
  Object.assign(fields, { rarity, tags: fields.tags.filter((tag) => tag !== 'restricted') })
}

/** Until format 3, an improvised hiding place was known by its category. */
export function upgradeItem(fields: Raw): void {
  const wasImprovised = fields.category === 'Improvised hiding place' && fields.bulk === 0 && fields.weight === 0
  if (wasImprovised && isRaw(fields.container)) fields.container.makeshift = true
}

/** Format 1 took everyone through each stage together, and stored turns that had not begun. */
export function upgradeRun(run: Raw): void {
  const { played, stages, finished } = run
  if (!Array.isArray(played) || !played.flatMap(objectsIn).some(({ passed }) => passed === undefined)) return
  run.played = played.slice(0, objectsIn(stages).length).map((turns, stage) =>
    objectsIn(turns).flatMap((turn) => {
      const passed = turn.passed ?? (finished === true || stage < played.length - 1)
      return turn.begun || passed ? { ...turn, begun: true, passed } : []
    }),
  )
}

/** Format 1 put no mark on what it confiscated. This tells whether these runs put a stack where it lies. */
export function confiscatedIn(runs: readonly Raw[]): (itemId: unknown, holderId: unknown) => boolean {
  const held = runs.flatMap(({ confiscated }) => objectsIn(confiscated)).filter(({ returned }) => !returned)
  const lockers = Map.groupBy(held, ({ itemId }) => itemId)
  return (itemId, holderId) => lockers.get(itemId)?.some(({ lockerId }) => lockerId === holderId) ?? false
}

/** Format 1 kept OggDude's attachments in its import records. This takes them out, and returns them as entries. */
export function takeAttachmentsFrom(record: Raw): Raw[] {
  const things = objectsIn(record.things)
  if (!things.some(({ attachment }) => attachment)) return []
  record.things = things.filter(({ attachment }) => !attachment)
  return things.flatMap(({ id: sourceKey, attachment }) => {
    if (!isRaw(attachment)) return []
    const { name, encumbrance, thresholdBonus, capacity = 0, compartments } = attachment
    const panel = compartments ? { capacity: 25 } : undefined
    const effects = Object.entries({ encumbrance, capacity: Number(capacity) - (panel?.capacity ?? 0) })
      .filter(([, amount]) => amount)
      .map(([target, amount]) => ({ target, amount }))
    const attachesTo = panel || capacity ? 'vehicle' : 'item'
    return { id: String(sourceKey).slice(0, 200), name, sourceKey, attachesTo, effects, thresholdBonus, panel }
  })
}
