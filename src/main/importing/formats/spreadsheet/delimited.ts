import { CsvError, parse } from 'csv-parse/sync'
import { IMPORT_LIMITS } from '@shared/import-limits'
import { Refusal } from '@shared/refusal'
import { checkRowCount } from '../../reading/parsed'

export const DELIMITERS = ['\t', ';', ',', '|']
const SAMPLE_ROWS = 60
const SAMPLE_CHARACTERS = 200_000

const AS_SAVED = { relax_column_count: true, relax_quotes: true, record_delimiter: ['\r\n', '\n', '\r'] }

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
export const guardFormula = (text: string): string => (/^'*[=+\-@\t\r]/.test(text) ? `'${text}` : text)
const unguardFormula = (text: string) => (text[0] === "'" && /^'+[=+\-@\t\r]/.test(text) ? text.slice(1) : text)

/** The share of the first rows that a delimiter splits, and a little more for splitting them evenly. */
function fitOf(text: string, delimiter: string): number {
  const options = { ...AS_SAVED, delimiter, to: SAMPLE_ROWS, skip_empty_lines: true, skip_records_with_error: true }
  const widths = parse(text.slice(0, SAMPLE_CHARACTERS), options).map((row) => row.length)
  const split = widths.filter((width) => width > 1)
  if (split.length === 0) return 0
  const even = Math.max(...[...Map.groupBy(split, (width) => width).values()].map((same) => same.length))
  return (split.length + even / 2) / widths.length
}

function delimiterOf(text: string): string {
  const fits = DELIMITERS.map((delimiter) => (text.includes(delimiter) ? fitOf(text, delimiter) : 0))
  // Prose has commas and semicolons but no tabs, so tabs in most rows mended it.
  return (fits[0] ?? 0) >= 0.75 ? '\t' : (DELIMITERS[fits.indexOf(Math.max(...fits))] ?? ',')
}

/** A sheet whose columns were formatted to the bottom is saved with a million rows of separators. */
function withoutEmptyTail(text: string): string {
  let end = text.length
  while (end > 0 && ',;\t\r\n'.includes(text.charAt(end - 1))) end--
  const lineEnd = text.indexOf('\n', end)
  return lineEnd < 0 ? text : text.slice(0, lineEnd + 1)
}

/** The rows of CSV, TSV or pasted text. Empty ones are kept, so that rows keep their numbers. */
export function delimitedRows(saved: string, place: string): string[][] {
  const [hint = '', named] = /^"?sep=(.)"?(?=[\r\n])/i.exec(saved) ?? []
  const text = withoutEmptyTail(saved.slice(hint.length))
  try {
    const delimiter = named ?? delimiterOf(text)
    // Typed by hand, a quoted cell follows a space: Knife, "1,200".
    const rows = parse(text, {
      ...AS_SAVED,
      delimiter,
      ltrim: delimiter !== '\t',
      to: IMPORT_LIMITS.rows + SAMPLE_ROWS + 1,
    })
    checkRowCount(rows.length - SAMPLE_ROWS, place)
    return rows.map((row) => row.map(unguardFormula))
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    const cause =
      error.code === 'CSV_QUOTE_NOT_CLOSED'
        ? 'opens a quotation mark that is never closed'
        : `cannot be read: ${error.message}`
    throw new Refusal(`Row ${Number(error.records) + 1} ${cause}.`)
  }
}
