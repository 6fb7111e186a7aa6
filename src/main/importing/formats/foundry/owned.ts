// Reads the gear and vehicles that an actor owns.
import { LIMITS } from '@shared/limits'
import { counted } from '@shared/words'
import { whyNotGear } from '../../reading/not-gear'
import { keyCounter, skippedRow, type ParsedImport, type ParsedItem } from '../../reading/parsed'
import { readListedName } from '../../../catching-up/grammar/things'
import { listAt, textAt } from '../../reading/json'
import { identityOf, nameOf, pictureOf, systemOf, typeOf, type Actor, type GameSystem } from './document'
import type { Placed } from './packs'
import type { Notice } from '../../reading/notices'

export function nameFor(document: unknown, notices: Notice[]): string {
  if (!nameOf(document)) notices.push('It has no name.')
  return nameOf(document) || 'Unnamed'
}

interface Owned {
  found: ParsedItem
  inside?: string
}

/** Each container comes before its contents, which are wherever it is. */
function nested(owned: readonly Owned[], byId: ReadonlyMap<string, Owned>): ParsedItem[] {
  const depths = new Map<Owned, number>()
  function depthOf(one: Owned, way: Owned[]): number {
    const known = depths.get(one)
    if (known !== undefined) return known
    const outer = byId.get(one.inside ?? '')
    const isSound = outer && outer !== one && !way.includes(outer) && way.length < LIMITS.nesting
    const depth = isSound ? depthOf(outer, [...way, one]) + 1 : 0
    if (outer && depth > 0 && depth <= LIMITS.nesting) {
      Object.assign(one.found, { inside: outer.found.key, isLeft: outer.found.isLeft })
      outer.found.holds = true
    }
    depths.set(one, depth <= LIMITS.nesting ? depth : 0)
    return depths.get(one) ?? 0
  }
  for (const one of owned) depthOf(one, [])
  return owned.toSorted((one, other) => depthOf(one, []) - depthOf(other, [])).map(({ found }) => found)
}

/** Returns the money that the actor lists among its gear, as "567 credits". */
export function readOwned(
  system: GameSystem,
  { place, document }: Placed,
  holder: string,
  actor: Actor,
  parsed: ParsedImport,
): number {
  const unique = keyCounter()
  const owned: Owned[] = []
  const byId = new Map<string, Owned>()
  const others: string[] = []
  let money = 0
  const owner = actor.kind === 'character' ? holder : undefined
  for (const item of listAt(document, 'items').filter((one) => !actor.taken?.has(one))) {
    const notices: Notice[] = []
    const gear = system.gear(item, notices, document)
    const vehicle = gear ? undefined : system.actor(item, notices)
    if (!gear && vehicle?.kind !== 'vehicle') {
      others.push(typeOf(item))
      continue
    }
    const name = nameFor(item, notices)
    const key = unique(`${holder}/${identityOf(item)}`)
    if (!gear) {
      const fields = { ...vehicle?.fields, name, gmOnly: actor.fields.party === false || undefined }
      parsed.holders.push({ kind: 'vehicle', place, key, fields, notices, owner })
      continue
    }
    const skill = gear.hints.kind === 'weapon' ? textAt(systemOf(item), 'skill', 'value') : undefined
    const hasFigures = gear.fields.encumbrance || gear.fields.price || gear.fields.weight || gear.entryKey || !owner
    const why = hasFigures || (skill === undefined && actor.fields.party) ? undefined : whyNotGear(name, skill)
    if (why) {
      parsed.skipped.push(skippedRow(place, 'part', name, why))
      continue
    }
    const listed = readListedName(name)
    const { quantity = 1, encumbrance } = gear.fields
    if (listed && 'money' in listed && owner) {
      money += listed.money * quantity
      continue
    }
    // With a figure filled in, "2 grenades" may weigh that much each or together.
    const count =
      listed && 'name' in listed && quantity === 1 && (!encumbrance || !/^\d/.test(name)) ? listed : undefined
    if (!count && /^\d+ \D|\(x?\d+\)$/.test(name))
      notices.push('Its name holds a number, which was not taken for its quantity.')
    const isMounted = actor.kind === 'vehicle' && gear.isMount
    if (isMounted) notices.push('It is mounted, so it is pinned, tagged “mounted” and not taken for contraband.')
    const found: ParsedItem = {
      ...{ place, key, notices, holder, owner, equipped: gear.equipped, parts: gear.parts, asPart: gear.asPart },
      picture: pictureOf(item),
      fields: { ...gear.fields, name, ...count, ...(isMounted && { pinned: true, tags: ['mounted'] }) },
      hints: isMounted ? { kind: 'mounted' } : gear.hints,
      copyId: textAt(item, '_id').slice(0, 100) || undefined,
      isLeft: owner !== undefined && gear.isLeft,
      entry: gear.entryKey && !isMounted ? { key: gear.entryKey } : undefined,
    }
    const one = { found, inside: gear.inside }
    owned.push(one)
    if (textAt(item, '_id')) byId.set(textAt(item, '_id'), one)
  }
  for (const found of nested(owned, byId)) parsed.items.push(found)
  if (others.length === 0) return money
  const name = `${counted(others.length, 'feature')} of ${nameOf(document)}`
  const why = `Neither gear nor a change to load or hiding: ${[...new Set(others)].join(', ')}.`
  parsed.skipped.push(skippedRow(place, 'part', name, why))
  return money
}
