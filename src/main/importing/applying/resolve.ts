import { isCharacterTarget } from '@shared/effects'
import { containerSchema, newHolder, type Item, type ItemFields, type Trait } from '@shared/model'
import { characterEffects, type Rating } from '../../rules/effects'
import { isBuiltIn } from '@shared/limits'
import { isGarment } from '../../matching/name-patterns'
import { GRADE } from '../../matching/name-index'
import { nameKey } from '../../matching/words'
import { roomFrom } from '../../actions/fitting'
import { quoted, type StatedFields, type ParsedHolder, type ParsedItem } from '../reading/parsed'
import { completeItem, validItem } from '../reading/validate'
import { withoutLoneShot } from '../reading/estimates'
import { figuresInRules } from '../reading/rules-text'
import { sum, takeChargesLeft } from '../reading/values'
import { bareKey, fromEntry, missing, type Lookup } from './lookup'
import { matchFor } from './matching-names'
import { copiesOf, hostOf, loosePartFields, resolveParts, resolveTraits, type Incoming } from './parts'
import { aboutLoad, type Notice } from '../reading/notices'

interface LookedUp {
  copy: StatedFields
  /** The row gives only part of the entry's name, as "Stun pistol" does of "Heavy stun pistol". */
  isGuess?: boolean
}

function lookUp({ fields, entry: wanted, nameOnly, notices, hints }: ParsedItem, lookup: Lookup): LookedUp | undefined {
  const byKey = wanted && lookup.entry(wanted.key)
  if (byKey) return { copy: fromEntry(byKey, fields) }
  if (wanted?.bare) return void notices.push(missing(wanted.key, 'Gear.xml, Weapons.xml and Armor.xml'))
  const isGiven = fields.encumbrance !== undefined || hints.unreadEncumbrance === true
  const {
    verdict,
    best: entry,
    grade,
  } = (!nameOnly && lookup.matcher && matchFor(lookup.matcher(), fields, isGiven, hints)) || {}
  // A row with figures of its own is a copy only of the campaign's own entry of that very name.
  const isCopy = verdict === 'sure' && entry && (!isGiven || (grade === GRADE.exact && !isBuiltIn(entry.id) && !wanted))
  if (!isGiven && !nameOnly && fields.weight === undefined && (!isCopy || entry.encumbrance === null))
    notices.push(aboutLoad('Its Encumbrance is unknown.'))
  if (!isCopy) return undefined
  const copy = fromEntry(entry, {
    ...fields,
    name: nameKey(fields.name) === nameKey(entry.name) ? entry.name : fields.name,
  })
  if (hints.charges && entry.charges) takeChargesLeft(Object.assign(copy, { charges: entry.charges }), hints.charges)
  if (isGiven) return { copy: hints.unreadEncumbrance ? { ...copy, encumbrance: null } : copy }
  if (grade !== GRADE.exact || isBuiltIn(entry.id))
    notices.push(`Its missing figures come from the catalogue’s ${quoted(entry.name)}.`)
  return {
    copy:
      entry.encumbrance === null
        ? copy
        : { ...copy, estimated: [...new Set([...(copy.estimated ?? []), 'encumbrance'])] },
    isGuess: (grade ?? GRADE.none) <= GRADE.part,
  }
}

const helpsWearer = ({ thresholdBonus, effects }: ItemFields) =>
  thresholdBonus !== 0 || effects.some(({ target }) => isCharacterTarget(target))

/** Where a source cannot say, a pack is worn, armour is on and cyberware is in. */
function stateOf(item: ItemFields, parts: Item[], { equipped, inside, fields }: ParsedItem): ItemFields['state'] {
  if (fields.state) return fields.state
  if (equipped === false || item.attachesTo || (inside && !equipped)) return 'carried'
  if (item.cyberware) return 'implanted'
  if (equipped === null || ((item.weapon || item.consumable) && !equipped)) return 'carried'
  const isWearable = item.armor || (isGarment(item) && item.quantity === 1)
  return isWearable || [item, ...parts].some(helpsWearer) || (equipped && item.container?.concealment !== undefined)
    ? 'worn'
    : 'carried'
}

/** Nothing can lie in an attachment, so the room that one gives is its host's. */
function takeRoomFrom(parts: Item[], item: ItemFields, notices: Notice[]): void {
  for (const { name, container, effects, estimated } of parts) {
    if (container && item.container) notices.push(`Not counted: the room in ${name}, as this is a container already.`)
    if (!container || item.container) continue
    item.container = roomFrom({ container, effects })
    if (item.container?.concealment !== container.concealment || estimated.includes('container'))
      item.estimated.push('container')
  }
}

