// The adversaries and vehicles of stoogoff's bestiary. Gear is a list of phrases, whose figures the catalogue gives.
import { NUMBER_WORDS } from '../../catching-up/grammar/phrasebook'
import { readListedName } from '../../catching-up/grammar/things'
import { nameKey } from '../../matching/words'
import { amountOf, at, isObject, textAt } from '../reading/json'
import { whyNotGear } from '../reading/not-gear'
import type { Notice } from '../reading/notices'
import {
  checkRowCount,
  keyCounter,
  plainName,
  skippedRow,
  type ParsedImport,
  type ParsedItem,
  type ParsedTrait,
} from '../reading/parsed'
import { paragraphs, proseFrom } from '../reading/prose'
import { filledKeys, noticeUnread, partsCalled } from '../reading/unread'
import { numberFrom, oneLine, statsOf } from '../reading/values'
import { withModifiers } from './narrative/modifiers'
import { qualityKey } from './narrative/qualities'
import { talentCalled } from './narrative/talents'

/** These are read, or are known to hold no gear, no money and no figure that Stowage uses. */
const ACCOUNTED_FOR = partsCalled(
  'name characteristics skills talents abilities weapons specialist-weapons gear description notes',
  'id type derived tags source named devOnly fullName group info',
)

const isEntry = (value: unknown) =>
  textAt(value, 'name') !== '' && isObject(at(value, 'characteristics')) && isObject(at(value, 'derived'))

export const isBestiary = (json: unknown): boolean => [json].flat().some(isEntry)

/** A list, which older files write as one text with commas. */
function membersAt(value: unknown, key: string): unknown[] {
  const list = at(value, key)
  if (typeof list === 'string') return list.slice(0, 5000).split(/, (?:and )?(?![^()]*\))/)
  return Array.isArray(list) ? list.filter(Boolean) : []
}

const nameOf = (member: unknown) => oneLine((isObject(member) ? textAt(member, 'name') : String(member)).slice(0, 400))

/** "Pierce 2" is a name and its ranks. */
function ranked(member: unknown): { name: string; count: number } {
  const [, name = '', ranks = 1] = /^(.*?)(?: (\d{1,2}))?$/.exec(nameOf(member)) ?? []
  return { name, count: Number(ranks) }
}

type Thing = Pick<ParsedItem, 'fields' | 'hints'>

function weaponOf(weapon: unknown): Thing {
  const added = textAt(weapon, 'plus-damage')
  const stats = statsOf({
    Skill: textAt(weapon, 'skill'),
    Damage: added ? `+${added}` : textAt(weapon, 'damage'),
    Crit: textAt(weapon, 'critical'),
    Range: textAt(weapon, 'range'),
  })
  const qualities = membersAt(weapon, 'qualities')
    .map(ranked)
    .map((one) => ({ ...one, key: qualityKey(one.name) }))
  return {
    fields: withModifiers({ name: nameOf(weapon), stats }, qualities, { kind: 'weapon' }),
    hints: { kind: 'weapon' },
  }
}

/** A remark in brackets gives armour's figures, or else a rule. */
function gearOf(member: unknown): Thing {
  const phrase = nameOf(member)
  const [, name, remark = ''] = /^(.+?) ?\(([^()]*(?:soak|defen[cs]e|:\w+:)[^()]*|[^()]{30,})\)$/i.exec(phrase) ?? []
  if (!name) return { fields: { name: phrase }, hints: {} }
  const [soak, defence] = [/(\d) soak|soak \+?(\d)/i, /(\d) defen[cs]e|defen[cs]e \+?(\d)/i].map((figure) =>
    figure.exec(remark)?.slice(1).join(''),
  )
  const stats = statsOf({ Soak: soak, Defence: defence })
  return stats.length > 0
    ? { fields: { name, stats }, hints: { kind: 'armor' } }
    : { fields: { name, description: proseFrom(remark) }, hints: {} }
}

const BUILT_IN = /^(built[- ]in|integrated|integral|implanted) /i

/** A stat block also counts in words, and writes out a count of one: "Dual pistols", "1 Thermal detonator". */
function countedIn(phrase: string): ReturnType<typeof readListedName> {
  const [, word = '', name = ''] = /^(1|dual|twin|paired|\p{L}+(?= .*s$)) (\p{L}.*)$/iu.exec(phrase) ?? []
  const isPair = /^(dual|twin|paired)$/i.test(word) && name.endsWith('s')
  const quantity = word === '1' ? 1 : isPair ? 2 : NUMBER_WORDS.get(word.toLowerCase())
  const listed = readListedName(phrase)
  return listed ?? (quantity ? { name, quantity } : undefined)
}

