// Reads "fired 5 rounds from my pistol", which is of its magazine and not of the spare rounds, and "reloaded".
import { AUXILIARIES } from './phrasebook'
import type { Reading } from './reading'
import type { Deed } from './subjects'
import type { Token } from './tokens'

const TIMES = new Map(Object.entries({ once: 1, twice: 2, thrice: 3 }))
const SHOTS = /^(rounds?|shots?|bullets?|shells?|times)$/

/** Returns whether the clause has been dealt with. */
export function readShots(reading: Reading, deed: Deed): boolean {
  const { clause, last } = reading
  const { phrases, actor } = deed
  // "Shot" is a verb only before a count, as it is also in the names of guns.
  const words = deed.object.map((token): Token =>
    TIMES.has(token.word) ? { ...token, kind: 'number', value: TIMES.get(token.word) } : token,
  )
  const at = words.findIndex(({ word }) => !AUXILIARIES.has(word))
  const isShot = !deed.verb && words[at]?.word === 'shot' && words[at + 1]?.kind === 'number'
  const { verb, verbWord, object } = isShot
    ? { verb: 'use' as const, verbWord: 'fired', object: words.slice(at + 1) }
    : { ...deed, object: words }
  if (clause.join === 'with' && !verb && last?.gun === '') {
    Object.assign(last, { gun: reading.thingIn(object).name, end: reading.end })
    return true
  }
  const count = object.find(({ kind }) => kind === 'number')
  const isOfShots = object.at(-1) === count || SHOTS.test(object.at(-1)?.word ?? '')
  if (!verbWord?.startsWith('fire') || count?.value === undefined || !isOfShots)
    return isShot && reading.giveUp('unclear')
  const from = phrases.find(({ preposition }) => preposition === 'from')
  const thing = { ...reading.thingIn(object), name: 'rounds', quantity: count.value }
  const gun = from ? reading.thingIn(from.tokens).name : ''
  reading.context = { verb, verbWord, actor, run: [] }
  reading.add({ kind: 'loss', verb, verbWord, thing, gun })
  return true
}

/** Returns whether the clause has been dealt with. */
export function readReload(reading: Reading): boolean {
  const { clause, context, last } = reading
  const at = clause.tokens.findIndex(({ word }) => !AUXILIARIES.has(word))
  const [verb, ...rest] = clause.tokens.slice(at)
  if (verb?.word !== 'reloaded') return false
  const isUnnamed = rest.every(({ word }) => /^(it|after|afterwards|since|once)$/.test(word))
  if (!isUnnamed && !reading.namesGear(rest) && !/^(gun|weapon)$/.test(reading.thingIn(rest).name)) return false
  reading.context = { actor: context.actor, run: [] }
  reading.add({ kind: 'reload', gun: isUnnamed ? (last?.gun ?? '') : reading.thingIn(rest).name })
  return true
}
