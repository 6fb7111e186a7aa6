// The ways in which a table without a column of owners still says whose its rows are.
import { capitalised } from '@shared/words'
import { builtInCatalogue } from '../../../catalogue/built-in'
import { HolderNames } from '../../../catching-up/grammar/holders'
import type { RosterEntry } from '../../../store/reader'
import { plainName } from '../../reading/parsed'
import { ANY_WEAPON, firstMatch, WEAPON_BULK } from '../../../matching/name-patterns'
import { flagFrom, isBlank, numberFrom, oneLine } from '../../reading/values'
import { isMoney } from './coins'
import { columnCalled } from './columns'
import { isPersonal } from './inventory'
import { isCategory } from './kinds'
import type { Layout } from './layout'
import type { SheetRow } from './rows'
import { withoutTimes, type Cell, type Table } from './table'

const SAMPLE_ROWS = 200

/** Headings of figures that are not read, and are nobody's name. */
const FIGURES =
  /\b(totals?|sum|page|pg|source|book|id|no|number|level|tier|rank|size|speed|handling|hull|strain|crew|passengers|armou?r|shields?|slots?|bonus|mod(ifier)?s?|min|max|stock|cap(acity)?|length|height|width|volume|hands|str|dex|ac|power|rating|year|sold|used|left|need(ed)?|have|value|price|cost|enc\w*|load|weight|melee|ranged|durability|health|energy|pen(etration)?|ap|recoil|reach)\b/

export const has = ({ columns }: Layout, field: string): boolean => columns.has(columnCalled(field))

const COMMON_GEAR =
  /\b(lamp|lantern|torch(es)?|candles?|map|keys?|book|letter|blanket|bedroll|tent|rope|food|water|rations?|cloak|hat|boots|gloves|coins?|ring|amulet|potion|scroll|shield|comlink|datapad|stimpac?ks?|medpac)\b/

