import { z } from 'zod'
import { idRef } from './fields'

export type Target =
  'holder' | 'character' | 'item' | 'entry' | 'checkpoint' | 'session' | 'picture' | 'prep' | 'job' | 'route' | 'run'

export interface Reference {
  to: Target
  /** The reference is part of a record of the past, and may outlive what it names. */
  remembered?: true
}

const declared = z.registry<Reference>()

/** An id that points to something else in the campaign. Deleting, checking and renaming all go by this declaration. */
export const ref = (to: Target) => idRef.clone().register(declared, { to })
export const rememberedRef = (to: Target) => idRef.clone().register(declared, { to, remembered: true })

/**
 * A visitor returns the id to keep, or nothing to drop the reference. `path` says where the reference is, for messages.
 */
export type Visitor = (id: string, reference: Reference, path: string[]) => string | undefined

/** Returns nothing where the value cannot stand without a reference that was dropped. */
type Mapper = (value: never, visit: Visitor, path: string[]) => unknown

const mappers = new Map<z.core.$ZodType, Mapper | undefined>()

function objectMapper(shape: Record<string, z.ZodType>): Mapper | undefined {
  const fields = Object.entries(shape).flatMap(([key, schema]) => {
    const map = mapperOf(schema)
    return map ? [{ key, map, isOptional: schema instanceof z.ZodOptional }] : []
  })
  if (fields.length === 0) return undefined
  return (value: Record<string, never | undefined>, visit, path) => {
    for (const { key, map, isOptional } of fields) {
      const inner: unknown = value[key]
      if (inner === undefined || (Array.isArray(inner) && inner.length === 0)) continue
      value[key] = map(inner as never, visit, [...path.slice(0, -1), ...(value.name ? [value.name] : []), key]) as never
      if (value[key] === undefined && !isOptional) return undefined
    }
    return value
  }
}

function compile(schema: z.core.$ZodType): Mapper | undefined {
  const reference = declared.get(schema)
  if (reference) return (id: string, visit, path) => visit(id, reference, path)
  if (schema instanceof z.ZodLazy) return (...given) => mapperOf(schema.unwrap())?.(...given)
  if (schema instanceof z.ZodObject) return objectMapper(schema.shape)
  if (schema instanceof z.ZodArray) {
    const map = mapperOf(schema.element)
    return map && ((list: never[], ...rest) => list.map((one) => map(one, ...rest)).filter((one) => one !== undefined))
  }
  if (schema instanceof z.ZodRecord) {
    const map = mapperOf(schema.keyType)
    const entriesOf = (record: object, visit: Visitor, path: string[]) =>
      Object.entries(record).map(([key, value]) => [map?.(key as never, visit, path), value] as const)
    return map && ((...given) => Object.fromEntries(entriesOf(...given).filter(([key]) => key !== undefined)))
  }
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const { discriminator } = schema.def
    const options = schema.options as z.ZodObject[]
    const byKind = new Map(options.map((option) => [option.shape[discriminator].value, mapperOf(option)]))
    if (![...byKind.values()].some(Boolean)) return undefined
    return (value, ...rest) => (byKind.get(value[discriminator]) ?? ((same) => same))(value, ...rest)
  }
  if (schema instanceof z.ZodUnion) {
    const options = (schema.options as z.ZodType[]).filter(mapperOf)
    if (options.length === 0) return undefined
    return (value, ...rest) => {
      const option = options.find((one) => one.safeParse(value).success)
      return option ? mapperOf(option)?.(value, ...rest) : value
    }
  }
  return 'innerType' in schema._zod.def ? mapperOf(schema._zod.def.innerType as z.ZodType) : undefined
}

function mapperOf(schema: z.core.$ZodType): Mapper | undefined {
  if (!mappers.has(schema)) mappers.set(schema, compile(schema))
  return mappers.get(schema)
}

/** Changes a parsed value's references in place. An element of a list that loses a reference it needs is dropped. */
export function mapReferences<Schema extends z.ZodType>(schema: Schema, value: z.output<Schema>, visit: Visitor): void {
  mapperOf(schema)?.(value as never, visit, [])
}

/** Drops the references to what no longer exists. */
export const dropDangling = <Schema extends z.ZodType>(
  schema: Schema,
  value: z.output<Schema>,
  exists: (id: string, to: Target) => boolean,
): void => mapReferences(schema, value, (id, { to, remembered }) => (remembered || exists(id, to) ? id : undefined))
