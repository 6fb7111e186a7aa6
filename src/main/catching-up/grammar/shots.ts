// Reads "fired 5 rounds from my pistol", which is of its magazine and not of the spare rounds, and "reloaded".
import type { Phrase } from './parts'
import { AUXILIARIES } from './phrasebook'
import type { Reading } from './reading'
import type { Deed } from './subjects'
import type { Token } from './tokens'

const TIMES = new Map(Object.entries({ once: 1, twice: 2, thrice: 3 }))
const SHOTS = /^(rounds?|shots?|bullets?|shells?|times)$/

function noteShots(reading: Reading, actor: string | undefined, gun: string, left: number): true {
  reading.context = { actor, run: [] }
  reading.add({ kind: 'shots', gun, amount: left })
  return true
}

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
  const { verbWord, object } = isShot ? { verbWord: 'fired', object: words.slice(at + 1) } : { ...deed, object: words }
  if (clause.join === 'with' && !deed.verb && !isShot && last?.gun === '') {
    Object.assign(last, { gun: reading.thingIn(object).name, end: reading.end })
    return true
  }
  const emptied = verbWord === 'emptied' ? reading.thingIn(object).name : ''
  if (emptied && reading.setting.hasGun(actor, emptied)) return noteShots(reading, actor, emptied, 0)
  const count = object.find(({ kind }) => kind === 'number')
  const isOfShots = object.at(-1) === count || SHOTS.test(object.at(-1)?.word ?? '')
  // "Put 4 rounds into a drone" fires them, where "into my pack" moves them.
  const isAtTarget = ({ preposition, tokens }: Phrase) =>
    /^in(to)?$/.test(preposition) &&
    /^(an?|the|that|some|him|her|them)$/.test(tokens[0]?.word ?? '') &&
    !reading.holderAt(undefined, reading.text(tokens)) &&
    !reading.setting.isPlace(actor, reading.text(tokens)) &&
    !reading.setting.hasGun(actor, reading.thingIn(tokens).name) &&
    !/^(mag|magazine|clip|gun)$/.test(tokens.at(-1)?.word ?? '')
  const isPutIn = verbWord === 'put' && object.at(-1) !== count && phrases.some(isAtTarget)
  const through = phrases.find(
    ({ preposition, tokens }) =>
      preposition === 'through' && reading.setting.hasGun(actor, reading.thingIn(tokens).name),
  )
  const isAimed = verbWord === 'took' && /^shots?$/.test(object.at(-1)?.word ?? '') && phrases[0]?.preposition === 'at'
  const isFired = verbWord?.startsWith('fire') || isPutIn || isAimed || (verbWord === 'put' && through)
  if (!isFired || count?.value === undefined || !isOfShots) return isShot && reading.giveUp('unclear')
  const from = through ?? phrases.find(({ preposition }) => preposition === 'from')
  const thing = { ...reading.thingIn(object), name: 'rounds', quantity: count.value }
  const gun = from ? reading.thingIn(from.tokens).name : ''
  reading.context = { verb: 'use', verbWord: 'fired', actor, run: [] }
  reading.add({
    kind: 'loss',
    verb: 'use',
    verbWord: 'fired',
    thing,
    gun,
    doubt: isPutIn || isAimed ? 'fired' : undefined,
  })
  return true
}

const SWAPS_MAGAZINE =
  /^((slapped|slammed|popped|put|swapped|loaded)( in)? an? (fresh|new) (mag|magazine|clip|one(?= in))( in| in(to)? (?<gun>.+))?|(swapped|changed) (mag|clip)s)$/i

/** Returns whether the clause has been dealt with. */
export function readReload(reading: Reading): boolean {
  const { clause, context, last } = reading
  const said = clause.tokens.slice(clause.tokens.findIndex(({ word }) => !AUXILIARIES.has(word)))
  const swap = SWAPS_MAGAZINE.exec(reading.text(said))
  if (said[0]?.word !== 'reloaded' && !swap) return false
  const gunAt = swap?.groups?.gun ? said.findLastIndex(({ word }) => /^in(to)?$/.test(word)) + 1 : said.length
  const rest = said.slice(swap ? gunAt : 1)
  if (swap && rest.length > 0 && !reading.setting.hasGun(context.actor, reading.thingIn(rest).name)) return false
  const isUnnamed = rest.every(({ word }) => /^(it|after|afterwards|since|once)$/.test(word))
  if (!isUnnamed && !reading.namesGear(rest) && !/^(gun|weapon)$/.test(reading.thingIn(rest).name)) return false
  reading.context = { actor: context.actor, run: [] }
  reading.add({ kind: 'reload', gun: isUnnamed ? (last?.gun ?? '') : reading.thingIn(rest).name })
  return true
}

const LEFT_IN = [
  /^(?<gun>.+?)(?:['’]s| is| has| has got)(?: now| only| still)? (?:(?:at|on|down to) (?<at>\d+)(?: shots| rounds)?|(?<count>\d+)(?: shots| rounds)? left|empty|dry|out of ammo)$/i,
  /^(?:only |got |I have )*(?<count>\d+)(?: shots?| rounds?)? left in (?<gun>.+)$/i,
]

/** Reads "my pistol is down to 4" and "12 shots left in the rifle". It returns whether the clause has been dealt with. */
export function readShotsLeft(reading: Reading): boolean {
  const said = reading.text(reading.clause.tokens)
  const { gun, at, count = at ?? 0 } = LEFT_IN.map((pattern) => pattern.exec(said)?.groups).find(Boolean) ?? {}
  const name = gun?.replace(/^(my|the) /i, '')
  const { actor } = reading.context
  return name !== undefined && reading.setting.hasGun(actor, name) && noteShots(reading, actor, name, Number(count))
}
