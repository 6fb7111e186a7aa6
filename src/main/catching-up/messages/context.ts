// What all the statements of one message share as they are applied.
import type { CatchUpCard, CatchUpOption, CatchUpRow } from '@shared/catch-up'
import type { Holder, Item } from '@shared/model'
import type { Loans } from '../../actions/loans'
import type { Store } from '../../store/store'
import type { Workspace } from '../../store/workspace'
import type { Doubt, Statement } from '../grammar/statement'
import type { Question, Review } from '../review'
import type { Entered } from './entered'
import type { GearNames } from './gear-names'

export const DOUBTS: Record<Doubt, string> = {
  question: 'A question changes nothing.',
  unreal: 'It reads as something that has not happened, so nothing changes.',
  unclear: 'This was not understood, so nothing changes.',
  unsigned: 'It does not say whether the sum was paid, earned or is all that is left.',
  unsure: 'They are not sure of it.',
  whose: 'It says “we”, so it may be about others too.',
  whom: 'It is not clear who is meant.',
  bullet: 'The dash may be only a bullet.',
  price: 'The sum was taken for its price.',
  each: 'The price may be for each, but was taken for all.',
  list: 'It has a price, so it was taken for a purchase.',
  everyone: 'The sum was taken for what each of them gets.',
  share: 'The sum was taken to be shared equally.',
  expense: 'The sum was taken for what they paid.',
  fired: 'They were taken to be fired.',
  corrected: 'The later figure was taken.',
  withdrawn: 'They take it back, so nothing changes.',
  left: 'They left it there, so nothing changes.',
  remark: 'Part of this was not understood.',
}

export const onSheetOf = (other: string, what: 'gear' | 'money'): string =>
  `${other} seems to have written their side of the ${what} down, so that side stays as it is.`

const WHEN = /\b(?:(?<late>last (?:week|session|game|time)|late)|this (?:week|session|game)|today|tonight)\b/gi

export const SKIP: CatchUpOption = { id: 'no', label: 'Skip' }

export interface MessageContext {
  store: Store
  work: Workspace
  review: Review
  card: CatchUpCard
  text: string
  statements: readonly Statement[]
  names: GearNames
  entered: Entered
  loans: Loans
  /** Makes a thing that has only its typed name, with whatever can be estimated from that and the little else. */
  itemCalled(name: string, known?: { quantity: number; words?: string }): Item
}

/** One statement on its way onto the board. */
export class Step {
  readonly rows: CatchUpRow[] = []
  /** Each is a sentence. With any of them, the statement's row is to decide. */
  readonly doubts: string[]
  readonly phrase: string
  /** The names of the things that it counts together. */
  readonly covers: string[] = []
  /** How many it says were parted with. Fewer may be left, above all where that has been entered already. */
  wanted?: number

  /** The id is made of the phrase's words, so that an answer outlives an edit elsewhere in the message. */
  constructor(
    readonly context: MessageContext,
    readonly statement: Statement,
    readonly actor: Holder,
    readonly id: string,
  ) {
    this.phrase = context.text
      .slice(statement.start, statement.end)
      .replace(/[*_`~]/g, '')
      .replace(/\s+/g, ' ')
      .replace(/\([^)]*$/, '$&)')
    this.doubts = statement.doubt ? [DOUBTS[statement.doubt]] : []
  }

  /** Whether its line says that it is about the last game session, so that another's last sheet may have it. */
  get isLate(): boolean {
    const said = this.context.text.slice(0, this.statement.end)
    return [...said.slice(said.lastIndexOf('\n') + 1).matchAll(WHEN)].at(-1)?.groups?.late !== undefined
  }

  ask(question: Omit<Question, 'id'>, suffix = ''): CatchUpRow {
    const { review, card } = this.context
    const detail = card.holderIds.length > 1 ? `${this.actor.name}: ${question.detail}` : question.detail
    const row = review.ask(card, { ...question, id: this.id + suffix, detail, holderId: this.actor.id })
    this.rows.push(row)
    return row
  }

  /** Offers one change, as a tick or, if there is any doubt, as a choice. It returns the id of the chosen option. */
  offer(
    fields: Pick<Question, 'name' | 'icon' | 'detail' | 'entryQuestion'>,
    label: string,
    { usual = 'yes', others = [] as CatchUpOption[], suffix = '' } = {},
  ): string {
    const doubts = this.doubts.splice(0)
    const options = [{ id: 'yes', label }, ...(doubts.length > 0 ? others : []), SKIP]
    const detail = doubts.length > 0 ? [`“${this.phrase}”.`, ...doubts].join(' ') : fields.detail
    const standing = doubts.length > 0 ? 'decide' : 'plain'
    return this.ask({ ...fields, detail, standing, options, usual, idle: ['no'] }, suffix).chosen
  }

  /** Tells the GM of something that changes nothing. */
  remark(fields: Pick<Question, 'name' | 'icon' | 'detail' | 'entryQuestion'>, standing: 'decide' | 'agreed'): void {
    // A phrase that was only partly understood may seem to agree with the board just for that reason.
    if (standing === 'agreed' && this.statement.doubt === 'remark')
      return this.remark({ ...fields, detail: `${DOUBTS.remark} Nothing changes.` }, 'decide')
    const detail =
      standing === 'decide' && !fields.name.includes(this.phrase) ? `“${this.phrase}”. ${fields.detail}` : fields.detail
    this.ask({ ...fields, detail, standing, options: [], usual: 'no', idle: ['no'] })
  }
}
