import { z } from 'zod'
import { fromHundredths, toHundredths } from '../hundredths'
import { LIMITS } from '../limits'
import { Refusal } from '../refusal'
import { formatNumber } from '../words'

const range = (min: number, max: number) => `from ${formatNumber(min)} to ${formatNumber(max)}`

export function whole(min: number, max: number) {
  const error = `must be a whole number ${range(min, max)}`
  return z.int({ error }).min(min, { error }).max(max, { error })
}

export function real(min: number, max: number) {
  const error = `must be a number ${range(min, max)}`
  return z.number({ error }).min(min, { error }).max(max, { error })
}

export const twoDecimals = (min: number, max: number) =>
  real(min, max).refine((value) => fromHundredths(toHundredths(value)) === value, 'may have at most two decimals')

export const text = (max: number) =>
  z.string({ error: 'must be text' }).max(max, `may be at most ${formatNumber(max)} characters long`)

export const flag = (fallback: boolean) => z.boolean({ error: 'must be true or false' }).default(fallback)

export const list = <Element extends z.ZodType>(element: Element, most?: number) => {
  const any = z.array(element, { error: 'must be a list' })
  return (most === undefined ? any : any.max(most, `may number at most ${most}`)).default(() => [])
}

/** An id is short, as every row and log entry holds several. 64 random bits do not collide within a campaign. */
export const newId = (): string => {
  const random = crypto.randomUUID()
  return random.slice(0, 8) + random.slice(-8)
}

export const idRef = text(LIMITS.name).min(1, 'cannot be empty')
export const ownId = idRef.default(newId)
export const name = text(LIMITS.name).regex(/\S/, 'cannot be empty')
export const note = text(LIMITS.note)
export const tag = text(LIMITS.name).trim().toLowerCase().min(1, 'cannot be empty')
export const money = twoDecimals(0, LIMITS.money)
export const shield = whole(0, 50)
export const difficulty = whole(0, 10)
export const pictureData = text(LIMITS.picture).regex(
  /^data:image\/(png|jpeg|webp);base64,[\w+/]+=*$/,
  'must be a PNG, JPEG or WebP image as a base64 data URL',
)
export const sourceKey = text(1000)

/** Spells a path as `characters[2] (Teo).items[0] (Knife).bulk`, so that it can be found by eye. */
function describePath(input: unknown, path: readonly PropertyKey[]): string {
  let place = ''
  let value = input
  for (const key of path) {
    value = (value as Record<PropertyKey, unknown> | undefined)?.[key]
    const label = (value as { name?: unknown } | undefined)?.name
    if (typeof key === 'number') place += `[${key}]${typeof label === 'string' ? ` (${label.slice(0, 60)})` : ''}`
    else place += `${place ? '.' : ''}${String(key)}`
  }
  return place
}

function causeOf(issue: z.core.$ZodIssue): string {
  const oneOf = (values: readonly unknown[]) => `must be ${values.map((value) => JSON.stringify(value)).join(' or ')}`
  if (issue.code === 'unrecognized_keys') return `has no field called "${issue.keys.join('" or "')}"`
  if (issue.code === 'invalid_type' && issue.input === undefined) return 'is missing'
  if (issue.code === 'invalid_value') return oneOf(issue.values)
  if (issue.code === 'invalid_type' && issue.expected === 'object') return 'must be an object, in braces'
  return issue.code === 'invalid_union' && 'options' in issue && issue.options ? oneOf(issue.options) : issue.message
}

/** Zod would otherwise generate code for each schema at its first use, which slows the start and pays only in bulk. */
export const AS_IT_COMES = { jitless: true }

/** Parses, or refuses with the place and the cause of the first few faults. */
export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  { isLarge = false } = {},
): z.output<Schema> {
  const parsed = schema.safeParse(input, { reportInput: true, ...(!isLarge && AS_IT_COMES) })
  if (parsed.success) return parsed.data
  const issues = parsed.error.issues.slice(0, 3)
  const lines = issues.map((issue) => [describePath(input, issue.path), causeOf(issue)].filter(Boolean).join(': '))
  const faults = issues.map((issue) => ({
    path: issue.path.filter((key) => typeof key === 'string').join('.'),
    cause: causeOf(issue),
  }))
  throw new Refusal([...new Set(lines)].join('\n'), { faults })
}
