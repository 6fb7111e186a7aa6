import { LIMITS } from '@shared/limits'
import type { HolderKind } from '@shared/model'
import { keyCounter, plainName, quoted, type ParsedItem, type ParsedImport } from '../../reading/parsed'
import { moneyIn, takeCount } from './amounts'
import type { SheetRow } from './rows'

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
const isPersonal = (name: string) => !NOBODY.test(plainName(name)) && !SOMEWHERE.test(plainName(name))
const LOOSE = 'Imported gear'

/** Whether a row's location is its keeper and no other place. An owner is a person, and so has no hold. */
const isOnKeeper = ({ holder, owner }: SheetRow, location: string) =>
  [WORN, CARRIED, ON_BODY].some((words) => words.test(location)) ||
  (location === 'hold' && (holder !== undefined || !owner))

/** Reads rows that say who has what, and where, into holders and their gear. */
export function readInventory(
  rows: SheetRow[],
  fallback: string | undefined,
  parsed: ParsedImport,
  currency?: string,
): void {
  const holders = new Map<string, string>()
  const holderLabel = keyCounter()
  const itemKey = keyCounter()

  function holderCalled(name: string, kind: HolderKind, row: SheetRow): string {
    const label = plainName(name)
    const known = holders.get(label)
    if (known) return known
    const key = `sheet:holder:${label}`
    holders.set(label, key)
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
  const keeperCalled = (name: string, row: SheetRow) =>
    holderCalled(name, name !== LOOSE && isPersonal(name) ? 'character' : 'stash', row)
  const keyOf = (row: SheetRow, name: string) =>
    itemKey(`sheet:${plainName(row.owner ?? keeperOf(row))}/${plainName(name)}`)

  function isTakenAsMoney(row: SheetRow): boolean {
    const { coin, amount } = moneyIn(row, currency) ?? {}
    if (coin === undefined || amount === undefined) return false
    const keeper = row.owner ?? keeperOf(row)
    const holder = keeper === LOOSE || NOBODY.test(plainName(keeper)) ? undefined : keeperCalled(keeper, row)
    const fields = { name: row.fields.name.slice(0, LIMITS.name) }
    return (
      parsed.money.push({ place: row.place, key: keyOf(row, coin), fields, notices: row.notices, amount, holder }) > 0
    )
  }

  const things = rows.filter((row) => !row.rowType || row.rowType === 'item')
  for (const row of things) if (!row.id) takeCount(row)
  // A purse is no secret, so secret money stays a thing.
  const gear = things.filter((row) => row.id || row.fields.gmOnly || !isTakenAsMoney(row))
  const ticksWorn = gear.some((row) => row.worn || row.fields.state === 'worn')
  const locatesWorn = gear.some((row) => WORN.test(plainName(row.location ?? '')))
  /** "Carried" means "not worn" only in a sheet that tells the two apart. */
  const isLeftUnworn = (location: string) => ticksWorn || (locatesWorn && CARRIED.test(location))
  const ownerOf = (row: SheetRow) =>
    row.owner && (row.id || isPersonal(row.owner)) ? holderCalled(row.owner, 'character', row) : undefined
  const locations = new Set(gear.map((row) => plainName(row.location ?? '')))
  const containers = new Map<string, SheetRow>()
  const stacks = new Map<string, SheetRow>()
  const shared = new Map<string, SheetRow>()
  const containerLabel = keyCounter()
  const keys = new Map<SheetRow, string>()
  for (const row of gear) {
    ownerOf(row)
    const name = plainName(row.fields.name)
    keys.set(row, row.id ? itemKey(`sheet:item:${row.id}`) : keyOf(row, name))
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
    const fields = { name: row.location ?? '', encumbrance: 0, container: {} }
    const notices = ['Other rows are kept in it, but it has no row of its own.']
    const implied = { place: row.place, fields, hints: {}, notices, holder: row.holder, owner: row.owner }
    containers.set(label, implied)
    return implied
  }

  function locate(row: SheetRow): { item: ParsedItem; depth: number } {
    const known = placed.get(row)
    if (known) return known
    const { place, id, covers, edited, fields, hints, notices, exportedQuantity } = row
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
      ...{ place, id, covers, edited, fields, hints, notices, exportedQuantity },
      key: keys.get(row) ?? `sheet:${plainName(keeper)}/in:${plainName(fields.name)}`,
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
}
