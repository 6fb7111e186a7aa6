// Works out who does what in a clause, and restates it as something that one holder does.
import { isPartyPurse, type HolderNames } from './holders'
import type { Parts } from './parts'
import { AUXILIARIES, DETERMINERS, PLEASANTRIES, PLURAL_SUBJECTS, PRONOUNS, TALK } from './phrasebook'
import type { Named } from './statement'
import { textOf, type Token } from './tokens'

export interface Deed extends Parts {
  actor?: string
  to?: Named
  from?: Named
  /** The subject is "we", so the thing may be anybody's. */
  isShared?: boolean
  /** The subject was taken for an outsider, though it has a member's name in it. */
  mayBeMembers?: boolean
  /** The subject is the party, whose purse pays. */
  isOnParty?: boolean
}

export interface Cast {
  text: string
  speaker?: string
  names: HolderNames
  /** The id of whoever "he" or "she" would be. */
  lastNamed?: string
}

const TAKES_A_RECIPIENT = new Set(['give', 'lend', 'pay', 'buy', 'sell', 'get', 'trade'])

const named = (name: string, id?: string): Named => ({ name, ids: id ? [id] : [] })

const beginsThing = (token?: Token) =>
  token?.kind === 'number' || /^(a|an|the|my|his|her|some|all|both|back)$/.test(token?.word ?? '')

/** In "last week Mouse" and "good old Rook", a member's name ends the subject. "A friend of Rook" is someone else. */
function characterIn(subject: readonly Token[], { text, names }: Cast) {
  const whole = names.character(textOf(text, subject))
  const isRelation = /^(of|with|for|from|to|by)$/.test(subject.at(-2)?.word ?? '')
  const last = subject.length > 1 && !isRelation ? names.character(textOf(text, subject.slice(-1))) : undefined
  return whole ?? (last?.party ? last : undefined)
}

/** Splits the recipient off "Kettle the lantern" and "the guard 50 credits". */
function takeRecipient(deed: Deed, { text, names, speaker }: Cast): void {
  const { object, phrases } = deed
  const isThrown = /^(toss|chuck|threw)/.test(deed.verbWord ?? '') && object.length > 1 && !object[0]?.isPossessive
  if (isThrown && (object[0]?.word === 'me' || names.character(textOf(text, object.slice(0, 1))))) deed.verb = 'give'
  const isSlipped = object.slice(1).some(beginsThing) && !object[0]?.isPossessive && object[0]?.kind !== 'number'
  if (deed.verbWord === 'slipped' && isSlipped) deed.verb = object.at(-1)?.kind === 'number' ? 'pay' : 'give'
  const { verb = 'have' } = deed
  if (!TAKES_A_RECIPIENT.has(verb) || (phrases.some(({ preposition }) => preposition === 'to') && verb !== 'pay'))
    return
  const isGiving = verb === 'give' || verb === 'lend' || verb === 'pay'
  if (object[0]?.word === 'me' && object.length > 1) {
    object.shift()
    if (deed.actor !== speaker || isGiving) deed.to = named('me', speaker)
    return
  }
  if (
    (isGiving || verb === 'sell') &&
    /^(him|her)$/.test(object[0]?.word ?? '') &&
    beginsThing(object[1]) &&
    (isGiving || object[1]?.kind !== 'number' || object[0]?.word === 'him')
  ) {
    deed.to = named(textOf(text, object.splice(0, 1)))
    return
  }
  for (let length = Math.min(4, object.length - Number(verb !== 'pay')); length > 0; length--) {
    const name = textOf(text, object.slice(0, length))
    const character =
      object[length - 1]?.isPossessive || DETERMINERS.has(object[length - 1]?.word ?? '')
        ? undefined
        : names.character(name)
    if (!character || !(isGiving || beginsThing(object[length]))) continue
    object.splice(0, length + Number(object[length]?.word === 'back'))
    deed.to = named(name, character.id)
    return
  }
  const start = object.findIndex((token, at) => at > 0 && beginsThing(token) && !beginsThing(object[at - 1]))
  const isRecipient =
    start > 0 && !/^(of|half|about|like|around|only|just|another|other|last|final)$/.test(object[start - 1]?.word ?? '')
  const isModelNumber = verb !== 'pay' && start === object.length - 1 && !object[start]?.isMoney
  if (isGiving && isRecipient && !isModelNumber && object[0]?.kind !== 'number')
    deed.to = named(textOf(text, object.splice(0, start)))
}

/** Restates what someone outside the party did as what happened to the speaker. */
function asSeenBySpeaker(deed: Deed): Deed | undefined {
  const { verb, object, phrases } = deed
  const isToMe = /^(me|us)$/.test(object[0]?.word ?? '')
  const isShared = object[0]?.word === 'us'
  const own = { ...deed, isShared, object: object.slice(Number(isToMe)) }
  if (isToMe && (verb === 'give' || verb === 'lend' || verb === 'use')) return { ...own, verb: 'find' }
  if (isToMe && verb === 'sell') return { ...own, verb: 'buy' }
  if (isToMe && verb === 'pay') return { ...own, verb: own.verbWord === 'fined' ? 'pay' : 'earn' }
  const isMine = object.some(({ word }) => word === 'my' || word === 'both')
  const isFromMe = phrases.some(
    ({ preposition, tokens }) => /^(from|off)$/.test(preposition) && tokens[0]?.word === 'me',
  )
  const takes = verb === 'find' || verb === 'get' || verb === 'lose' || verb === 'use'
  if ((isMine || isFromMe) && takes) return { ...own, verb: 'lose', phrases: isFromMe ? [] : phrases }
  return isMine && verb === 'buy' ? { ...own, verb: 'sell' } : undefined
}

