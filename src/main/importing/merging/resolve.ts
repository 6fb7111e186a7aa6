import { containerSchema, type ItemFields } from '@shared/model'
import { listed } from '@shared/words'
import { quoted, type Draft, type FoundHolder, type FoundItem } from '../reading/findings'
import { completeItem, mendedItem } from '../reading/mend'
import { COMPARTMENT, type Effects } from '../formats/oggdude/keys'
import type { Lookup } from './catalogue'

const bareKey = (key: string) => key.split(':').slice(2).join(':')

const missing = (key: string, files: string) =>
  `Its key, ${bareKey(key)}, is not in the catalogue. Import the OggDude data set (${files}), then this file again.`

function effectsOf(
  keys: readonly string[] = [],
  lookup: Lookup,
  notices: string[],
): Required<Effects> & { names: string[] } {
  const total = { encumbrance: 0, thresholdBonus: 0, capacity: 0, compartments: 0, names: [] as string[] }
  for (const key of keys) {
    const attachment = lookup.attachment(key)
    if (!attachment) notices.push(`An attachment is not counted. ${missing(key, 'ItemAttachments.xml')}`)
    total.names.push(attachment?.name ?? bareKey(key))
    for (const effect of ['encumbrance', 'thresholdBonus', 'capacity', 'compartments'] as const)
      total[effect] += attachment?.[effect] ?? 0
  }
  if (keys.length > 0)
    notices.push(`Fitted with ${listed(total.names)}. Base effects are counted, but no upgrade bought for them.`)
  return total
}

/** The entry's figures, under whatever the source states of this copy. */
function copyOf(entry: ItemFields & { id?: string; contents?: unknown }, stated: Draft): Draft {
  const { id, contents, sourceKey, ...figures } = structuredClone(entry)
  const given = Object.fromEntries(Object.entries(stated).filter(([, value]) => value !== undefined && value !== ''))
  return {
    ...figures,
    ...given,
    quantity: stated.quantity ?? 1,
    category: figures.category ?? stated.category,
    entry: id,
    tags: [...new Set([...figures.tags, ...(stated.tags ?? [])])],
    estimated: figures.estimated.filter((field) => !(field in given)),
  }
}

function lookUp({ fields, entry: wanted, nameOnly, notices, clues }: FoundItem, lookup: Lookup): Draft | undefined {
  const byKey = wanted && lookup.entry(wanted.key)
  if (byKey) return copyOf(byKey, fields)
  if (wanted?.bare) return void notices.push(missing(wanted.key, 'Gear.xml, Weapons.xml and Armor.xml'))
  if (fields.encumbrance !== undefined || nameOnly || clues.unreadEncumbrance) return undefined
  const byName = lookup.entryCalled(fields.name)
  if (!byName || byName.encumbrance === null) return void notices.push('Its Encumbrance is unknown.')
  notices.push(`Its missing figures come from the catalogue’s ${quoted(byName.name)}.`)
  const copy = copyOf(byName, fields)
  return { ...copy, estimated: [...new Set([...(copy.estimated ?? []), 'encumbrance'])] }
}

/** Where a source cannot say, a pack is worn, armour is on and cyberware is in. */
function stateOf(item: ItemFields, { equipped, inside, fields }: FoundItem): ItemFields['state'] {
  if (fields.state) return fields.state
  if (equipped === false || (inside && !equipped)) return 'carried'
  if (item.cyberware) return 'implanted'
  if (equipped === null) return 'carried'
  return item.armor || item.thresholdBonus !== 0 || (equipped && item.container?.concealment !== undefined)
    ? 'worn'
    : 'carried'
}

/** An owned item's fields, from its source, the catalogue and the estimates, in that order. */
export function resolveItem(found: FoundItem, isOnCharacter: boolean, lookup: Lookup): ItemFields {
  const { fields, notices } = found
  let item: ItemFields
  if (found.id || found.nameOnly) item = mendedItem(fields, notices)
  else {
    const copy = lookUp(found, lookup)
    item = copy
      ? mendedItem(copy, notices)
      : completeItem({ ...fields, name: fields.name || bareKey(found.entry?.key ?? '') }, found.clues, notices)
    // A match by name must not disarm what the source calls a weapon.
    if (copy && found.clues.kind === 'weapon' && !item.weapon && !found.entry)
      item = completeItem(item, found.clues, notices)
    const effects = effectsOf(found.attachments, lookup, notices)
    if (item.encumbrance !== null) item.encumbrance = Math.max(0, item.encumbrance + effects.encumbrance)
    item.thresholdBonus += effects.thresholdBonus
    if (effects.names.length > 0)
      item = mendedItem(
        { ...item, notes: `Fitted with ${listed(effects.names)}.\n${item.notes ?? ''}`.trim() },
        notices,
      )
    item.state = stateOf(item, found)
  }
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
  return item
}

/** A holder with its template's figures, followed by the smuggling compartments that are fitted to it. */
export function resolveHolder(found: FoundHolder, lookup: Lookup): FoundHolder[] {
  const notices = [...found.notices]
  if (!found.template) return [{ ...found, notices }]
  const template = lookup.template(found.template)
  if (!template) notices.push(missing(found.template, 'its Vehicles folder'))
  const { capacity: added, compartments } = effectsOf(found.attachments, lookup, notices)
  const capacity = template?.capacity ?? undefined
  const fields = {
    ...found.fields,
    name: found.fields.name || template?.name || bareKey(found.template),
    description: found.fields.name ? template?.name : template?.description,
    capacity: capacity && Math.max(0, capacity + added - compartments * COMPARTMENT),
  }
  const panels = Array.from({ length: compartments }, (_, index): FoundHolder => ({
    kind: 'panel',
    place: found.place,
    key: `${found.key}/compartment ${index + 1}`,
    fields: { name: `Smuggling compartment ${index + 1}`, capacity: COMPARTMENT },
    notices: [],
    within: found.key,
    owner: found.owner,
  }))
  return [{ ...found, fields, notices }, ...panels]
}