/** Returns the money among the gear, and the names of what is not gear. */
function readGear(adversary: unknown, holder: string, place: string, parsed: ParsedImport) {
  const weapons = ['weapons', 'specialist-weapons'].flatMap((key) => membersAt(adversary, key))
  const things = [...weapons.map(weaponOf), ...membersAt(adversary, 'gear').map(gearOf)]
  const taken = new Map<string, ParsedItem>()
  const others: string[] = []
  let purse = 0
  things.forEach(({ fields, hints }, index) => {
    const why = whyNotGear(fields.name, index < weapons.length ? textAt(weapons[index], 'skill') : undefined)
    if (why) return void (others.push(fields.name), parsed.skipped.push(skippedRow(place, 'part', fields.name, why)))
    if (/^(none|n\/a|-)\.?$/i.test(fields.name)) return
    const listed = countedIn(fields.name)
    if (listed && 'money' in listed) return void (purse += listed.money)
    // What is built into a droid adds no load and is not loot, but a checkpoint can still find it.
    const counted = { ...fields, ...listed, ...(BUILT_IN.test(fields.name) && { state: 'implanted' as const }) }
    // Grenades are among the weapons for their figures, and among the gear for their number.
    const same = taken.get(nameKey(counted.name))
    if (same) same.fields.quantity = counted.quantity ?? same.fields.quantity
    else if (counted.name) {
      const key = `${holder}/${taken.size} ${plainName(counted.name)}`
      taken.set(nameKey(counted.name), { place, key, fields: counted, hints, notices: [], holder, owner: holder })
    }
  })
  parsed.items.push(...taken.values())
  return { purse, others }
}

function traitsOf(adversary: unknown): ParsedTrait[] {
  return ['talents', 'abilities']
    .flatMap((key) => membersAt(adversary, key))
    .map(ranked)
    .flatMap(({ name, count }) => {
      const traitFigures = talentCalled('starWars', name)
      return traitFigures ? { key: plainName(name), ranks: count, traitFigures } : []
    })
}

function readAdversary(adversary: unknown, key: string, place: string, notices: Notice[], parsed: ParsedImport): void {
  const rating = (label: string) => numberFrom(at(adversary, 'characteristics', label), label, notices)
  // A minion's skills are a list, as only a group of them has ranks.
  const skill = (label: string) => amountOf(at(adversary, 'skills', label))
  const { purse, others } = readGear(adversary, key, place, parsed)
  const fields = {
    ...{
      name: nameOf(adversary),
      brawn: rating('Brawn'),
      agility: rating('Agility'),
      cunning: rating('Cunning'),
      purse,
    },
    skills: { athletics: skill('Athletics'), stealth: skill('Stealth'), perception: skill('Perception') },
    notes: paragraphs([
      proseFrom(textAt(adversary, 'description')),
      others.length > 0 ? `Also has: ${others.join(', ')}.` : undefined,
    ]),
  }
  parsed.holders.push({ kind: 'character', place, key, fields, notices, isModel: true, traits: traitsOf(adversary) })
}

function readVehicle(vehicle: unknown, key: string, place: string, notices: Notice[], parsed: ParsedImport): void {
  const fields = {
    name: oneLine(textAt(vehicle, 'fullName')) || nameOf(vehicle),
    capacity: numberFrom(at(vehicle, 'info', 'encumbrance'), 'Capacity', notices),
    price: numberFrom(at(vehicle, 'info', 'price'), 'Price', notices),
    description: textAt(vehicle, 'info', 'type') || undefined,
  }
  const silhouette = numberFrom(at(vehicle, 'characteristics', 'Silhouette'), 'Silhouette', notices)
  parsed.holders.push({ kind: 'vehicle', place, key, fields, notices, silhouette, isModel: true })
}

export function readBestiary(json: unknown, file: string, parsed: ParsedImport): void {
  const entries = [json].flat()
  checkRowCount(entries.length, file)
  const unique = keyCounter()
  entries.forEach((entry, index) => {
    const place = `${file}, entry ${index + 1}`
    if (!isEntry(entry))
      return parsed.skipped.push(skippedRow(place, 'part', nameOf(entry), 'It is neither an adversary nor a vehicle.'))
    const notices: Notice[] = []
    noticeUnread(filledKeys(entry as object), ACCOUNTED_FOR, notices)
    const isVehicle = at(entry, 'characteristics', 'Silhouette') !== undefined
    const key = unique(`bestiary:${plainName(textAt(entry, 'fullName') || nameOf(entry)).replace(/[/:]/g, ' ')}`)
    ;(isVehicle ? readVehicle : readAdversary)(entry, key, place, notices, parsed)
  })
}
