// Collects the cards of one catch-up, and gives each row the GM's answer or its default.
import type { Answers, CatchUpCard, CatchUpRow, LoadChange } from '@shared/catch-up'
import type { Game } from '@shared/game'
import type { Holder } from '@shared/model'
import { capitalised, formatNumber } from '@shared/words'
import { holderIcon } from '../icons/choose'
import type { Workspace } from '../store/workspace'
import { HolderGauges } from '../views/gauges'

export const MONEY_ICON = 'two-coins'
export const QUESTION_ICON = 'help'

/** A sign such as "€" or "eb" is no name for a row. */
export const moneyName = ({ settings: { currency } }: Pick<Workspace, 'settings'>): string =>
  /^\p{L}{3}/u.test(currency) ? capitalised(currency) : 'Money'

export function loadChangeOf(game: Game, holder: Holder, earlier?: Holder): LoadChange | undefined {
  if (holder.kind === 'stash') return undefined
  const { fill, used, measure, verdict } = new HolderGauges(game, holder).own.gauge
  const before = earlier ? new HolderGauges(game, earlier).own.gauge.used : used
  const text = `${measure === 'weight' ? 'Weight' : 'Load'} ${before === used ? '' : `${formatNumber(before)} → `}${fill}`
  const isTrouble = verdict?.tone === 'warning' || verdict?.tone === 'danger'
  return { name: holder.name, text, ...(isTrouble && { verdict: verdict.brief ?? verdict.text, tone: verdict.tone }) }
}

export type Question = Omit<CatchUpRow, 'chosen' | 'isChange'> & {
  /** This option is chosen unless the GM has answered. */
  usual: string
  /** These options leave the board as it is. */
  idle: string[]
}

export class Review {
  cards: CatchUpCard[] = []
  private readonly affected = new Map<CatchUpRow, string>()

  constructor(
    readonly work: Workspace,
    private readonly answers: Answers = {},
  ) {}

  answer(id: string): string | undefined {
    return Object.hasOwn(this.answers, id) ? this.answers[id] : undefined
  }

  addCard(
    id: string,
    holder: Holder | undefined,
    fields: Pick<CatchUpCard, 'name' | 'source'> & Partial<CatchUpCard>,
  ): CatchUpCard {
    const looks = holder ? { icon: holderIcon(holder), picture: holder.picture } : { icon: 'person' }
    const card = { id, holderIds: holder ? [holder.id] : [], rows: [], loads: [], ...looks, ...fields }
    this.cards.push(card)
    return card
  }

  /** Adds a row to a card. An answer that is no longer among its options counts for nothing. */
  ask(card: CatchUpCard, { usual, idle, ...question }: Question): CatchUpRow {
    const chosen = question.options.find(({ id }) => id === this.answer(question.id))?.id ?? usual
    const row = { ...question, chosen, isChange: !idle.includes(chosen) }
    card.rows.push(row)
    return row
  }

  /** The row will say what becomes of this holder's load. */
  noteEffectOn(row: CatchUpRow, holderId: string): void {
    this.affected.set(row, holderId)
  }

  private loadOf(id: string): LoadChange | undefined {
    const { work } = this
    const holder = work.holder(id)
    return loadChangeOf(
      work.scene.game,
      holder,
      work.read.scene([id]).holders.find((one) => one.id === id),
    )
  }

  /** Returns the cards, with each load as it is after all the changes. */
  finish(): CatchUpCard[] {
    for (const card of this.cards) card.loads = card.holderIds.flatMap((id) => this.loadOf(id) ?? [])
    for (const [row, id] of this.affected) {
      const { name, text, verdict, tone } = this.loadOf(id) ?? {}
      if (verdict && tone) row.consequence = { text: `${name}: ${text?.toLowerCase()}, ${verdict.toLowerCase()}`, tone }
    }
    return this.cards
  }
}

export const rowsOf = (cards: readonly CatchUpCard[]): CatchUpRow[] => cards.flatMap(({ rows }) => rows)

/** Says on a row what else its change has done. */
export function addToDetail(row: CatchUpRow | undefined, sentences: readonly string[]): void {
  if (row && sentences.length > 0) row.detail = [row.detail.replace(/\.?$/, '.'), ...sentences].join(' ')
}
