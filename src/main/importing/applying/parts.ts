// Makes the attachments of an item or vehicle, and the traits of a character, from what a source says of them.
import { LIMITS } from '@shared/limits'
import { traitSchema, type Item, type ItemFields, type Trait } from '@shared/model'
import { applyModifiers, withModifiers, type Host } from '../formats/narrative/modifiers'
import type { LoosePart, StatedFields, ParsedHolder, ParsedItem, ParsedAttachment, Modifier } from '../reading/parsed'
import { completeItem, parseLeniently } from '../reading/validate'
import { effect, figuresInRules } from '../reading/rules-text'
import { noticesOf } from '../reading/traits'
import { sum } from '../reading/values'
import { partsPrefixOf } from '../../catching-up/records'
import { idFor } from './context'
import { bareKey, fromEntry, missing, type Lookup } from './lookup'
import { prefixed, type Notice } from '../reading/notices'

export interface Incoming<Part> {
  part: Part & { sourceKey: string }
  /** Only its key is known, which says nothing against what is stored. */
  isBare?: boolean
}

export const hostOf = ({ armor, weapon }: ItemFields): Host => ({ kind: armor ? 'armor' : weapon ? 'weapon' : 'gear' })

const isCompartment = ({ key }: Modifier) => key === 'SMUGENC'

/** A line of rules counts as often as it is installed. */
const effectsInRules = (modifiers: readonly Modifier[]): Modifier[] =>
  modifiers.flatMap(({ text, count }) =>
    figuresInRules(text, { name: '', encumbrance: null }).effects.map((effect) => ({ count, effect })),
  )

function withBought(draft: StatedFields, bought: readonly Modifier[], host: Host): StatedFields {
  const more = withModifiers({ name: '', description: draft.description }, [...bought, ...effectsInRules(bought)], host)
  const slots = (draft.container?.slots ?? 0) + (more.container?.slots ?? 0)
  return {
    ...draft,
    description: more.description,
    stats: [...(draft.stats ?? []), ...(more.stats ?? [])],
    effects: [...(draft.effects ?? []), ...(more.effects ?? [])],
    thresholdBonus: (draft.thresholdBonus ?? 0) + (more.thresholdBonus ?? 0),
    container: more.container ? { ...more.container, ...draft.container, slots } : draft.container,
  }
}

/** One attachment, or one for each compartment that it builds. */
function fieldsOf(found: ParsedAttachment, host: Host, lookup: Lookup, notices: Notice[]): ItemFields[] {
  const { fields, described, bought = [] } = found
  const entry = found.entry ? lookup.entry(found.entry) : undefined
  const modifiers = entry ? found.modifiers : [...found.modifiers, ...(described ?? [])]
  const read = effectsInRules(modifiers)
  const stated = { name: '', description: entry?.description, ...fields, estimated: read.length > 0 ? ['effects'] : [] }
  const own = withModifiers(stated, [...modifiers, ...read], host)
  const draft = entry ? fromEntry(entry, { ...own, panel: entry.panel ?? own.panel }) : own
  const told: Notice[] = []
  const part = completeItem(
    {
      ...withBought(
        draft,
        bought.filter((one) => !isCompartment(one)),
        host,
      ),
      name: draft.name || bareKey(found.entry ?? ''),
      encumbrance: draft.encumbrance ?? 0,
      quantity: 1,
      attachesTo: host.kind === 'vehicle' ? 'vehicle' : 'item',
    },
    {},
    told,
  )
  if (found.entry && !entry && !fields) told.push(missing(found.entry, 'ItemAttachments.xml'))
  else if (described && !entry && modifiers.length === 0)
    told.push(`The file leaves out its base mods. ${missing(found.entry ?? '', 'ItemAttachments.xml')}`)
  notices.push(...told.map((notice) => prefixed(part.name, notice)))
  if (!part.panel) return [part]
  const count =
    (applyModifiers(modifiers, host).compartments || 1) + sum(bought.filter(isCompartment).map(({ count }) => count))
  const further = { ...part, price: undefined, effects: [effect('capacity', -part.panel.capacity)] }
  return [
    part,
    ...Array.from({ length: Math.max(0, Math.min(count, LIMITS.effects) - 1) }, () => structuredClone(further)),
  ]
}

export const loosePartFields = (part: LoosePart, lookup: Lookup, notices: Notice[]): ItemFields =>
  fieldsOf(part, { kind: part.madeFor, isFitted: true }, lookup, notices)[0] as ItemFields

function limited<Part>(parts: Part[], most: number, what: string, notices: Notice[]): Part[] {
  if (parts.length > most) notices.push(`It has ${parts.length} ${what}, of which the first ${most} are taken.`)
  return parts.slice(0, most)
}

export function resolveParts(
  { key, parts = [], notices }: Pick<ParsedItem, 'key' | 'parts' | 'notices'>,
  host: Host,
  lookup: Lookup,
): Incoming<Item>[] {
  const resolved = limited(parts, LIMITS.effects, 'attachments', notices).flatMap((found) =>
    fieldsOf(found, { ...host, isFitted: true }, lookup, notices).map((fields, index) => {
      const sourceKey = `${partsPrefixOf(key)}${found.key}${index > 0 ? `, ${index + 1}` : ''}`
      const part = { ...fields, id: idFor({ key: sourceKey }, () => false), contents: [], sourceKey }
      return { part, isBare: !found.fields && !lookup.entry(found.entry ?? '') }
    }),
  )
  return limited(resolved, LIMITS.effects, 'attachments', notices)
}

export function resolveTraits({ key, traits = [], notices }: ParsedHolder, lookup: Lookup): Incoming<Trait>[] {
  const resolved = new Map<string, Incoming<Trait>>()
  for (const { ranks, ...found } of traits) {
    const traitFigures = lookup.entry(found.key) ?? found.traitFigures
    if (!traitFigures) continue
    const { name, effects, description } = traitFigures
    const sourceKey = partsPrefixOf(key) + found.key.slice(0, 300)
    const trait = parseLeniently(traitSchema, { name, ranks, effects, description }, notices)
    trait.ranks = Math.min(LIMITS.characteristic, trait.ranks + (resolved.get(sourceKey)?.part.ranks ?? 0))
    resolved.set(sourceKey, { part: { ...trait, sourceKey } })
    notices.push(...noticesOf(traitFigures))
  }
  return limited([...resolved.values()], LIMITS.traits, 'traits', notices)
}

export const copiesOf = <Part>(incoming: readonly Incoming<Part>[]): Part[] =>
  incoming.map(({ part }) => structuredClone(part))
