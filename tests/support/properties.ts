import * as fc from 'fast-check'
import { choices } from './random-operations'

export const sequence = (length) => fc.array(choices, { minLength: length, maxLength: length })

/** STOWAGE_SEED tries other cases, and STOWAGE_CASES more of them. */
const optionsFor = (cases = 35) => ({
  seed: Number(process.env.STOWAGE_SEED ?? 20261231),
  numRuns: Number(process.env.STOWAGE_CASES ?? cases),
  endOnFailure: true,
})

export const check = (arbitrary, property, cases) => fc.assert(fc.property(arbitrary, property), optionsFor(cases))
export const checkAsync = (arbitrary, property) => fc.assert(fc.asyncProperty(arbitrary, property), optionsFor())
