import * as fc from 'fast-check'
import { choices } from './random-operations'

export const sequence = (length) => fc.array(choices, { minLength: length, maxLength: length })

/** STOWAGE_SEED tries other cases, and STOWAGE_CASES more of them. */
const options = {
  seed: Number(process.env.STOWAGE_SEED ?? 20261231),
  numRuns: Number(process.env.STOWAGE_CASES ?? 35),
  endOnFailure: true,
}

export const check = (arbitrary, property) => fc.assert(fc.property(arbitrary, property), options)
export const checkAsync = (arbitrary, property) => fc.assert(fc.asyncProperty(arbitrary, property), options)
