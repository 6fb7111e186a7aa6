import type { Modifier } from '../../reading/parsed'
import { flagFrom, numberFrom, rarityCalled, shotsOf, statsOf } from '../../reading/values'
import { applyModifiers } from '../narrative/modifiers'
import { QUALITIES, qualityKey } from '../narrative/qualities'
import type { Column } from './columns'
import type { Hints, StatedFields } from '../../reading/parsed'

const KEYS = new Set(QUALITIES.map(qualityKey))

/** The qualities in "Pierce 2, Cumbersome 3". */
const qualitiesIn = (text: string): Modifier[] =>
  text
    .split(/[,;]/)
    .map((quality) => ({ key: qualityKey(quality), count: Number(/\d+/.exec(quality)?.[0] ?? 1) }))
    .filter(({ key }) => KEYS.has(key))

/** Gives a row its statistics, and the figures that its qualities and its count of shots stand for. */
export function takeStats(
  row: { fields: StatedFields; hints: Hints; rules?: string; uses?: number; shots?: number },
  values: ReadonlyMap<Column, unknown>,
): void {
  const { fields } = row
  const labelled: Record<string, string> = {}
  const rated: Modifier[] = []
  for (const [{ isStat, heading, quality }, value] of values) {
    if (isStat && value !== undefined) labelled[heading] = String(value)
    const count = quality && (numberFrom(value, '', []) ?? Number(flagFrom(value, '', []) ?? 0))
    if (count) rated.push({ key: quality, count })
  }
  const written = qualitiesIn(`${labelled.Qualities ?? ''},${row.rules?.slice(0, 1000) ?? ''}`)
  const { cumbersome, charges } = applyModifiers([...rated, ...written], { kind: 'gear' }).fields
  const columnar = applyModifiers(rated, { kind: 'gear' }).stats.map(({ value }) => value)
  const stats = statsOf({ ...labelled, Qualities: [labelled.Qualities, ...columnar].filter(Boolean).join(', ') })
  const uses = shotsOf(row.uses, row.shots ? undefined : row.hints.charges?.left)
  const rarity = fields.rarity === undefined ? rarityCalled(labelled.Availability ?? '') : undefined
  if (stats.length > 0) fields.stats = stats
  if (rarity !== undefined) Object.assign(fields, { rarity, estimated: [...(fields.estimated ?? []), 'rarity'] })
  fields.cumbersome ||= cumbersome
  fields.charges ??= shotsOf(row.shots, row.hints.charges?.left) ?? charges ?? (uses && { ...uses, unit: 'uses' })
}
