// These are our own drawings of narrative dice and their symbols, as SVG paths.
import type { DieKind } from '@shared/dice'

const CUBE = 'M5 3h22a2 2 0 0 1 2 2v22a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2z'
const DIAMOND = 'M16 .5 31.5 16 16 31.5.5 16z'
const PENTAGON = 'M16 1 31.5 12.3 25.6 30.5H6.4L.5 12.3z'

/** Each die is drawn on a square of 32 units. */
export const DIE_SHAPES: Record<DieKind, { path: string; fill: string; ink: string }> = {
  proficiency: { path: PENTAGON, fill: '#f2c531', ink: '#111' },
  ability: { path: DIAMOND, fill: '#52bd6c', ink: '#111' },
  boost: { path: CUBE, fill: '#a9dcf5', ink: '#111' },
  challenge: { path: PENTAGON, fill: '#c4312b', ink: '#fff' },
  difficulty: { path: DIAMOND, fill: '#7d4bc2', ink: '#fff' },
  setback: { path: CUBE, fill: '#15171c', ink: '#fff' },
}

/** Each symbol is a filled shape on a square of 12 units. */
export const SYMBOLS = {
  success: { name: 'Success', path: 'M0 6.8 1.9 4.9 4.3 7.3 10.1 1 12 2.8 4.4 11z' },
  advantage: { name: 'Advantage', path: 'M6 1 11.5 10.5H.5z' },
  triumph: { name: 'Triumph', path: 'M6 0 7.7 4.1 12 4.5 8.7 7.3 9.7 11.6 6 9.3 2.3 11.6 3.3 7.3 0 4.5 4.3 4.1z' },
  failure: {
    name: 'Failure',
    path: 'M2.4.5 6 4.1 9.6.5 11.5 2.4 7.9 6 11.5 9.6 9.6 11.5 6 7.9 2.4 11.5.5 9.6 4.1 6 .5 2.4z',
  },
  threat: { name: 'Threat', path: 'M6 11 .5 1.5h11z' },
  despair: { name: 'Despair', path: 'M8.5 0 1.5 7h3.7L3.5 12l7-7.3H6.8z' },
}

export type SymbolName = keyof typeof SYMBOLS

const LETTERS: Record<string, SymbolName> = { S: 'success', A: 'advantage', F: 'failure', T: 'threat' }

/** Turns the rules' spelling of a face into symbols. A Triumph or Despair is drawn without its success or failure. */
export function symbolsOf(face: string): SymbolName[] {
  if (face.includes('!')) return ['triumph']
  return face.includes('?') ? ['despair'] : [...face].flatMap((letter) => LETTERS[letter] ?? [])
}
