import { LIMITS } from '@shared/limits'
import type { HolderKind } from '@shared/model'
import { quoted, type Hints, type StatedFields } from '../../reading/parsed'
import { paragraphs } from '../../reading/prose'
import { firstMatch, PACK, THRESHOLD_BONUS } from '../../../matching/name-patterns'
import { isBlank, kilogramsIn, numberFrom, oneLine, rarityCalled, unreadable } from '../../reading/values'
import { editedColumns } from './as-exported'
import { coinsIn, isCoin } from './coins'
import { headingKey, rowTypeFrom, type Column } from './columns'
import { KIND_FIGURES, kindCalled } from './kinds'
import type { Layout } from './layout'
import { takeStats } from './stats'
import { withoutTimes, type Cell } from './table'
import { aboutLoad, type Notice } from '../../reading/notices'

/** The cells of a row that say where it is or what sort of row it is, and are no field of the item. */
interface Remarks {
  id?: string
  rowType?: HolderKind | 'item'
  holder?: string
  location?: string
  owner?: string
  hiddenBy?: string
  worn?: boolean
  restricted?: boolean
  isContainer?: boolean
  exportedQuantity?: number
  asExported?: string
  holdingsAsExported?: unknown
  rules?: string
  shots?: number
  uses?: number
  silhouette?: number
}

export interface SheetRow extends Remarks {
  place: string
  covers?: ReadonlySet<string>
  edited?: ReadonlySet<string>
  fields: StatedFields
  hints: Hints
  notices: Notice[]
  /** It has nothing but a name, as a heading has. */
  isLone?: boolean
  /** Its one cell is not under the names, so it is no gear. */
  isHeading?: boolean
}

function setAt(target: Record<string, unknown>, path: string, value: unknown): void {
  const [key = '', inner] = path.split('.')
  target[key] = inner ? { ...(target[key] as object), [inner]: value } : value
}

const MAY_BE_DASHED = new Set(['rarity', 'cumbersome', 'shots', 'uses', 'silhouette'])

/** On a pack, "+2", "-4" and "1 (+4)" are what it adds to the threshold. Returns the pack's own Encumbrance. */
function withoutBonus(cell: Cell, { fields, notices }: SheetRow): Cell {
  const [, own = '0', bonus] = /^(?:(\d+) ?[(/] ?)?[+−–-] ?(\d{1,2})\)?$/.exec(String(cell).trim()) ?? []
  if (!Number(bonus) || !PACK.test(fields.name.toLowerCase())) return cell
  fields.thresholdBonus = Number(bonus)
  notices.push(aboutLoad(`Encumbrance ${quoted(cell)} on a pack was read as a threshold bonus of +${bonus}.`))
  return own
}

function guessThresholdBonus({ fields, notices }: SheetRow): void {
  const bonus = firstMatch(THRESHOLD_BONUS, fields.name.toLowerCase())
  if (!bonus) return
  fields.thresholdBonus = bonus
  fields.estimated = [...(fields.estimated ?? []), 'thresholdBonus']
  notices.push(aboutLoad(`No column gives its threshold bonus, so the usual +${bonus} is assumed.`))
}

