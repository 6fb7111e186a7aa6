import { Refusal } from '@shared/refusal'
import { quoted } from '../../reading/parsed'
import { QUALITIES, qualityKey } from '../narrative/qualities'
import {
  choiceOf,
  flagFrom,
  isBlank,
  numberFrom,
  surgeryFrom,
  weaponClassFrom,
  type NumberStyle,
} from '../../reading/values'
import type { Cell } from './table'
import type { Notice } from '../../reading/notices'

type Read = (cell: Cell | undefined, label: string, notices: Notice[], style: NumberStyle) => unknown

export interface Column {
  /** As `--columns` names it. */
  field: string
  heading: string
  /** Its headings in other people's sheets, as `headingKey` spells them, the likeliest first. */
  aliases: string[]
  read: Read
  /** Where its value goes in an item and in a holder. */
  item?: string
  holder?: string
  /** Its cell is a statistic under this heading. */
  isStat?: true
  /** Its cell is the rating of the quality with this key. */
  quality?: string
}

const text: Read = (cell) => (isBlank(cell) ? undefined : String(cell))

const onlyYes: Read = (cell, label, notices) => flagFrom(cell, label, notices) || undefined

/** A list is separated by commas or, where a member has a comma of its own, is written as JSON. */
const list: Read = (cell) => {
  const written = String(cell ?? '').trim()
  const members = /^\[".*"\]$/.test(written)
    ? written
        .slice(2, -2)
        .split('","')
        .map((member) => member.replace(/\\(.)/g, '$1'))
    : written.split(/[,;|]/).map((member) => member.trim())
  return written ? members.filter(Boolean) : undefined
}

/** What is too deep for columns of its own: effects, attachments and the like. */
const json: Read = (cell, label, notices) => {
  try {
    return isBlank(cell) ? undefined : JSON.parse(String(cell))
  } catch {
    return void notices.push(`${label} is not as Stowage exported it, so it is left out.`)
  }
}

