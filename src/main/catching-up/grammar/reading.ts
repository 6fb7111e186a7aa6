// The state of reading one speaker's clauses. A clause takes from the one before it whatever it leaves unsaid.
import { startsSentence, type Clause } from './clauses'
import { sumIn, type Phrase, type Sum } from './parts'
import { PURSE_WORDS, TALK } from './phrasebook'
import type { Doubt, Named, Statement } from './statement'
import type { Cast } from './subjects'
import { readThing, type ThingPhrase } from './things'
import { namesCurrency, textOf, type Glossary, type Token } from './tokens'

export interface Setting extends Cast, Glossary {
  /** Whether a holder has a container that a name may mean. */
  isPlace(holderId: string | undefined, name: string): boolean
  /** Whether a holder has a gun that counts its shots, and that a name may mean. */
  hasGun(holderId: string | undefined, name: string): boolean
}

export type Inherited = Pick<Statement, 'verb' | 'verbWord' | 'actor' | 'to' | 'from' | 'place' | 'price' | 'doubt'>

/** What a clause without a verb inherits. */
export interface Context extends Inherited {
  /** These statements have had this verb so far. */
  run: Statement[]
  /** The clause before was not read, and this one may depend on it. */
  isAfterUnread?: boolean
}

/** A heading, such as "Bought:", holds for its line or, on a line of its own, for the paragraph below. */
export interface Heading extends Inherited {
  isForLine: boolean
  /** This many statements came before it. */
  position: number
}

/** A smaller number with no currency is more likely a count. */
const SMALLEST_SUM = 10

const ANY_NOUN = /\b(?:[Aa]n?|[Tt]he|[Ss]ome|[Tt]his|[Mm]y)\b| \p{Lu}\p{L}/u
const A_COUNTERPART = /\b(?:from|off|to|at|with) (?:an?\b|the\b|some\b|\p{Lu})/u

export class Reading {
  readonly statements: Statement[] = []
  context: Context
  heading?: Heading
  clause!: Clause
  /** Some clause is nothing but gear, so the others are likely gear too. */
  isList = false
  /** These are the latest things that shared a verb, which is what "them" means. */
  lastThings: Statement[] = []

  /** The id of the member whom "he" or "she" would mean. */
  meant?: string

  /** The ids of the members who do whatever the actor does. */
  sharers?: string[]

  constructor(readonly setting: Setting) {
    this.context = { run: [], actor: setting.speaker }
  }

  get last(): Statement | undefined {
    return this.statements.at(-1)
  }

  get end(): number {
    return this.clause.tokens.at(-1)?.end ?? 0
  }

  text = (tokens: readonly Token[]): string => textOf(this.setting.text, tokens)

  thingIn(tokens: readonly Token[]): ThingPhrase {
    const { text, names } = this.setting
    const [first, ...others] = tokens
    const owner = first && others.length > 0 && /^(.{3,})s$/.exec(first.word)?.[1]
    // "Junos medkit" has left out its apostrophe.
    const isTheirs = owner && names.present().some(({ name }) => name.toLowerCase().split(' ').includes(owner))
    if (!isTheirs || first.isPossessive || this.setting.isKnown(this.text(tokens)))
      return readThing(tokens, text, this.setting)
    return { ...readThing(others, text, this.setting), possessor: owner, isDefinite: true }
  }

  namesGear = (tokens: readonly Token[]): boolean => this.setting.isGear(this.thingIn(tokens).name)

  isMoneyWord = (token: Token): boolean => namesCurrency(token, this.setting) || PURSE_WORDS.has(token.word)

  /** Like `sumIn`, but the currency may come before the number. */
  sum(tokens: readonly Token[]): Sum | undefined {
    const rest = tokens.filter((token) => !this.isMoneyWord(token))
    const sum = sumIn(rest)
    return sum && { ...sum, hasCurrency: sum.hasCurrency || rest.length < tokens.length }
  }

  /** Call this after each clause. A member stays meant until someone else is named. */
  noteWhoIsNamed(): void {
    const { names, speaker } = this.setting
    const { tokens } = this.clause
    const named = tokens.map(({ word, isPossessive }) => names.character(isPossessive ? word.replace(/s$/, '') : word))
    const members = new Set(named.flatMap((one) => (one?.party && one.id !== speaker ? one.id : [])))
    const { kind, to } = this.last ?? {}
    const isToOutsider = to?.ids.length === 0 && !/^(him|her)$/i.test(to.name)
    const hasOutsider = isToOutsider || (kind === 'unread' ? ANY_NOUN : A_COUNTERPART).test(this.text(tokens))
    if (members.size > 0 || hasOutsider) this.meant = members.size === 1 ? [...members][0] : undefined
  }

  /** The holders that a phrase, or else a name, may mean. */
  holderAt(phrase: Phrase | undefined, name = this.text(phrase?.tokens ?? [])): Named | undefined {
    const { names, speaker } = this.setting
    if (name.toLowerCase() === 'me' && speaker) return { name, ids: [speaker] }
    const meant = /^(him|her|s?he)$/i.test(name) ? this.meant : undefined
    if (meant) return { name, ids: [meant] }
    const isAboard = (phrase?.preposition === 'aboard' && !name) || /^(board|onboard)$/i.test(name)
    const ids = names.places(isAboard ? 'ship' : name).map(({ id }) => id)
    return ids.length > 0 ? { name: name || 'aboard', ids } : undefined
  }

  /** Adds a statement that spans the clause, with its sign. */
  add(fields: Partial<Statement> & Pick<Statement, 'kind'>): Statement {
    const { tokens, sign } = this.clause
    const start = tokens[0]?.start ?? 0
    const [lead = ''] = (sign && /[-+−–—]\s*$/.exec(this.setting.text.slice(Math.max(0, start - 3), start))) || []
    const { end, sharers, context } = this
    const statement = { start: start - lead.length, end, actor: context.actor, sharers, ...fields }
    this.statements.push(statement)
    return statement
  }

  /** Neighbouring clauses that are not understood become one statement, so that the GM is asked once. */
  giveUp(doubt: Doubt): true {
    const { last, clause } = this
    const goesOn =
      last?.kind === 'unread' && (clause.join === 'sentence' ? last.doubt === doubt : !startsSentence(clause))
    const statement = goesOn ? Object.assign(last, { end: this.end }) : this.add({ kind: 'unread', doubt })
    const sums = clause.tokens.flatMap(({ isMoney, value = 0 }, at) =>
      isMoney || (value >= SMALLEST_SUM && !TALK.has(clause.tokens[at + 1]?.word ?? '')) ? value : [],
    )
    if (doubt === 'unclear' || doubt === 'unsigned') statement.sums = [...(statement.sums ?? []), ...sums]
    this.context = { actor: this.context.actor, run: [], isAfterUnread: true }
    return true
  }
}
