import { crc32 } from 'node:zlib'
import { IMPLIED } from '../../../catching-up/holdings'
import { money } from '@shared/model/fields'
import { LIMITS } from '@shared/limits'
import type { HolderKind } from '@shared/model'
import {
  keyCounter,
  plainName,
  quoted,
  type ParsedItem,
  type ParsedSheet,
  type ParsedImport,
} from '../../reading/parsed'
import { exportedRecords, holdingsIn } from './as-exported'
import { moneyIn, takeCount } from './amounts'
import type { SheetRow } from './rows'
import { prefixed } from '../../reading/notices'

const WORN = /^(worn|wearing|equipped|implanted|installed)$/
const CARRIED = /^(carried|carrying|held|(in )?hands?)$/
const ON_BODY =
  /^(on )?(left |right |main |off[- ]?)?(person|self|body|inventory|head|face|neck|shoulders?|torso|back|waist|hip|arms?|wrist|hand|finger|legs?|thigh|feet)$/
const BAG =
  /pack\b|bag\b|belt\b|pouch|pocket|holster|sheath|satchel|coat\b|jacket|vest\b|boots?\b|bandolier|quiver|sling|\bback$|\bcase$|under clothes/
const NOBODY =
  /^(the )?(party|group|team|shared|crew|everyone|all|none|nobody|communal|common|loot|unassigned|unclaimed)(['’]s)?( (loot|gear|stash|inventory|funds?|items|pool))?$/
const SOMEWHERE =
  /^(the |our )?((star|space)?ship|vehicle|speeder|truck|van|car|wagon|cart|boat|cargo|hold|base|home|camp|hideout|stash|storage|locker|vault|bank|armou?ry)(['’]s)?( (hold|bay|cargo|stores?|locker|inventory|storage))?$/
export const isPersonal = (name: string): boolean => !NOBODY.test(plainName(name)) && !SOMEWHERE.test(plainName(name))
/** A boot hides a knife or a holdout pistol, and takes nothing larger. */
const IN_A_BOOT = { concealment: 2.5, bulkCapacity: 2.5 }
const LOOSE = 'Imported gear'

/** "Ada." in one row is the "Ada" of the others, and "worn." is "worn". */
const bareName = (name: string) =>
  plainName(name)
    .normalize('NFKC')
    .replace(/(?<=.)[.:,]$/, '')

const isOnBody = (location: string) => [WORN, CARRIED, ON_BODY].some((words) => words.test(location))

/** Whether a row's location is its keeper and no other place. An owner is a person, and so has no hold. */
const isOnKeeper = ({ holder, owner }: SheetRow, location: string) =>
  isOnBody(location) || (location === 'hold' && (holder !== undefined || !owner))

/** A thing in "jacket" is in its keeper's "Leather jacket", if they have just one such row. */
function spellOutLocations(gear: readonly SheetRow[], keeperOf: (row: SheetRow) => string): void {
  const label = (row: SheetRow, name: string) => `${plainName(keeperOf(row))}/${plainName(name)}`
  const single = gear.filter(({ id, fields }) => !id && (fields.quantity ?? 1) === 1)
  const byNoun = Map.groupBy(single, (row) => label(row, row.fields.name.split(' ').at(-1) ?? ''))
  for (const row of gear) {
    const [only, another] = (!row.id && row.location && byNoun.get(label(row, row.location))) || []
    if (only && !another && only !== row && BAG.test(plainName(row.location ?? ''))) row.location = only.fields.name
  }
}

/** Reads rows that say who has what, and where, into holders and their gear. */
export function readInventory(
  rows: SheetRow[],
  { place: table, holder: fallback, currency }: { place: string; holder?: string; currency?: string },
  parsed: ParsedImport,
): void {
  const holders = new Map<string, string>()
  const holderLabel = keyCounter()
  const itemKey = keyCounter()

  function holderCalled(name: string, kind: HolderKind, row: SheetRow): string {
    const label = plainName(name)
    const bare = bareName(name)
    const known = holders.get(label) ?? holders.get(bare)
    if (known) return known
    const key = `sheet:holder:${label}`
    holders.set(label, key).set(bare, key)
    // One of our exports lists the whole party, so an owner that it does not list is someone else.
    const fields = row.id && kind === 'character' ? { name, party: false } : { name }
    parsed.holders.push({ kind, nameOnly: true, place: row.place, key, fields, notices: [] })
    return key
  }

  const listed = rows.flatMap((row) => {
    const { rowType: kind, place, id, covers, edited, fields, notices } = row
    if (!kind || kind === 'item') return []
    const label = holderLabel(plainName(fields.name))
    const holder = {
      kind,
      place,
      key: `sheet:holder:${id ?? label}`,
      id,
      covers,
      edited,
      fields,
      notices,
      within: undefined as string | undefined,
    }
    holders.set(label, holder.key)
    parsed.holders.push(holder)
    return [{ row, holder }]
  })
  for (const { row, holder } of listed) holder.within = holders.get(plainName(row.holder ?? ''))

  const keeperOf = (row: SheetRow) => row.holder ?? row.owner ?? fallback ?? LOOSE
  const isOwnerless = rows.every((row) => keeperOf(row) === LOOSE)
  const keeperCalled = (name: string, row: SheetRow) =>
    holderCalled(name, name !== LOOSE && isPersonal(name) ? 'character' : 'stash', row)
  const sheets = new Map<string, ParsedSheet>()
  // An older export has no stamp, but the marks of its cells tell it from others nearly as well.
  const stamp =
    holdingsIn(listed[0]?.row.holdingsAsExported)?.stamp ?? crc32(rows.map(({ asExported }) => asExported).join())

  function sheetCalled(key: string, name: string, keeper: string, fields: Partial<ParsedSheet>): ParsedSheet {
    const sheet = sheets.get(key) ?? { key, name, keeper, place: table, ...fields }
    if (!sheets.has(key)) parsed.sheets.push(sheet)
    sheets.set(key, sheet)
    return sheet
  }

  const exportedSheet = (name: string, keeper: string) =>
    sheetCalled(`export:${stamp}:${keeper.replaceAll('/', ' ')}`, name, keeper, { exported: [] })
  const exportedKeys = new Set(listed.flatMap(({ row, holder }) => (row.id ? holder.key : [])))

  /** One of our exports has a sheet for each holder, and any other table one for each owner. */
  function sheetOf(row: SheetRow): ParsedSheet {
    const [carrier, owner] = [keeperOf(row), row.owner ?? keeperOf(row)]
    if (row.id || exportedKeys.has(holders.get(plainName(carrier)) ?? ''))
      return exportedSheet(carrier, keeperCalled(carrier, row))
    const hasPartyPurse = owner === LOOSE || NOBODY.test(plainName(owner))
    return sheetCalled(`sheet:${plainName(owner)}`, owner, keeperCalled(owner, row), { hasPartyPurse, isOwnerless })
  }

  for (const { row, holder } of listed) {
    const { name, purse = 0 } = row.fields as { name: string; purse?: number }
    const sheet = row.id
      ? exportedSheet(name, holder.key)
      : sheetCalled(`sheet:${plainName(name)}`, name, holder.key, {})
    const hasPurse = (holder.kind === 'character' || holder.kind === 'stash') && row.covers?.has('purse')
    if (hasPurse) sheet.purse = money.safeParse(purse).data
  }

  function isTakenAsMoney(row: SheetRow): boolean {
    const amount = moneyIn(row, currency)
    if (amount === undefined) return false
    const sheet = sheetOf(row)
    sheet.purse = Math.min(LIMITS.money, Math.round(100 * ((sheet.purse ?? 0) + amount)) / 100)
    for (const notice of row.notices) parsed.remarks.push(prefixed(row.place, notice))
    return true
  }

  const things = rows.filter((row) => !row.rowType || row.rowType === 'item')
  for (const row of things) if (row.id) row.fields.quantity ??= row.exportedQuantity
  for (const row of things.filter(({ id }) => !id)) {
    takeCount(row)
    if (row.location && isOnBody(bareName(row.location))) row.location = bareName(row.location)
  }
  // A purse is no secret, so secret money stays a thing.
  const gear = things.filter((row) => row.id || row.fields.gmOnly || !isTakenAsMoney(row))
  spellOutLocations(gear, keeperOf)
  const ticksWorn = gear.some((row) => row.worn || row.fields.state === 'worn')
  const locatesWorn = gear.some((row) => WORN.test(plainName(row.location ?? '')))
  /** "Carried" means "not worn" only in a sheet that tells the two apart. */
  const isLeftUnworn = (location: string) => ticksWorn || (locatesWorn && CARRIED.test(location))
  function ownerOf(row: SheetRow): string | undefined {
    if (row.owner) return row.id || isPersonal(row.owner) ? holderCalled(row.owner, 'character', row) : undefined
    // Rows that the GM gives to a character are theirs. A vehicle or stash owns nothing, and is passed over later.
    return fallback && !row.id && !row.holder ? keeperCalled(fallback, row) : undefined
  }
  const locations = new Set(gear.map((row) => plainName(row.location ?? '')))
  const containers = new Map<string, SheetRow>()
  const stacks = new Map<string, SheetRow>()
  const shared = new Map<string, SheetRow>()
  const containerLabel = keyCounter()
  const keys = new Map<SheetRow, string>()
  for (const row of gear) {
    ownerOf(row)
    const name = plainName(row.fields.name)
    keys.set(row, itemKey(`${sheetOf(row).key}/${row.id ?? name}`))
    if (!row.id && (row.fields.quantity ?? 1) !== 1) stacks.set(`${plainName(keeperOf(row))}/${name}`, row)
    if (row.id ? !row.fields.container : !locations.has(name) || (row.fields.quantity ?? 1) !== 1) continue
    containers.set(containerLabel(`${plainName(keeperOf(row))}/${name}`), row)
    if (!row.id && !BAG.test(name) && !shared.has(name)) shared.set(name, row)
  }

  const placed = new Map<SheetRow, { item: ParsedItem; depth: number }>()
  const underway = new Set<SheetRow>()

  function containerOf(row: SheetRow, location: string): SheetRow | undefined {
    const label = `${plainName(keeperOf(row))}/${location}`
    const own = containers.get(label) ?? (row.holder ? undefined : shared.get(location))
    if (own || isOnKeeper(row, location) || !(row.holder || (BAG.test(location) && !holders.has(location)))) return own
    const container = /\bboots?$/.test(location) ? IN_A_BOOT : {}
    const fields = { name: row.location ?? '', encumbrance: 0, container }
    const notices = ['Other rows are kept in it, but it has no row of its own.']
    const implied = { place: row.place, fields, hints: {}, notices, holder: row.holder, owner: row.owner }
    containers.set(label, implied)
    return implied
  }

  function locate(row: SheetRow): { item: ParsedItem; depth: number } {
    const known = placed.get(row)
    if (known) return known
    const { place, id, covers, edited, fields, hints, notices } = row
    const label = `${plainName(keeperOf(row))}/${plainName(row.location ?? '')}`
    const stack = containers.has(label) ? undefined : stacks.get(label)
    if (stack) {
      notices.push(`${quoted(stack.fields.name)} is a stack, which cannot hold it, so it lies beside that.`)
      row.location = stacks.has(`${plainName(keeperOf(row))}/${plainName(stack.location ?? '')}`)
        ? undefined
        : stack.location
    }
    const location = plainName(row.location ?? '')
    const container = location ? containerOf(row, location) : undefined
    underway.add(row)
    const isSound = container && !underway.has(container) && underway.size <= LIMITS.nesting
    const outer = isSound ? locate(container) : undefined
    underway.delete(row)
    const around = outer && outer.depth < LIMITS.nesting ? outer : undefined
    if (around) around.item.holds = true
    else if (container)
      notices.push(`It would lie inside itself or too deep in ${quoted(row.location)}, so it lies outside.`)

    const isElsewhere = location && !container && !isOnKeeper(row, location)
    const keeper = isElsewhere ? (row.location ?? '') : keeperOf(row)
    const item: ParsedItem = {
      ...{ place, id, covers, edited, fields, hints, notices },
      sheet: sheetOf(row).key,
      key: keys.get(row) ?? `sheet:${plainName(keeper)}${IMPLIED}${plainName(fields.name)}`,
      nameOnly: !keys.has(row),
      holder: around?.item.holder ?? (isElsewhere ? holderCalled(keeper, 'stash', row) : keeperCalled(keeper, row)),
      inside: around?.item.key,
      owner: ownerOf(row),
      hiddenBy: row.hiddenBy && holderCalled(row.hiddenBy, 'character', row),
      equipped:
        row.worn ??
        (WORN.test(location) || (isElsewhere || around ? false : isLeftUnworn(location) ? null : undefined)),
    }
    if (!container && /^(implanted|installed)$/.test(location)) fields.state = 'implanted'
    const result = { item, depth: (around?.depth ?? -1) + 1 }
    placed.set(row, result)
    parsed.items.push(item)
    return result
  }

  for (const row of gear) locate(row)
  const rowsOf = Map.groupBy(gear, sheetOf)
  const holderRows = new Map(listed.map(({ row, holder }) => [holder.key, row]))
  for (const sheet of sheets.values())
    if (sheet.exported)
      sheet.exported = exportedRecords(sheet.key, holderRows.get(sheet.keeper ?? ''), rowsOf.get(sheet) ?? [])
}