/** It returns nothing for a clause that is about someone or something else. */
export function deedOf(parts: Parts, cast: Cast, actor: string | undefined): Deed | undefined {
  const { text, names, speaker } = cast
  if (parts.verb === 'pay' && /^((the|that|our) )?(job|gig|mission|run|contract)$/i.test(textOf(text, parts.subject)))
    return parts.verbWord === 'paid' ? { ...parts, verb: 'earn', actor: speaker, isShared: true } : undefined
  if ((parts.verb === 'pay' || parts.verb === 'buy') && isPartyPurse(textOf(text, parts.subject))) {
    const deed = deedOf({ ...parts, subject: [] }, cast, speaker)
    return deed && parts.object[0]?.word !== 'me' ? { ...deed, isOnParty: true } : undefined
  }
  // In "which she used", the thing comes first.
  if (parts.subject[0]?.word === 'which' && parts.subject.length > 1 && parts.object.length === 0)
    return deedOf({ ...parts, subject: parts.subject.slice(1), object: parts.subject.slice(0, 1) }, cast, actor)
  const lastPronoun = parts.subject.findLastIndex(({ word }) => /^(i|im|ive|ill|we|weve)$/.test(word))
  // Whatever comes before "I", as in "after the fight I took", only says when.
  const subject = parts.subject.slice(Math.max(0, lastPronoun))
  const isIdle = ({ word }: Token) => AUXILIARIES.has(word) || PLEASANTRIES.has(word) || PLURAL_SUBJECTS.has(word)
  // "Between games" and "after the session" only say when.
  const when = /^(between|after|before|during|since)$/.test(subject[0]?.word ?? '')
  const isTime = subject
    .slice(Number(when))
    .every((token) => isIdle(token) || TALK.has(token.word) || (when && token.word === 'the'))
  const telling = subject.slice(
    subject.findIndex((token) => !isIdle(token)),
    subject.findLastIndex((token) => !isIdle(token)) + 1,
  )
  const isShared = subject.some(({ word }) => PLURAL_SUBJECTS.has(word))
  // "To keep" names nobody.
  const phrases = parts.phrases.filter(({ tokens }) => !/^(keeps?|good)$/i.test(textOf(text, tokens)))
  const deed: Deed = {
    ...parts,
    phrases,
    object: [...parts.object],
    actor: lastPronoun < 0 ? actor : speaker,
    isShared,
  }
  const isOthers = subject.some(({ word }) => /^(he|she|they|you|u)$/.test(word)) && parts.object.length > 0
  const isWithMe = deed.object.some(({ word }) => word === 'me' || word === 'my')
  // "She used one" can only be of what she has just been given.
  const isUse = deed.verb === 'use' && deed.object.every(({ word, kind }) => PRONOUNS.has(word) || kind === 'number')
  const isMeant = subject.some(({ word }) => /^s?he$/.test(word)) && (isWithMe || isUse)
  const meant = isMeant && cast.lastNamed ? names.withId(cast.lastNamed) : undefined
  const character = isTime ? meant : characterIn(telling, cast)
  if (character && deed.verbWord === 'charged')
    return { ...deed, actor: speaker, to: named(character.name, character.id) }
  if (character) {
    const isMine = deed.object.some(({ word }) => word === 'my') && character.id !== speaker
    const takes = deed.verb === 'find' || deed.verb === 'get' || deed.verb === 'have' || deed.verb === 'buy'
    const isLoan = deed.verb === 'have' || deed.verbWord?.startsWith('borrow')
    if (isMine && takes)
      return {
        ...deed,
        actor: speaker,
        verb: deed.verb === 'buy' ? 'sell' : isLoan ? 'lend' : 'give',
        to: named(character.name, character.id),
      }
    deed.actor = isMine && deed.object[0]?.word !== 'me' && deed.verbWord !== 'paid' ? speaker : character.id
  } else if (isOthers && isTime) return asSeenBySpeaker(deed) ?? (deed.verb === 'cost' ? deed : undefined)
  else if (!isTime) {
    // In "2 stims used" and "the lantern broke", the thing comes first.
    const hasObject = deed.object.some(({ word }) => !TALK.has(word) && !PLEASANTRIES.has(word))
    // In "customs found them", it is not known what became of the thing.
    if (!hasObject && deed.object.some(({ word }) => /^(it|them)$/.test(word))) return undefined
    deed.mayBeMembers =
      hasObject && telling.some(({ word, isPossessive }) => !isPossessive && names.character(word)?.party)
    if (hasObject) return deed.verb === 'cost' ? { ...deed, subject: telling } : asSeenBySpeaker(deed)
    const isLeft = parts.verbWord === 'left' && !parts.phrases.some(({ preposition }) => preposition !== 'after')
    const isTaken = parts.verbWord === 'taken' && subject.some(({ word }) => /^(was|were|got|been)$/.test(word))
    return { ...deed, object: telling, verb: isLeft ? 'have' : isTaken ? 'lose' : deed.verb }
  } else if (deed.object.length === 0) deed.object = subject.filter(({ word }) => PRONOUNS.has(word)).slice(0, 1)
  takeRecipient(deed, cast)
  // "The 40 she owed me" says whom she paid.
  const isOwedToMe = phrases.some(({ tokens }) => /\bowe[ds] me$/i.test(textOf(text, tokens)))
  if (isOwedToMe && deed.actor !== speaker) deed.to ??= named('me', speaker)
  return deed
}