export const isDeep = (value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  Object.values(value).some((inner) => !Array.isArray(value) || typeof inner === 'object')

export const listCell = (members: string[]): string =>
  members.some((member) => /[,;|[]/.test(member)) ? JSON.stringify(members) : members.join(', ')

/** A heading without its case, accents, punctuation and unit: "Weight (kg)" is "weight", but "Weight (total)" is not. */
export const headingKey = (heading: Cell): string =>
  String(heading)
    .slice(0, 80)
    .normalize('NFD')
    .toLowerCase()
    .replace(/\(.*\)|\[.*\]/, (aside) => (/total|\bsum\b|\ball\b|stack/.test(aside) ? aside : ''))
    .replace(/(?<=\w)\W*(?:\beach|\bea|(?:\bper |\/ ?)(?:item|unit|piece))\W*$/, '')
    .replace(/(?<=^weight|^wt|^mass)[\W_]*(?:in )?(?:k?g|kilos?|(?:kilo)?grams?|lbs?|pounds?|oz|ounces?)\W*$/, '')
    .replace(/[^a-z0-9]/g, '')

const column = (
  field: string,
  heading: string,
  read: Read,
  aliases = '',
  paths: Pick<Column, 'item' | 'holder'> = {},
): Column => ({
  field,
  heading,
  read,
  aliases: [headingKey(heading), ...aliases.split(' ').filter(Boolean)],
  ...paths,
})
const ofItem = (field: string, heading: string, read: Read, aliases = '', item = field) =>
  column(field, heading, read, aliases, { item })
const ofBoth = (field: string, heading: string, read: Read, aliases = '', item = field) =>
  column(field, heading, read, aliases, { item, holder: field })
const ofHolder = (field: string, heading: string, read: Read, holder = field) =>
  column(field, heading, read, '', { holder })

const ofStat = (heading: string, aliases = ''): Column => ({
  ...column(headingKey(heading), heading, text, aliases),
  isStat: true,
})

export const rowTypeFrom = choiceOf(
  { character: '', vehicle: '', panel: '', stash: '', item: '' },
  'character, vehicle, panel, stash or item',
)
const state = choiceOf(
  { worn: 'equipped', carried: 'held stowed', implanted: 'installed' },
  'worn, carried or implanted',
)
const material = choiceOf({ metal: '', lowMetal: '', nonFerrous: 'plastic' }, 'metal, low metal or non-ferrous')
const chemical = choiceOf(
  { clip: '', explosiveClip: '', grenade: '', smallGrenade: '', explosive: '', plastique: '', toxin: '' },
  'a kind of chemical',
)

/** The columns that other people's sheets have, and that the preview offers. */
export const USUAL_COLUMNS: Column[] = [
  column('holder', 'Carried by', text, 'holder carrier heldby'),
  column('location', 'Location', text, 'where loc container storedin stored storage kept place inside ubicacion ort'),
  ofBoth(
    'name',
    'Name',
    text,
    'itemname item items gearname weaponname armorname armourname nombre nom objeto objet gegenstand',
  ),
  ofItem('quantity', 'Quantity', numberFrom, 'qty qnty quant count howmany amount amt cantidad anzahl menge quantite'),
  column('owner', 'Owner', text, 'ownedby character charactername pc player who propietario besitzer'),
  ofItem('category', 'Category', text, 'type itemtype kind weapontype group tipo categoria typ kategorie'),
  ofBoth(
    'encumbrance',
    'Encumbrance',
    numberFrom,
    'enc encum encumb encumberance encumbrancevalue enceach impedimenta encombrement belastung',
  ),
  ofItem('bulk', 'Bulk', numberFrom),
  ofItem(
    'price',
    'Price',
    numberFrom,
    'cost unitprice unitcost priceeach costeach value credits cr eb precio coste prix preis kosten',
  ),
  ofItem('rarity', 'Rarity', numberFrom, 'rare rar rareza rarete seltenheit'),
  ofItem('cumbersome', 'Cumbersome', numberFrom),
  ofItem('weight', 'Weight', numberFrom, 'wt wgt mass kg lb lbs peso poids gewicht'),
  ofItem('concealability', 'Concealability', weaponClassFrom, 'conc con conceal weaponclass', 'weapon.class'),
  ofItem('surgery', 'Surgery code', surgeryFrom, 'surg surgery surgcode', 'cyberware.class'),
  ofItem('thresholdBonus', 'Threshold bonus', numberFrom, 'encbonus encumbrancebonus'),
  ofItem('concealment', 'Concealment', numberFrom, 'concealmentrating', 'container.concealment'),
  // A bare "Capacity" is as often a magazine's.
  ofBoth(
    'capacity',
    'Encumbrance capacity',
    numberFrom,
    'enccapacity enccap encumcap cargocapacity',
    'container.capacity',
  ),
  ofItem('state', 'State', state),
  column('worn', 'Worn', flagFrom, 'equipped wearing'),
  column('restricted', 'Restricted', flagFrom, 'illegal r restringido'),
  ofBoth('gmOnly', 'GM only', flagFrom, 'secret'),
  ofItem('tags', 'Tags', list, 'tag'),
  ofBoth('description', 'Description', text, 'desc descripcion beschreibung'),
  ofBoth('notes', 'Notes', text, 'gmnotes note comments comment remarks notas'),
  column('rules', 'Rules text', text, 'special effect effects rules specialrules'),
  column('shots', 'Shots', numberFrom, 'magazine mag clip rounds'),
  column('uses', 'Uses', numberFrom, 'charges doses'),
  column('silhouette', 'Silhouette', numberFrom, 'sil'),
  ofStat('Skill'),
  ofStat('Damage', 'dmg dam dano schaden degats'),
  ofStat('Crit', 'critical criticalvalue criticalrating critrating critico'),
  ofStat('Range', 'rng alcance reichweite portee'),
  ofStat('Qualities', 'quality properties traits'),
  ofStat('Soak', 'proteccion'),
  ofStat('Defence', 'defense def'),
  ofStat('Hard points', 'hp'),
  ofStat('Accuracy', 'wa acc'),
  ofStat('Ammunition', 'ammo ammotype caliber calibre'),
  ofStat('Rate of fire', 'rof'),
  ofStat('Reliability', 'rel'),
  ofStat('Stopping power', 'sp'),
  ofStat('Coverage', 'covers'),
  ofStat('EV'),
  ofStat('Humanity cost', 'hl hc humanityloss'),
  ofStat('Availability', 'avail'),
]

/** Some lists have a column for each quality. */
export const QUALITY_COLUMNS: Column[] = QUALITIES.filter((name) => !/Cumbersome|droid/.test(name)).map((name) => ({
  ...column(headingKey(name), name, text),
  quality: qualityKey(name),
}))

/** The rest of what our exports hold, so that they import back the same. */
const OWN_COLUMNS: Column[] = [
  ofItem('estimated', 'Estimated', list),
  ofItem('consumable', 'Consumable', flagFrom),
  ofItem('pinned', 'Pinned', flagFrom),
  ofItem('armor', 'Counts as armour', flagFrom),
  ofItem('unconcealable', 'Unconcealable', flagFrom),
  ofItem('scent', 'Strong scent', flagFrom),
  ofItem('disguise', 'Disguise', numberFrom),
  ofItem('material', 'Weapon material', material, '', 'weapon.material'),
  ofItem('metalRounds', 'Metal rounds', numberFrom),
  ofItem('chemical', 'Chemical', chemical, '', 'chemical.kind'),
  ofItem('chemicalAmount', 'Chemical amount', numberFrom, '', 'chemical.amount'),
  ofItem('subdermal', 'Subdermal', flagFrom, '', 'cyberware.subdermal'),
  ofItem('nonFerrous', 'Non-ferrous implant', flagFrom, '', 'cyberware.nonFerrous'),
  ofItem('implantShielding', 'Implant shielding', numberFrom, '', 'cyberware.shielding'),
  column('isContainer', 'Is a container', flagFrom),
  ofItem('weightless', 'Contents weigh nothing', flagFrom, '', 'container.weightless'),
  ofItem('largest', 'Largest thing inside', numberFrom, '', 'container.largest'),
  ofItem('slots', 'Slots inside', numberFrom, '', 'container.slots'),
  ofItem('accepts', 'Accepts only', text, '', 'container.accepts'),
  ofItem('fits', 'Hides up to class', weaponClassFrom, '', 'container.fits'),
  ofBoth('bulkCapacity', 'Bulk capacity', numberFrom, '', 'container.bulkCapacity'),
  ofItem('organised', 'Organised', flagFrom, '', 'container.organised'),
  ofItem('fixed', 'Fixed in place', flagFrom, '', 'container.fixed'),
  ofItem('improvised', 'Improvised Concealment', numberFrom, '', 'container.improvised'),
  ofItem('lapsed', 'Lapsed Concealment', numberFrom, '', 'container.lapsed'),
  column('hiddenBy', 'Hidden by', text),
  ofBoth('difficulty', 'Search difficulty', numberFrom, '', 'container.difficulty'),
  ofBoth('freeSize', 'Free size', numberFrom, '', 'container.freeSize'),
  ofBoth('shielding', 'Shielding', numberFrom, '', 'container.shielding'),
  ofBoth('airtight', 'Airtight', numberFrom, '', 'container.airtight'),
  ofItem('attachesTo', 'Attaches to', text),
  ofItem('suits', 'Suits', text),
  ofItem('condition', 'State of repair', text),
  ofItem('stackedContainer', 'Stacked container as JSON', json),
  ofItem('effects', 'Effects as JSON', json),
  ofItem('stats', 'Statistics as JSON', json),
  ofItem('charges', 'Charges as JSON', json),
  ofItem('permit', 'Permit as JSON', json),
  ofItem('face', 'False face as JSON', json),
  ofItem('panel', 'Builds panel as JSON', json),
  ofBoth('attachments', 'Attachments as JSON', json),
  ofBoth('icon', 'Icon name', text),
  ofHolder('traits', 'Traits as JSON', json),
  ofHolder('open', 'Open hold', flagFrom),
  ofHolder('builtBy', 'Built by attachment', text),
  column('rowType', 'Row type', rowTypeFrom),
  ofHolder('brawn', 'Brawn', numberFrom),
  ofHolder('agility', 'Agility', numberFrom),
  ofHolder('cunning', 'Cunning', numberFrom),
  ofHolder('athletics', 'Athletics', numberFrom, 'skills.athletics'),
  ofHolder('stealth', 'Stealth', numberFrom, 'skills.stealth'),
  ofHolder('perception', 'Perception', numberFrom, 'skills.perception'),
  ofHolder('purse', 'Purse', numberFrom),
  ofHolder('party', 'In the party', flagFrom),
  ofHolder('away', 'Away', onlyYes),
  ofHolder('gone', 'Left the party', onlyYes),
  ofHolder('thresholdAdjust', 'Threshold adjustment', numberFrom),
  ofHolder('thresholdNote', 'Threshold note', text),
  ofHolder('loadAdjust', 'Load adjustment', numberFrom),
  ofHolder('loadNote', 'Load note', text),
  ofHolder('bodyAdjust', 'Body adjustment', numberFrom),
  ofHolder('talkDice', 'Talking dice', numberFrom),
  ofHolder('stealthDice', 'Stealth dice', numberFrom),
  ofHolder('perceptionDice', 'Perception dice', numberFrom),
  ofHolder('operator', 'Operator', numberFrom),
  column('exportedQuantity', 'Quantity when exported', numberFrom),
  column('holdingsAsExported', 'Holdings when exported', json),
  column('asExported', 'Cells when exported', text),
  ofItem('entry', 'Catalogue entry id', text),
  ofBoth('sourceKey', 'Source key', text),
  column('id', 'Stowage id', text),
]

export const COLUMNS = [...USUAL_COLUMNS, ...QUALITY_COLUMNS, ...OWN_COLUMNS]

export function columnCalled(field: string): Column {
  const key = headingKey(field)
  const found =
    COLUMNS.find((column) => column.field.toLowerCase() === key) ?? COLUMNS.find(({ aliases }) => aliases.includes(key))
  if (found) return found
  throw new Refusal(
    `There is no field called ${quoted(field)}. The usual ones are ${USUAL_COLUMNS.map((usual) => usual.field).join(', ')}.`,
  )
}
