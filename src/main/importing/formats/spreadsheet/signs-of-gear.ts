// A column headed "Name" does not make a table one of gear.
import { isBlank } from '../../reading/values'
import { columnCalled, headingKey } from './columns'
import { kindCalled } from './kinds'
import type { Layout } from './layout'
import { has, isLikeGear } from './people'
import { isEmptyRow, type Cell } from './table'

const NAME = columnCalled('name')
const SAMPLE_ROWS = 200
const LONGEST_NAME = 80
const RATINGS =
  /^(brawn|agility|intellect|cunning|willpower|presence|wounds?(threshold)?|strength|dexterity|wisdom|charisma|str|dex|wis|cha|int|ref|cool|emp)$/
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

/** Why a table with a column of names is not taken for gear, if it is not. */
export function whyNoGear(layout: Layout, rows: readonly Cell[][]): string | undefined {
  const { columns, headings, headerRow, people = [] } = layout
  const body = rows.slice(headerRow, headerRow + SAMPLE_ROWS)
  const cellsOf = (index = -1) => body.map((row) => String(row[index] ?? '')).filter((cell) => !isBlank(cell))
  const names = cellsOf(columns.get(NAME))
  const isPriced = ['price', 'weight', 'id'].some((field) => has(layout, field))
  if (!isPriced && Math.max(countRatings(headings), countRatings(names)) > 1)
    return 'It is no table of gear: it has the characteristics of people.'
  const hasSigns =
    headings.length === 1 ||
    people.length > 0 ||
    [...columns.keys()].some(({ field }) => !GENERAL_FIELDS.includes(field)) ||
    !/^(name|nombre|nom)$/.test(headingKey(headings[columns.get(NAME) ?? -1] ?? '')) ||
    cellsOf(columns.get(columnCalled('category'))).some((cell) => kindCalled(cell)) ||
    names.filter(isLikeGear).length >= names.length / 3
  return hasSigns
    ? undefined
    : 'It is no table of gear: no column gives a figure of gear, and its names are not like those of gear.'
}

/** Whether a table of one column is names, and not prose. */
export const isListOfNames = ({ headings }: Layout, rows: readonly Cell[][]): boolean =>
  headings.length === 1 &&
  rows.every(
    (row) => isEmptyRow(row) || (String(row[0]).length <= LONGEST_NAME && !/\p{L}{4}[.!?]$/u.test(String(row[0]))),
  )
