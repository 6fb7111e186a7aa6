import { IMPORT_LIMITS } from '@shared/import-limits'
import { Refusal } from '@shared/refusal'
import { isBlank, numberFrom } from '../../reading/values'

/** xlsx keeps numbers as numbers. Everything else is text. */
export type Cell = string | number

export interface Table {
  place: string
  /** The GM chose this very table, and not a workbook, folder or zip that it is in. */
  named?: boolean
  /** A sheet's name, where its workbook has several. */
  title?: string
  rows: Cell[][]
}

export const isEmptyRow = (row: readonly Cell[]): boolean => row.every(isBlank)

export const isNumeric = (cell: Cell): boolean => numberFrom(cell, '', []) !== undefined

/** A count may be written as "x4" or "4x". */
export const withoutTimes = (cell: Cell): string => String(cell).replace(/^\s*[x×](?=\s*\d)|(?<=\d)\s*[x×]\s*$/i, '')

export const tooWide = (): Refusal => new Refusal(`A table may have at most ${IMPORT_LIMITS.columns} columns.`)
