// A column headed "Name" does not make a table one of gear.
import { wordsOf } from '../../../matching/words'
import { isBlank } from '../../reading/values'
import { columnCalled, headingKey } from './columns'
import { mapHeadings } from './headers'
import { isCategory, kindCalled } from './kinds'
import type { Layout } from './layout'
import { has, isLikeGear } from './people'
import { isEmptyRow, isNumeric, type Cell, type Table } from './table'

const NAME = columnCalled('name')
const SAMPLE_ROWS = 200
const LONGEST_NAME = 80
const RATINGS =
  /^(brawn|agility|intellect|cunning|willpower|presence|wounds?(threshold)?|strength|dexterity|wisdom|charisma|strain(threshold)?|str|dex|wis|cha|int|ref|cool|emp|br|ag|cun|will)$/
/** So many ratings are a stat block, even beside a "WT" that was taken for a weight. */
const MANY_RATINGS = 4
/** What a table of people or creatures has in its column of types. */
const ROLES =
  /^(minion|rival|nemesis|mook|goon|boss|n?pc|humanoid|beast|undead|monstrosity|giant|dragon|fiend|creature|contact|ally|enemy|patron|informant|fixer|fence|ripperdoc|merchant|solo|netrunner|nomad|cop)s?$/
/** Headings that only a table of people has. */
const ABOUT_PEOPLE =
  /^(contacts?|npcs?|person|who|role|job|occupation|profession|trade|phone(number)?|e?mail|species|race|age|gender|pronouns|attitude|disposition|relationship|loyalty|connection|trust|reliab(le|ility)|affiliation|speciali?ty|services?|favou?rs?(owed)?|owes|met|knows)$/
const TITLE_OF_PEOPLE = /(?<![a-z])(contacts|npcs|hirelings|informants|allies|people)(?![a-z])/i
const TITLE_OF_GEAR = /(?<![a-z])(gear|equipment|items|loot|goods|inventory)(?![a-z])/i
/** "K-44" and "C13" name a make, and seldom a person. */
const MODEL_NUMBER = / \p{L}{0,3}-?\d+\p{L}?\b/u
/** "Heavy sidearm" says what a thing is, where "Sells guns" says what someone does. */
const isKindOfGear = (description: string) =>
  /^(?!\p{L}+[^s ]s )\S+( \S+){0,3}$/u.test(description) && isLikeGear(description)
/** People for hire have these figures too, so they do not outweigh a sign of people. */
const FIELDS_OF_HIRE = ['price', 'reliability', 'availability', 'skill']
/** Any table may have these, so they say nothing of gear. */
const GENERAL_FIELDS = [
  'name',
  'owner',
  'holder',
  'location',
  'category',
  'description',
  'notes',
  'tags',
  'state',
  'gmOnly',
  'rules',
]

const countRatings = (cells: readonly Cell[]) => new Set(cells.map(headingKey).filter((key) => RATINGS.test(key))).size

/** Why a table is not taken for gear, if it is not. */
export function whyNoGear(layout: Layout, { rows, place, title }: Table): string | undefined {
  const { columns, headings, headerRow, people = [] } = layout
  const body = rows.slice(headerRow, headerRow + SAMPLE_ROWS)
  const cellsOf = (index = -1) => body.map((row) => String(row[index] ?? '')).filter((cell) => !isBlank(cell))
  const names = cellsOf(columns.get(NAME) ?? 0)
  const hasAny = (...fields: string[]) => fields.some((field) => has(layout, field))
  const ratings = Math.max(countRatings(headings), countRatings(names))
  if (!hasAny('price', 'id') && ratings >= (hasAny('weight') ? MANY_RATINGS : 2))
    return 'It is no table of gear: it has the characteristics of people.'
  const types = cellsOf(columns.get(columnCalled('category')))
  if (!hasAny('encumbrance', 'id') && types.filter((type) => ROLES.test(headingKey(type))).length > types.length / 2)
    return 'It is no table of gear: its types are those of people or creatures.'
  if (!columns.has(NAME)) return undefined
  const heading = headings[columns.get(NAME) ?? -1] ?? ''
  const file = place
    .split('/')
    .at(-1)
    ?.replace(/\.\w+$/, '')
  const titles = [file, title, ...rows.slice(0, Math.max(0, headerRow - 1)).flat()].map((words) => String(words ?? ''))
  const isTitledAsPeople = titles.some((words) => TITLE_OF_PEOPLE.test(words))
  const isTitledAsGear = !isTitledAsPeople && titles.some((words) => TITLE_OF_GEAR.test(words) || isCategory(words))
  const isHeadedAsGear =
    isTitledAsGear ||
    (!/^(name|nombre|nom)$/.test(headingKey(heading)) &&
      (!heading || mapHeadings([heading]).has(NAME) || isCategory(heading)))
  const descriptions = cellsOf(columns.get(columnCalled('description')))
  const hasNamesOfGear =
    names.filter((name) => isLikeGear(name) || MODEL_NUMBER.test(name)).length >= names.length / 3 ||
    descriptions.filter(isKindOfGear).length > names.length / 2 ||
    types.some((cell) => kindCalled(cell))
  const figures = [...columns.keys()].filter(({ field }) => !GENERAL_FIELDS.includes(field))
  const namesRole = (cell: Cell) =>
    wordsOf(String(cell))
      .slice(0, 3)
      .some((word) => ROLES.test(word))
  const isAboutPeople =
    headings.some((one) => ABOUT_PEOPLE.test(headingKey(one))) ||
    isTitledAsPeople ||
    body.filter((row) => row.some(namesRole)).length > names.length / 2
  const isOnlyHire = figures.length > 0 && figures.every(({ field }) => FIELDS_OF_HIRE.includes(field))
  if (isOnlyHire && isAboutPeople && !hasNamesOfGear && !isHeadedAsGear)
    return 'It is no table of gear: it lists people and what they charge.'
  const hasSigns = headings.length === 1 || people.length > 0 || figures.length > 0 || isHeadedAsGear || hasNamesOfGear
  return hasSigns
    ? undefined
    : 'It is no table of gear: no column gives a figure of gear, and its names are not like those of gear.'
}

/** Whether a table of one column is names, and not prose or figures. */
export const isListOfNames = ({ headings }: Layout, rows: readonly Cell[][]): boolean =>
  headings.length === 1 &&
  rows.filter(([cell = '']) => isNumeric(cell)).length < rows.filter((row) => !isEmptyRow(row)).length / 2 &&
  rows.every(
    (row) => isEmptyRow(row) || (String(row[0]).length <= LONGEST_NAME && !/\p{L}{4}[.!?]$/u.test(String(row[0]))),
  )
