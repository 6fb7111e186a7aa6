// Reads players' messages onto the board.
import { messageCardId, type Message, type PhraseMark } from '@shared/catch-up'
import { listed } from '@shared/words'
import { Loans } from '../../actions/loans'
import type { Matcher } from '../../matching/matcher'
import type { Store } from '../../store/store'
import { statementsIn } from '../grammar'
import { HolderNames } from '../grammar/holders'
import { speechesIn } from '../grammar/speakers'
import type { Statement } from '../grammar/statement'
import type { ImportRecords } from '../records'
import { MONEY_ICON, QUESTION_ICON, type Review } from '../review'
import { DOUBTS, Step, type MessageContext } from './context'
import { Entered } from './entered'
import { GearNames, stacksOf } from './gear-names'
import { GearSteps } from './gear-steps'
import { noteListed, offerLeftOut, offerReturns } from './left-out'
import { namesUpkeep, Payments } from './payments'
import { countShots, fire, gunsOf, reload } from './shots'
import { applyPurse } from './stated-purse'
import { Told } from './told'

const LONGEST_QUOTE = 120

const UNREAD = { icon: QUESTION_ICON, standing: 'decide' as const, options: [], usual: 'no', idle: ['no'] }

export interface MessageTools {
  store: Store
  records: ImportRecords
  matcher: Matcher
  itemCalled: MessageContext['itemCalled']
  holders: HolderNames
}

function markOf({ statement: { start, end }, rows }: Step): PhraseMark {
  const meanings = rows.map(({ name, options, chosen, detail, standing }) =>
    standing === 'agreed'
      ? `${name}: as on the board`
      : `${name}: ${options.find(({ id }) => id === chosen)?.label ?? detail}`,
  )
  return { start, end, meaning: meanings.join('; '), isDoubtful: rows.some(({ standing }) => standing === 'decide') }
}

/** One phrase can say several things, as "sold them" does. It gets one mark. */
function withoutOverlaps(marks: readonly PhraseMark[]): PhraseMark[] {
  const apart: PhraseMark[] = []
  for (const mark of marks.toSorted((one, other) => one.start - other.start)) {
    const last = apart.at(-1)
    if (!last || last.end <= mark.start) apart.push({ ...mark })
    else
      Object.assign(last, {
        end: Math.max(last.end, mark.end),
        meaning: `${last.meaning}; ${mark.meaning}`,
        isDoubtful: last.isDoubtful || mark.isDoubtful,
      })
  }
  return apart
}

const quote = (phrase: string) => `“${phrase.length > LONGEST_QUOTE ? `${phrase.slice(0, LONGEST_QUOTE)}…` : phrase}”`

const isOfAList = ({ kind }: Statement) => ['have', 'purse', 'shots', 'unread'].includes(kind)

function applyStep(step: Step, payments: Payments, gear: GearSteps): void {
  const { kind, gun, amount, sums, doubt = 'unclear' } = step.statement
  const name = quote(step.phrase)
  step.context.entered.told.begin(step.context.card, step.statement.speaker)
  if (kind === 'unread' && namesUpkeep(step))
    step.remark({ name, icon: MONEY_ICON, detail: 'The board pays that as upkeep' }, 'agreed')
  else if (kind === 'unread' && sums?.length === 1) payments.offerEitherWay(step, name, sums[0] as number)
  else if (kind === 'unread') step.ask({ name, ...UNREAD, detail: DOUBTS[doubt] })
  else if (kind === 'payment') payments.applyPayment(step)
  else if (kind === 'purse') applyPurse(step, [])
  else if (kind === 'debt') payments.applyDebt(step)
  else if (kind === 'reload') reload(step)
  else if (kind === 'shots') countShots(step, step.context.names.among(gunsOf(step.actor), gun ?? '').best, amount)
  else if (gun === undefined || !fire(step)) gear.apply(step)
}