/** Makes the reader of a table's rows. */
export function rowReader({ columns, headings, mark, currency }: Layout): (cells: Cell[], place: string) => SheetRow {
  const indexOf = (field: string) => [...columns].find(([column]) => column.field === field)?.[1] ?? -1
  const [idAt, typeAt, nameAt] = [indexOf('id'), indexOf('rowType'), indexOf('name')]
  const weightWords = (headings[indexOf('weight')] ?? '').split(/weight|[^a-z]/i)
  const styles = { plain: { mark }, weight: { mark, kilograms: weightWords.map(kilogramsIn).find(Boolean) ?? 1 } }
  const listKind = kindCalled(headings[nameAt]?.replace(/ ?name$/i, '') ?? '')
  const telling = KIND_FIGURES.map(([words, kind]) => ({
    kind,
    index: headings.findIndex((heading) => words.test(headingKey(heading))),
  })).filter(({ index }) => index >= 0)
  const lastHeading = headings.findLastIndex(Boolean)

  /** In a list of one kind any figure tells; in a mixed list, where the other kinds have a 0, only another figure does. */
  const kindByFigures = (cells: Cell[]) =>
    telling.find(({ index }) => (telling.length === 1 ? /[^\s–—-]/ : /[1-9]/).test(String(cells[index] ?? '')))?.kind

  /** "22/30" is what is left of a magazine. So is "22" under Rounds or Uses, where under Shots it is the size. */
  function withoutChargesLeft(cell: Cell, column: Column, { hints }: SheetRow): Cell {
    const [, left, max] = /^\s*(\d{1,4})(?: ?(?:\/|of) ?(\d{1,4}))?\s*$/.exec(String(cell)) ?? []
    const countsDown = column.field === 'uses' || /round/i.test(headings[columns.get(column) ?? -1] ?? '')
    if (left && (max || countsDown)) hints.charges ??= { left: Number(left), max: Number(max) || undefined }
    return max ?? cell
  }

  function readCell(column: Column, cell: Cell, row: SheetRow): unknown {
    if ((column.field === 'price' || column.field === 'rarity') && /\(R\)/i.test(String(cell))) {
      row.restricted = true
      cell = String(cell).replace(/\(R\)/i, '')
    }
    if (column.field === 'rarity' && rarityCalled(String(cell)) !== undefined) {
      row.fields.estimated = [...(row.fields.estimated ?? []), 'rarity']
      return rarityCalled(String(cell))
    }
    if (column.field === 'encumbrance' && !row.id) cell = withoutBonus(cell, row)
    if (column.field === 'price' && typeof cell === 'string') {
      const coins = coinsIn(cell)
      if (coins && isCoin(coins.coin, currency)) cell = coins.amount
      else if (coins && numberFrom(cell, '', []) === undefined)
        return void row.notices.push(unreadable('Price', cell, `in the campaign’s ${currency ?? 'credits'}`))
      // "+0" is a surcharge, or a cell that slipped in from the next column.
      if (/^\s*[+−-]/.test(cell)) return void row.notices.push(unreadable('Price', cell, 'an amount'))
    }
    if (column.field === 'shots' || column.field === 'uses') cell = withoutChargesLeft(cell, column, row)
    if (column.field === 'quantity' && typeof cell === 'string') cell = withoutTimes(cell)
    if (
      (column.read !== numberFrom || MAY_BE_DASHED.has(column.field)) &&
      /^\s*[–—-]\s*$/.test(String(cell)) &&
      !row.id
    )
      return undefined
    const value = column.read(
      cell,
      column.heading,
      row.notices,
      column.field === 'weight' ? styles.weight : styles.plain,
    )
    if (typeof value !== 'string' || row.id) return value
    return ['notes', 'description', 'rules'].includes(column.field)
      ? value.trim().replace(/\r\n?/g, '\n')
      : oneLine(value)
  }

  const covers = new Set(
    [...columns.keys()].flatMap(({ item, holder }) => [item, holder].flatMap((path) => path?.split('.')[0] ?? [])),
  )
  const ids = new Set<string>()
  const nameFirst = [...columns].sort(([, one], [, other]) => Number(other === nameAt) - Number(one === nameAt))

  /** A row that was copied to make another has the first one's id, and is a new thing. */
  function idOf(cells: Cell[]): string | undefined {
    const id = String(cells[idAt] ?? '')
      .trim()
      .slice(0, LIMITS.name)
    if (!id || ids.has(id)) return undefined
    ids.add(id)
    return id
  }

  return (cells, place) => {
    const row: SheetRow = {
      place,
      fields: { name: '' },
      hints: {},
      notices: [],
      id: idOf(cells),
      covers,
    }
    const isHolder = (rowTypeFrom(cells[typeAt], '', []) ?? 'item') !== 'item'
    const unread: string[] = []
    const values = new Map<Column, unknown>()
    for (const [column, index] of nameFirst) {
      const cell = cells[index]
      if (cell === undefined || isBlank(cell) || index === idAt) continue
      const noticed = row.notices.length
      const value = readCell(column, cell, row)
      values.set(column, value)
      if (column.field === 'encumbrance' && value === undefined) row.hints.unreadEncumbrance = true
      const path = isHolder ? column.holder : column.item
      if (value === undefined && row.notices.length > noticed) unread.push(`${column.heading} in the source: ${cell}`)
      else if (value !== undefined && path) setAt(row.fields, path, value)
      else if (value !== undefined && !column.item && !column.holder && !column.isStat && !column.quality)
        Object.assign(row, { [column.field]: column.field === 'restricted' ? value || row.restricted : value })
    }
    const { fields, notices } = row
    if (unread.length > 0) fields.notes = paragraphs([fields.notes, ...unread])
    if (row.restricted) fields.tags = [...(fields.tags ?? []), 'restricted']
    if (row.isContainer) fields.container ??= {}
    if (row.id && row.asExported) {
      const paths = editedColumns(row.asExported, values).flatMap(
        (column) => (isHolder ? column.holder : column.item) ?? [],
      )
      row.edited = new Set(paths.map((path) => path.replace(/\..*/, '')))
    }
    if (row.id) return row

    if (fields.tags) fields.tags = fields.tags.map((tag) => (/^armour$/i.test(tag) ? 'armor' : tag))
    if (/^(worn|wearing|equipped)\.?$/i.test(fields.notes ?? '')) row.worn ??= true
    // A GM's own list keeps its curses in such a column.
    if (row.rules) fields.notes = paragraphs([fields.notes, row.rules])
    takeStats(row, values)
    if (!isHolder && !covers.has('thresholdBonus') && !fields.thresholdBonus) guessThresholdBonus(row)
    const stray =
      lastHeading >= 0 && lastHeading < headings.length - 1
        ? cells.slice(lastHeading + 1).find((cell) => !isBlank(cell))
        : undefined
    if (stray !== undefined)
      notices.push(`${quoted(stray)} lies under no heading. Check that the row’s cells have not slipped.`)
    row.hints.kind = kindCalled(fields.category ?? '') ?? listKind ?? kindByFigures(cells)
    return row
  }
}