export interface ResolvedItem {
  fields: ItemFields
  parts: Incoming<Item>[]
  /** Only its key is known. */
  isBare: boolean
  /** Its catalogue entry was found by part of the name. */
  isGuess?: boolean
}

/** An owned item's fields, from its source, the catalogue and the estimates, in that order. */
export function resolveItem(found: ParsedItem, isOnCharacter: boolean, lookup: Lookup): ResolvedItem {
  const { fields, notices } = found
  const isAsStated = found.id || found.nameOnly
  if (found.asPart) {
    const loose = { ...loosePartFields(found.asPart, lookup, notices), quantity: fields.quantity ?? 1 }
    return { fields: validItem(loose, notices), parts: [], isBare: false }
  }
  const { copy, isGuess } = (isAsStated ? undefined : lookUp(found, lookup)) ?? {}
  let item =
    isAsStated || copy
      ? validItem(copy ?? fields, notices)
      : completeItem({ ...fields, name: fields.name || bareKey(found.entry?.key ?? '') }, found.hints, notices)
  // A match by name must not disarm what the source calls a weapon.
  if (copy && found.hints.kind === 'weapon' && !item.weapon && !found.entry)
    item = completeItem({ ...item, attachesTo: undefined }, found.hints, notices)
  else if (copy) notices.push(...figuresInRules(item.description, item).uncounted)
  if (copy) item = withoutLoneShot(item)
  const parts = resolveParts(found, hostOf(item), lookup)
  takeRoomFrom(copiesOf(parts), item, notices)
  if (!isAsStated) item.state = stateOf(item, copiesOf(parts), found)
  if (!isOnCharacter) item.state = 'carried'
  if (found.holds) item.container ??= containerSchema.parse({})
  if (item.container && item.quantity > 1) {
    notices.push(
      found.holds
        ? 'It holds other rows, so its quantity is 1.'
        : 'A stack cannot be a container. Split one off and edit it to pack it.',
    )
    if (found.holds) item.quantity = 1
    else
      Object.assign(item, { container: undefined, estimated: item.estimated.filter((field) => field !== 'container') })
  }
  return { fields: item, parts, isGuess, isBare: !copy && found.entry?.bare === true }
}

export interface ResolvedHolder extends Omit<ParsedHolder, 'traits'> {
  attachments: Incoming<Item>[]
  traits: Incoming<Trait>[]
}

/** A character's own ratings: the source's totals, less the share of gear whose effects will give it again. */
function withoutGearsShare({ fields, fromGear = {} }: ParsedHolder, gear: ParsedItem[], lookup: Lookup) {
  const shares = (Object.entries(fromGear) as [Rating, number][]).filter(([, share]) => share > 0)
  if (shares.length === 0) return fields
  const wearer = newHolder('character', { name: 'Any' })
  wearer.items = gear.map((found) => {
    const { fields, parts } = resolveItem({ ...found, notices: [] }, !found.isLeft, lookup)
    return { ...fields, attachments: copiesOf(parts), id: '', contents: [] }
  })
  const own = structuredClone(fields)
  for (const [rating, share] of shares) {
    const given = sum(characterEffects(wearer, rating).map(({ value, ignored }) => (ignored ? 0 : value)))
    const ratings = (rating in own ? own : own.skills) as Record<Rating, number>
    ratings[rating] = Math.max(0, ratings[rating] - Math.min(share, Math.max(0, given)))
  }
  return own
}

/** A holder with its template's figures, its attachments and its traits. */
export function resolveHolder(read: ParsedHolder, gear: ParsedItem[], lookup: Lookup): ResolvedHolder {
  const found = { ...read, notices: [...read.notices], fields: withoutGearsShare(read, gear, lookup) }
  const template = found.template ? lookup.template(found.template) : undefined
  if (found.template) {
    if (!template) found.notices.push(missing(found.template, 'its Vehicles folder'))
    found.fields = {
      ...found.fields,
      name: found.fields.name || template?.name || bareKey(found.template),
      description: found.fields.name ? template?.name : template?.description,
      capacity: template?.capacity ?? undefined,
    }
  }
  const attachments = resolveParts(
    found,
    { kind: 'vehicle', silhouette: found.silhouette ?? template?.silhouette },
    lookup,
  )
  return { ...found, attachments, traits: resolveTraits(found, lookup) }
}
