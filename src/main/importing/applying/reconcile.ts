import { crc32 } from 'node:zlib'
import type { Container, Imported, Item } from '@shared/model'
import { isSame } from '@shared/model/compact'
import { formatNumber } from '@shared/words'
import { quoted, type Parsed } from '../reading/parsed'

type Fields = Record<string, unknown>
type ExportedRow = Pick<Parsed<unknown>, 'covers' | 'edited'>
type Charges = NonNullable<Item['charges']>
type Checksums = NonNullable<Imported['stated']>

/** Identity, contents and amounts each have a rule of their own. */
const APART = new Set(['id', 'contents', 'quantity', 'purse', 'estimated', 'sourceKey'])

const PROSE = new Set(['notes', 'description'])
/** These have a value though nobody has entered one. */
const DEFAULTED = new Set([
  'brawn',
  'agility',
  'cunning',
  'skills',
  'capacity',
  'party',
  'thresholdAdjust',
  'loadAdjust',
  'state',
])

/** Records outlive releases, so a field that a container has since gained must not change its checksum. */
const spelt = (key: string, value: unknown) =>
  JSON.stringify(
    key === 'container' ? { ...(value as Container), weightless: (value as Container).weightless || undefined } : value,
  )

const checksumOf = (key: string, value: unknown) =>
  Number.isSafeInteger(value) ? (value as number) : crc32(typeof value === 'string' ? value : spelt(key, value))

const isUnset = (key: string, value: unknown) =>
  value === undefined ||
  value === false ||
  (value === 0 && (key === 'disguise' || key === 'thresholdBonus' || key === 'cumbersome')) ||
  (key === 'state' && value === 'carried') ||
  (key !== 'tags' && Array.isArray(value) && value.length === 0)

/** Leaves out what is merely unset, to keep records short. */
export function checksumsOf(fields: object): Checksums {
  const checksums: Checksums = {}
  for (const key in fields) {
    const value = (fields as Fields)[key]
    if (!isUnset(key, value) && !APART.has(key)) checksums[key] = checksumOf(key, value)
  }
  return checksums
}

function shown(value: unknown): string {
  if (typeof value === 'number') return formatNumber(value)
  return value === undefined || value === null ? 'unset' : quoted(value)
}

const fieldWords = (field: string): string => field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)

export function changeOf(field: string, from: unknown, to: unknown): string {
  if (field === 'entry') return 'catalogue entry'
  if (field === 'skills') {
    const [was, is] = [from, to] as [Fields, Fields]
    const changed = Object.keys(is).filter((skill) => was[skill] !== is[skill])
    return changed.map((skill) => changeOf(skill, was[skill], is[skill])).join(', ')
  }
  if (field === 'charges' && from && to) {
    const [was, is] = [from, to] as [Charges, Charges]
    if (was.left !== is.left || was.max !== is.max) return `${was.left}/${was.max} → ${is.left}/${is.max} ${is.unit}`
  }
  const label = fieldWords(field)
  if (typeof to === 'boolean') return to ? label : `not ${label}`
  const isPlain = [from, to].every(
    (value) => value === null || (typeof value !== 'object' && String(value).length < 40),
  )
  if (!isPlain || field === 'picture') return label
  return from === undefined ? `${label} ${shown(to)}` : `${label} ${shown(from)} → ${shown(to)}`
}

const estimatesOf = (fields: Fields) => (fields.estimated ?? []) as string[]

/** Whether a value that has changed in the source may take the stored one's place. */
function mayReplace(target: Fields, source: Fields, key: string, last: Checksums | undefined): boolean {
  const value = source[key]
  const wasGuess = estimatesOf(target).includes(key)
  const isUntouched = checksumsOf({ [key]: target[key] })[key] === last?.[key]
  if (value === null || (key === 'container' && !value)) return false
  // A blank takes away only a guess of the source's own, or its rules text where that is the description now.
  if (value === undefined) return isUntouched && (wasGuess || (key === 'notes' && source.description !== undefined))
  const isKnown = !isUnset(key, target[key]) && target[key] !== null && !wasGuess
  // What the GM has written stays, as does what they entered before the source said anything of it.
  const isGms = isKnown && !isUntouched && (PROSE.has(key) || (last && last[key] === undefined && !DEFAULTED.has(key)))
  if (isGms) return false
  // Tags grow with what an item turns out to be, even where some were stated.
  return !estimatesOf(source).includes(key) || !isKnown || (key === 'tags' && isUntouched)
}

function take(target: Fields, source: Fields, key: string): string[] {
  if (isSame(target[key], source[key])) return []
  const change = changeOf(key, target[key], source[key])
  target[key] = structuredClone(source[key])
  return [change]
}

/**
 * Brings a stored thing up to date with its source, and returns the changes in words. Only what has changed in the source
 * since `last` is taken, so the GM's own edits stay; and neither a blank nor a guess replaces a figure that is known.
 */
export function reconcile(stored: object, incoming: object, last: Checksums | undefined): string[] {
  const [target, source] = [stored as Fields, incoming as Fields]
  const now = checksumsOf(source)
  const changed = Object.keys({ ...now, ...last }).filter((key) => now[key] !== last?.[key])
  return changed
    .filter((key) => mayReplace(target, source, key, last))
    .flatMap((key) => {
      const isGuess = estimatesOf(source).includes(key)
      if (isGuess !== estimatesOf(target).includes(key))
        target.estimated = isGuess ? [...estimatesOf(target), key] : estimatesOf(target).filter((name) => name !== key)
      return take(target, source, key)
    })
}

/**
 * Takes these fields from one of our own exports, where a blank cell means unset, though a missing column does not.
 * A cell that has not been edited since the export says nothing.
 */
export function overwrite(stored: object, incoming: object, keys: readonly string[], row: ExportedRow): string[] {
  const [target, source] = [stored as Fields, incoming as Fields]
  // Where an export does not say what was edited, a secret that it lacks may well be newer than it.
  const isNewerSecret = (key: string) => !row.edited && (key === 'gmOnly' || key === 'notes') && target[key]
  return keys
    .filter((key) => (row.covers?.has(key) ?? true) && (row.edited?.has(key) ?? true) && !isNewerSecret(key))
    .flatMap((key) => take(target, source, key))
}

/** Whether the GM has edited an export to say that a thing is no longer theirs alone. */
export const reveals = ({ edited, fields }: ExportedRow & { fields: object }): boolean =>
  edited?.has('gmOnly') === true && !(fields as Fields).gmOnly
