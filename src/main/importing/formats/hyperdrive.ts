// A character of the Hyperdrive generator, which embeds OggDude's definitions as JSON.
import { XmlElement, XmlText } from '@rgrove/parse-xml'
import { IMPORT_LIMITS } from '@shared/import-limits'
import { Refusal } from '@shared/refusal'
import {
  keyCounter,
  plainName,
  skippedRow,
  type ParsedImport,
  type ParsedItem,
  type ParsedAttachment,
  type ParsedTrait,
} from '../reading/parsed'
import { filledKeys, noticeUnread, partsCalled } from '../reading/unread'
import { amountOf, at, isObject, isOn, listAt, textAt } from '../reading/json'
import { flagFrom, numberFrom, oneLine, sum } from '../reading/values'
import { all } from '../reading/xml'
import { applyModifiers } from './narrative/modifiers'
import { vehicleFigures } from './oggdude/data-set'
import { modifierFrom, modifiersOf, readAttachment, readGear, type GearSection } from './oggdude/gear'
import { oggDudeKey } from './oggdude/keys'
import { traitFiguresOf } from './oggdude/talents'
import type { Notice } from '../reading/notices'

const LISTS = { weapon: 'Weapons', armor: 'Armor', gear: 'Gear' }

/** These are read, or are known to hold no gear, no money and no figure that Stowage uses. */
const ACCOUNTED_FOR = partsCalled(
  'Name Characteristics Skills Credits Species Career Weapons Armor Gear Vehicles BoughtPowers BoughtTalents CyberCurrent',
  'Background Obligations Duties Morality Motivations Specializations SignatureAbilities CareerSkills CareerRanks XP',
  'SpecSkills SpecRanks ExtraCareerSkills SelectedCareerSkills ForcePowers MentorBonuses ForceRating CareerPowerGrants',
  'BoughtSpecForceRating Mentor Holocron WoundThreshold StrainThreshold Soak Defense EncumbranceThreshold currentObject',
  'UsedStartingXP Dedications Modifiers CyberCap Strain Wounds UsedQualities',
)

/** The tag of each list's members, which the JSON leaves out. */
const MEMBERS = new Map(
  Object.entries({
    ...{ basemods: 'mod', addedmods: 'mod', qualities: 'quality', qualitychanges: 'quality', categories: 'category' },
    ...{ diemodifiers: 'diemodifier', itemchanges: 'itemchange', weaponmodifiers: 'weaponmodifier' },
  }),
)

/** The XML that a value was made from. A list of one may have lost its brackets. */
function elementOf(value: unknown, name = 'root', depth = 0): XmlElement {
  if (depth > IMPORT_LIMITS.xmlDepth) throw new Refusal(`It is nested more than ${IMPORT_LIMITS.xmlDepth} deep.`)
  const member = MEMBERS.get(name)
  const inner = member && at(value, member) === undefined ? { [member]: value } : value
  const children = isObject(inner)
    ? Object.entries(inner).flatMap(([key, held]) => {
        const tag = key.toLowerCase()
        return (MEMBERS.has(tag) ? [held] : [held].flat()).map((one) => elementOf(one, tag, depth + 1))
      })
    : [new XmlText(String(inner ?? ''))]
  return new XmlElement(name, {}, children)
}

/** A list's members, though it be of one and without brackets. */
const membersAt = (value: unknown, key: string) => [at(value, key)].flat().filter(isObject)

export const isHyperdrive = (json: unknown): boolean =>
  at(json, 'Characteristics', 'Brawn') !== undefined &&
  ['BoughtTalents', 'CareerRanks', 'UsedStartingXP', 'CyberCap', 'Dedications'].some(
    (key) => at(json, key) !== undefined,
  )

/** The state of an attachment's further modifiers is kept on its host, as a tick for each that is installed. */
function partsOn(host: unknown, notices: Notice[]): ParsedAttachment[] {
  const unique = keyCounter()
  return membersAt(host, 'Attachments').map((attachment) => {
    const element = elementOf(attachment)
    const key = textAt(attachment, 'Key').slice(0, 100)
    const installed = all(element, 'addedmods', 'mod').flatMap((added) => {
      const modifier = modifierFrom(added, notices)
      const state = at(host, 'ModStates', `${textAt(host, 'inventoryID')}-${key}-${modifier.key || 'undefined'}`)
      const ticks = [at(state, 'installed')].flat()
      const count = ticks.filter((tick, index) => isOn(tick) && !isOn(at(state, 'failed', String(index)))).length
      return count > 0 ? { ...modifier, count: count * Math.sign(modifier.count) } : []
    })
    const { fields } = readAttachment(element, notices)
    return {
      key: unique(key.toUpperCase() || plainName(fields.name)),
      entry: key ? oggDudeKey('attachment', key) : undefined,
      fields: { ...fields, name: fields.name || key || 'Attachment' },
      modifiers: [...modifiersOf(element, notices), ...installed],
    }
  })
}

