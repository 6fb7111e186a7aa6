// Settles what "it", "one" and "the rest" do with an earlier thing, once all of a speaker's statements are known.
import type { Setting } from './reading'
import type { Statement } from './statement'
import type { ThingPhrase } from './things'

interface Pointer {
  statement: Statement
  thing: ThingPhrase
  earlier: Statement
  phrase: string
  setting: Setting
}

/** Each changes the statements in place. It returns `merged` where the earlier one now says it all. */
type Rule = (pointer: Pointer) => 'changed' | 'merged' | undefined

/** How many of a gain no statement since has accounted for. */
function restOf({ kind, earlier, thing }: Statement): number {
  const count = Number(thing?.quantity)
  if (earlier) return restOf(earlier) - count
  return kind === 'gain' ? count - (thing?.kept ?? 0) : 0
}

const firstGain = (one: Statement): Statement => (one.earlier && one.kind === 'gain' ? firstGain(one.earlier) : one)

/** "Got 2 back" and "gave it back" are with whoever was on the other side before. */
const goesBack: Rule = ({ statement, thing, earlier, phrase }) => {
  const { kind, from, to } = statement
  const name = earlier.thing?.name
  if (!/\b(back|returned)\b/i.test(phrase)) return undefined
  if (kind === 'move' && !to) statement.to = earlier.from
  else if (kind === 'gain' && earlier.kind === 'move' && !from && earlier.to?.ids.length && name)
    Object.assign(statement, { from: earlier.to, thing: { ...thing, name } })
  else return undefined
  return 'changed'
}

/** In "my rope is gone, I sold it", there is one loss. */
const retellsLoss: Rule = ({ statement, thing, earlier }) => {
  const isLoss = (statement.kind === 'loss' || statement.kind === 'move') && /^(lose|use)$/.test(earlier.verb ?? '')
  if (!isLoss || statement.actor !== earlier.actor || thing.quantity !== undefined || earlier.price) return undefined
  Object.assign(earlier, { ...statement, start: earlier.start, thing: earlier.thing, earlier: earlier.earlier })
  return 'merged'
}

/** "Mouse has one of them" and "Mouse took one" are of what was just gained, where "Mouse found one too" is not. */
const passesOn: Rule = ({ statement, earlier, phrase, setting }) => {
  const { kind, verbWord, actor = '', from } = statement
  const isOfThose = verbWord === 'took' || (kind === 'have' && /\b(it|them|those)\b/i.test(phrase))
  const taker = isOfThose && !from && earlier.kind === 'gain' && actor !== earlier.actor && setting.names.withId(actor)
  if (!taker) return undefined
  Object.assign(statement, { kind: 'move', verb: 'give', actor: earlier.actor, to: { name: taker.name, ids: [actor] } })
  return 'changed'
}

/** In "bought 2, one for me and one for Mouse", each share is of the two. */
const sharesOut: Rule = ({ statement, thing, earlier, phrase }) => {
  const { kind, to, actor } = statement
  const whole = firstGain(earlier)
  const isPart = whole.kind === 'gain' && Number(thing.quantity) <= Number(whole.thing?.quantity)
  if (kind !== 'gain' || !to || !isPart || !/^\S+( of (them|those))? for /i.test(phrase)) return undefined
  if (to.ids[0] === actor) whole.end = statement.end
  else Object.assign(statement, { kind: 'move', verb: 'give', earlier: whole })
  return to.ids[0] === actor ? 'merged' : 'changed'
}

export function withPointersSettled(statements: readonly Statement[], setting: Setting): Statement[] {
  return statements.filter((statement) => {
    const { thing, earlier, start, end } = statement
    if (!earlier?.thing || !thing || thing.name || thing.isMore) return true
    const phrase = setting.text.slice(start, end)
    const rest = /\bthe (rest|others)\b/i.test(phrase) ? restOf(earlier) : 0
    if (rest > 0) thing.quantity = rest
    const pointer = { statement, thing, earlier, phrase, setting }
    return (
      [goesBack, retellsLoss, passesOn, sharesOut]
        .values()
        .map((rule) => rule(pointer))
        .find(Boolean) !== 'merged'
    )
  })
}