let gearWords: Set<string> | undefined
const lastWord = (name: string) => /(\p{L}+?)s?(?: \(.*)?\P{L}*$/u.exec(plainName(name))?.[1] ?? ''

/** Whether a name is more like that of gear than of a person. */
export function isLikeGear(name: string): boolean {
  gearWords ??= new Set(builtInCatalogue().flatMap((entry) => (entry.attachesTo ? [] : lastWord(entry.name))))
  const plain = plainName(name)
  return (
    gearWords.has(lastWord(name)) ||
    COMMON_GEAR.test(plain) ||
    ANY_WEAPON.test(plain) ||
    firstMatch(WEAPON_BULK, plain) !== undefined
  )
}

const BELONGINGS = /['’]s? (gear|inventory|stuff|items|equipment|things|kit)$/i

/** "Ada", from "Ada:", "== ADA ==" or "Ada's gear". */
export const personIn = (heading: string): string =>
  oneLine(heading.slice(0, 200))
    .replace(/^[^\p{L}\p{N}]+|[\s:=*#–—-]+$/gu, '')
    .replace(BELONGINGS, '')

/** What stands above the header, and the file's name. */
function titlesOf({ place, rows }: Table, { headerRow }: Layout): string[] {
  const above = rows.slice(0, Math.max(0, headerRow - 1)).map((row) => String(row.find((cell) => !isBlank(cell)) ?? ''))
  const file =
    place
      .split('/')
      .at(-1)
      ?.replace(/\.\w+$/, '') ?? ''
  return [...above, file]
}

/** Whom a table says that it belongs to, as in "Ada's gear" or "Name: Ada". They may well be called Brick or Blade. */
export function statedOwner(table: Table, layout: Layout): string | undefined {
  const lines = table.rows
    .slice(0, Math.max(0, layout.headerRow - 1))
    .map((row) => row.filter((cell) => !isBlank(cell)).slice(0, 2))
  return [
    ...lines.map((cells) => /^(?:name|character|char|handle|pc)(?::? |:)\s*(.+)$/i.exec(cells.join(' '))?.[1]),
    ...titlesOf(table, layout).filter((title) => BELONGINGS.test(title.trim())),
  ].find((name) => name && mayBeName(personIn(name)))
}

const ABOUT_A_SHEET =
  /^(gear|inventory|inv|stuff|items|equipment|things|kit|loadout|character|char|sheet|list|copy|of|new|final|updated|week|session|[vs]?\d*)$/i

const wordsOfName = (title: string) =>
  title
    .slice(0, 200)
    .split(/[\s_:()]+|-(?=\p{Ll})| - /u)
    .filter((word) => !ABOUT_A_SHEET.test(word))
    .join(' ')

/** The member of the party whom a title names, as "Ada.csv" and "Ada Quill - inventory (2)" do. */
export function memberInTitle(table: Table, layout: Layout, roster: readonly RosterEntry[]): string | undefined {
  const members = new HolderNames(roster.filter(({ party }) => party))
  for (const title of titlesOf(table, layout)) {
    const name = wordsOfName(title)
    const member = isCategory(name) ? undefined : members.character(name)
    if (member) return member.name
  }
  return undefined
}

/** A player's file usually bears their name. */
export const nameOfFile = (table: Table, layout: Layout): string =>
  capitalised(wordsOfName(titlesOf(table, layout).at(-1) ?? '').replace(/['’]s?( .*|$)/, ''))

const NOBODYS_NAME =
  /\b(loot|treasure|hoard|haul|cache|salvage|wreck|rewards?|shop|store|market|stock|warehouse|supplies|cargo|export|data|test|untitled|download|book\d*|sheet\d*|table|starting|my|money|import)\b/i

/** Whether a file with a purse in it, whose name no holder has, is named after a newcomer, and not after a place or a find. */
export function isNewcomer(name: string, roster: readonly RosterEntry[]): boolean {
  const known = new HolderNames(roster.filter(({ party }) => party))
  const isNew = [name, ...name.split(' ')].every((word) => isPersonal(word) && !known.character(word))
  return mayBeName(name) && isCapitalisedName(name) && !NOBODYS_NAME.test(name) && isNew
}

const mayBeName = (name: string) =>
  /^\p{L}/u.test(name) && name.split(' ').length <= 4 && !isCategory(name) && !isMoney(name)

export const isPersonsName = (heading: string): boolean =>
  mayBeName(personIn(heading)) && !isLikeGear(personIn(heading))

/** How many someone has: a number, or a tick for one. */
export const countIn = (cell: Cell | undefined): number | undefined =>
  isBlank(cell)
    ? 0
    : (numberFrom(withoutTimes(cell as Cell), '', []) ?? { true: 1, false: 0, undefined }[`${flagFrom(cell, '', [])}`])

/** The columns that are headed by a name and hold only counts. One such column is enough only if the GM says so. */
export function peopleColumns(layout: Layout, rows: readonly Cell[][], isInventory: boolean): number[] {
  if (['owner', 'holder', 'id'].some((field) => has(layout, field))) return []
  const read = new Set(layout.columns.values())
  const body = rows.slice(layout.headerRow, layout.headerRow + SAMPLE_ROWS).filter((row) => !row.every(isBlank))
  const people = layout.headings.flatMap((heading, index) => {
    const isName = !read.has(index) && isPersonsName(heading) && !FIGURES.test(plainName(heading))
    return isName && body.every((row) => (countIn(row[index]) ?? -1) >= 0) ? index : []
  })
  const hasGaps = body.some((row) => people.some((index) => isBlank(row[index])))
  const isCatalogue =
    has(layout, 'price') || [...layout.columns.keys()].some(({ isStat, quality }) => isStat || quality)
  const isOwned = body.filter((row) => people.some((index) => countIn(row[index]))).length > body.length / 2
  return isInventory || (people.length > 1 && isOwned && (hasGaps || !isCatalogue)) ? people : []
}

const isMarked = ({ fields: { name } }: SheetRow) => personIn(name) !== name
const isCapitalisedName = (name: string) => !/(^| )(?!(the|of|de|van|von) )\p{Ll}/u.test(name)
const isCapitalised = ({ fields: { name } }: SheetRow) => isCapitalisedName(personIn(name))

/** The rows that are a character's name above their gear, if the table is laid out so. */
export function personHeadings(layout: Layout, rows: readonly SheetRow[], isInventory: boolean): Set<SheetRow> {
  const names = rows.filter((row) => row.isLone && isPersonsName(row.fields.name))
  // A name that is written unlike the first is gear whose figures were left blank, as is one with no gear below it.
  const styles = [isMarked, isCapitalised].filter(
    (test) => names[0] && test(names[0]) && (test !== isMarked || names.filter(test).length > 1),
  )
  const candidates = new Set(names.filter((row) => styles.every((test) => test(row))))
  const headings: SheetRow[] = []
  let last: SheetRow | undefined
  for (const row of rows) {
    if (!row.isLone && last) headings.push(last)
    if (!row.isLone || candidates.has(row)) last = row.isLone ? row : undefined
  }
  const isSure = has(layout, 'quantity') || (headings.length > 1 && !has(layout, 'price'))
  const first = rows.find((row) => !(row.isLone && isCategory(personIn(row.fields.name))))
  const isLaidOut = first === headings[0] && isSure && rows.some((row) => !row.isLone)
  return new Set(isInventory || isLaidOut ? headings : [])
}

/** Gives each row the owner that is written above it, where owners are written once and not on every row. */
export function carryOwnersDown(rows: readonly SheetRow[]): void {
  const isRepeated = rows.some((row, index) => row.owner && row.fields.name && row.owner === rows[index + 1]?.owner)
  if (isRepeated || !rows[0]?.owner || rows.some(({ id }) => id)) return
  let owner: string | undefined
  for (const row of rows) owner = row.holder ? row.owner : (row.owner ??= owner)
}