/** Hyperdrive turns a figure from text into a number when it works an attachment into it. */
function takeOutParts({ fields, parts = [] }: ParsedItem, item: unknown, kind: GearSection): void {
  if (typeof at(item, 'Encumbrance') !== 'number' || typeof fields.encumbrance !== 'number') return
  const effects = parts.flatMap(
    ({ modifiers }) => applyModifiers(modifiers, { kind, isFitted: true }).fields.effects ?? [],
  )
  const change = sum(effects.map(({ target, amount }) => (target === 'encumbrance' ? amount : 0)))
  fields.encumbrance = Math.max(0, fields.encumbrance - change)
}

function readOwnedGear(json: unknown, holder: string, file: string, parsed: ParsedImport): void {
  const unique = keyCounter()
  for (const [kind, list] of Object.entries(LISTS) as [GearSection, string][]) {
    for (const item of membersAt(json, list)) {
      const notices: Notice[] = []
      const key = textAt(item, 'Key')
      const { fields, hints } = readGear(elementOf(item), kind, notices)
      fields.name ||= key || 'Unnamed'
      const place = `${file}, ${key || fields.name}`
      if (/^unarmed$/i.test(key) || isOn(at(item, 'Innate'))) {
        parsed.skipped.push(skippedRow(place, 'part', fields.name, 'It is a natural attack, and is not gear.'))
        continue
      }
      const equipped = flagFrom(at(item, 'Equipped'), 'Equipped', notices)
      if (hints.kind === 'cyberware' && fields.effects && !equipped && textAt(json, 'CyberCurrent') === '0') {
        fields.effects = fields.effects.map((effect) => ({ ...effect, off: true, powered: true }))
        notices.push('The file counts no cybernetics as installed, so its effects are switched off.')
      }
      const found: ParsedItem = {
        ...{ place, notices, hints, holder, equipped, owner: holder },
        key: unique(`${holder}/${(textAt(item, 'inventoryID') || key || fields.name).slice(0, 200)}`),
        fields: { ...fields, quantity: numberFrom(at(item, 'Quantity'), 'Quantity', notices) },
        copyId: textAt(item, 'inventoryID').slice(0, 200) || undefined,
        entry: key ? { key: oggDudeKey(kind, key) } : undefined,
        parts: partsOn(item, notices),
      }
      takeOutParts(found, item, kind)
      parsed.items.push(found)
    }
  }
}

function traitsOf(json: unknown): ParsedTrait[] {
  const traitFor = (section: 'talent' | 'species', definition: unknown, key: string, ranks: number) => {
    const traitFigures = traitFiguresOf(elementOf({ Key: key, ...(isObject(definition) && definition) }))
    return key && ranks > 0 ? [{ key: oggDudeKey(section, key), ranks, traitFigures }] : []
  }
  return [
    ...traitFor('species', at(json, 'Species'), textAt(json, 'Species', 'Key'), 1),
    ...listAt(json, 'BoughtPowers').flatMap((power) => traitFor('talent', {}, textAt(power, 'key'), 1)),
    ...listAt(json, 'BoughtTalents').flatMap((talent) =>
      traitFor('talent', at(talent, 'data'), textAt(talent, 'key'), amountOf(at(talent, 'count'))),
    ),
  ]
}

export function readHyperdrive(json: unknown, file: string, parsed: ParsedImport): void {
  const notices: Notice[] = []
  const named = oneLine(textAt(json, 'Name'))
  const calling = oneLine(['Species', 'Career'].map((part) => textAt(json, part, 'Name')).join(' '))
  if (!named) notices.push('It has no name, so it is called by its species and career.')
  const name = named || calling || 'Unnamed character'
  const key = `hyperdrive:character:${plainName(name).replaceAll('/', ' ')}`
  const rating = (label: string) => numberFrom(at(json, 'Characteristics', label), label, notices)
  const skill = (skillKey: string) => {
    const found = listAt(json, 'Skills').find((one) => textAt(one, 'Key').toUpperCase() === skillKey)
    return numberFrom(at(found, 'value'), `A rank of ${skillKey}`, notices)
  }
  const fields = {
    ...{ name, brawn: rating('Brawn'), agility: rating('Agility'), cunning: rating('Cunning') },
    skills: { athletics: skill('ATHL'), stealth: skill('STEAL'), perception: skill('PERC') },
    purse: numberFrom(at(json, 'Credits'), 'Credits', notices),
  }
  noticeUnread(filledKeys(json as object), ACCOUNTED_FOR, notices)
  parsed.holders.push({ kind: 'character', place: file, key, fields, notices, traits: traitsOf(json) })
  readOwnedGear(json, key, file, parsed)

  const unique = keyCounter()
  for (const vehicle of membersAt(json, 'Vehicles')) {
    const notices: Notice[] = []
    const { silhouette, ...figures } = vehicleFigures(elementOf(vehicle), notices)
    const name = oneLine(textAt(vehicle, 'Name')) || 'Unnamed vehicle'
    parsed.holders.push({
      ...{ kind: 'vehicle', place: `${file}, ${textAt(vehicle, 'Key') || name}`, notices, silhouette, owner: key },
      key: unique(`${key}/${(textAt(vehicle, 'inventoryID') || name).slice(0, 200)}`),
      fields: { name, ...figures },
      parts: partsOn(vehicle, notices),
    })
  }
}