/** Applies the events that a message tells of. What it returns applies its lists, and gives each actor's steps. */
function applyMessage(
  review: Review,
  { holder, text }: Message,
  id: string,
  tools: MessageTools,
  shared: Pick<MessageContext, 'entered' | 'loans'>,
): () => Step[][] {
  const { work } = review
  const speakerIds = new Set(
    [holder ?? [], speechesIn(text, holder, tools.holders).flatMap(({ speaker }) => speaker ?? [])].flat(),
  )
  const speakers = [...speakerIds].map((one) => work.holder(one))
  const names = new GearNames(tools.matcher, speakers.flatMap(stacksOf))
  const statements = statementsIn({
    ...{ text, speaker: holder, names: tools.holders, currency: work.settings.currency },
    ...{ hasName: names.hasName, isKnown: names.isKnown, isGear: names.isGear },
    isPlace: (holderId, name) => Boolean(holderId && names.container(work.holder(holderId), name)),
    hasGun: (holderId, name) => Boolean(holderId && names.among(gunsOf(work.holder(holderId)), name).best),
  })
  const actorIds = new Set(statements.flatMap(({ actor }) => actor ?? []))
  const actors = actorIds.size > 0 ? [...actorIds].map((one) => work.holder(one)) : speakers
  const card = review.addCard(id, actors[0], {
    name: listed(actors.map(({ name }) => name)) || 'A message',
    source: 'message',
    text,
    holderIds: actors.map((actor) => actor.id),
    speakerIds: [...speakerIds],
  })
  const context: MessageContext = {
    work,
    review,
    card,
    text,
    statements,
    names,
    ...shared,
    store: tools.store,
    itemCalled: tools.itemCalled,
  }
  const payments = new Payments(context)
  const gear = new GearSteps(context, payments)
  const repeats = new Map<string, number>()
  const unclaimed: PhraseMark[] = []
  const steps = statements.flatMap((statement) => {
    const { start, end, actor } = statement
    const phrase = text.slice(start, end)
    repeats.set(phrase, (repeats.get(phrase) ?? 0) + 1)
    const stepId = `${id} ${repeats.get(phrase)} ${phrase.slice(0, LONGEST_QUOTE)}`
    if (actor === undefined) {
      const detail = 'Nothing says whose this is, so nothing changes.'
      review.ask(card, { id: stepId, name: quote(phrase), ...UNREAD, detail })
      unclaimed.push({ start, end, meaning: detail, isDoubtful: true })
      return []
    }
    return new Step(context, statement, work.holder(actor), stepId)
  })
  const stepsOf = Map.groupBy(steps, ({ actor }) => actor)
  const tellers = new Set(steps.flatMap(({ statement, actor }) => (isOfAList(statement) ? [] : actor)))
  for (const step of steps) if (tellers.has(step.actor)) applyStep(step, payments, gear)
  payments.settle()
  return () => {
    const listing = steps.filter(({ actor }) => !tellers.has(actor))
    const isPurse = ({ statement }: Step) => statement.kind === 'purse'
    for (const step of listing) if (!isPurse(step)) applyStep(step, payments, gear)
    shared.entered.told.begin(card)
    // A list's purse is read against its gear, wherever in the list it stands.
    for (const step of listing.filter(isPurse)) applyPurse(step, stepsOf.get(step.actor) ?? [])
    card.marks = withoutOverlaps([...unclaimed, ...steps.map(markOf)])
    for (const own of stepsOf.values()) noteListed(own)
    return [...stepsOf.values()]
  }
}

/** What it returns is called after any sheets, as those may show where the gear that a list leaves out has gone. */
export function applyMessages(review: Review, messages: readonly Message[], tools: MessageTools): () => void {
  const told = new Told(
    review.work.read,
    tools.records,
    messages.map(({ text }) => text),
  )
  const shared = { entered: new Entered(tools.store, told), loans: new Loans(review.work) }
  const lists = messages.map((message, at) => applyMessage(review, message, messageCardId(at), tools, shared))
  // A list says what its player has after all the events, whoever tells of those.
  const byActor = lists.flatMap((applyLists) => applyLists())
  return () => {
    byActor.forEach(offerReturns)
    byActor.forEach(offerLeftOut)
    told.save()
  }
}
