// Reads players' messages onto the board.
import { messageCardId, type Message, type PhraseMark } from '@shared/catch-up'
import { listed } from '@shared/words'
import { Loans } from '../../actions/loans'
import type { Matcher } from '../../matching/matcher'
import type { Store } from '../../store/store'
import { statementsIn } from '../grammar'
import { HolderNames } from '../grammar/holders'
import { speechesIn } from '../grammar/speakers'
import type { ImportRecords } from '../records'
import { MONEY_ICON, QUESTION_ICON, type Review } from '../review'
import { DOUBTS, Step, type MessageContext } from './context'
import { Entered } from './entered'
import { GearNames, stacksOf } from './gear-names'
import { GearSteps } from './gear-steps'
import { offerLeftOut } from './left-out'
import { namesUpkeep, Payments } from './payments'
import { fire, reload } from './shots'
import { applyPurse } from './stated-purse'
import { Told } from './told'

const LONGEST_QUOTE = 120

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

/** It returns each actor's steps. */
function applyMessage(
  review: Review,
  { holder, text }: Message,
  id: string,
  tools: MessageTools,
  shared: Pick<MessageContext, 'entered' | 'loans'>,
): Step[][] {
  const { work } = review
  const speakerIds = new Set(
    [holder ?? [], speechesIn(text, holder, tools.holders).flatMap(({ speaker }) => speaker ?? [])].flat(),
  )
  shared.entered.told.begin(text, speakerIds)
  const speakers = [...speakerIds].map((one) => work.holder(one))
  const names = new GearNames(tools.matcher, speakers.flatMap(stacksOf))
  const statements = statementsIn({
    ...{ text, speaker: holder, names: tools.holders, currency: work.settings.currency },
    ...{ hasName: names.hasName, isKnown: names.isKnown, isGear: names.isGear },
    isPlace: (holderId, name) => Boolean(holderId && names.container(work.holder(holderId), name)),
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
  // A list's purse is read against its gear, wherever in the list it stands.
  const tellers = new Set(
    statements.flatMap(({ kind, actor }) => (['have', 'purse', 'unread'].includes(kind) ? [] : actor)),
  )
  const purses: Step[] = []
  const steps = statements.flatMap((statement) => {
    const { start, end, actor, kind, doubt = 'unclear' } = statement
    const phrase = text.slice(start, end)
    repeats.set(phrase, (repeats.get(phrase) ?? 0) + 1)
    const stepId = `${id} ${repeats.get(phrase)} ${phrase.slice(0, LONGEST_QUOTE)}`
    if (actor === undefined) {
      const detail = 'Nothing says whose this is, so nothing changes.'
      const question = {
        id: stepId,
        name: quote(phrase),
        icon: QUESTION_ICON,
        detail,
        options: [],
        usual: 'no',
        idle: ['no'],
      }
      review.ask(card, { ...question, standing: 'decide' })
      unclaimed.push({ start, end, meaning: detail, isDoubtful: true })
      return []
    }
    const step = new Step(context, statement, work.holder(actor), stepId)
    if (kind === 'unread' && namesUpkeep(step))
      step.remark({ name: quote(step.phrase), icon: MONEY_ICON, detail: 'The board pays that as upkeep' }, 'agreed')
    else if (kind === 'unread')
      step.ask({
        name: quote(step.phrase),
        icon: QUESTION_ICON,
        detail: DOUBTS[doubt],
        standing: 'decide',
        options: [],
        usual: 'no',
        idle: ['no'],
      })
    else if (kind === 'payment') payments.applyPayment(step)
    else if (kind === 'purse' && !tellers.has(actor)) purses.push(step)
    else if (kind === 'purse') applyPurse(step, [])
    else if (kind === 'debt') payments.applyDebt(step)
    else if (kind === 'reload') reload(step)
    else if (statement.gun === undefined || !fire(step)) gear.apply(step)
    return step
  })
  const stepsOf = Map.groupBy(steps, ({ actor }) => actor)
  for (const step of purses) applyPurse(step, stepsOf.get(step.actor) ?? [])
  payments.settle()
  card.marks = withoutOverlaps([...unclaimed, ...steps.map(markOf)])
  return [...stepsOf.values()]
}

/** What it returns is called after any sheets, as those may show where the gear that a list leaves out has gone. */
export function applyMessages(review: Review, messages: readonly Message[], tools: MessageTools): () => void {
  const told = new Told(
    review.work.read,
    tools.records,
    messages.map(({ text }) => text),
  )
  const shared = { entered: new Entered(tools.store, told), loans: new Loans(review.work) }
  const byActor = messages.flatMap((message, at) => applyMessage(review, message, messageCardId(at), tools, shared))
  told.save()
  return () => byActor.forEach(offerLeftOut)
}
