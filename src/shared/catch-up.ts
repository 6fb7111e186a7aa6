// What the Catch up screen draws, and what the GM answers on it.
import type { Looks, Tone } from './board'

/** The GM's choices, by the id of what was asked. Whatever is missing takes its default. */
export type Answers = Record<string, string>

export interface Message {
  /** The id of whoever says it. Without one, characters' names must head its lines. */
  holder?: string
  text: string
}

export interface CatchUpOption {
  id: string
  label: string
  figure?: string
}

/**
 * A row to `decide` shows all its options. A `plain` one is a tick for its first option, and its second is unticked.
 * Those that the player has left `unwritten`, and those that are `agreed`, are folded away.
 */
export type Standing = 'decide' | 'plain' | 'unwritten' | 'agreed'

export interface CatchUpRow {
  id: string
  name: string
  icon: string
  standing: Standing
  detail: string
  /** What the change does to someone else's load. */
  consequence?: { text: string; tone: Tone }
  options: CatchUpOption[]
  chosen: string
  /** Whether the chosen option changes the board. */
  isChange: boolean
  /** The answer with this id names the catalogue entry that the row is about. */
  entryQuestion?: string
  /** The row is of this holder's words in a message. */
  holderId?: string
  /** A link opens a list from which the GM puts a guess right, such as which thing on the board this one is. */
  pick?: { question: string; link: string; title: string; options: CatchUpOption[] }
  /** A purse's row lists the board's payments. Those that are ticked are added to the player's own figure. */
  payments?: { ticks: { label: string; figure: string; isTicked: boolean }[]; rest?: string }
}

const TICKED = 'ticked '

/** A row's ticks are an answer to it, in place of an option. */
export const ticksAnswer = (ticks: readonly boolean[]): string => TICKED + ticks.map(Number).join('')

export const ticksIn = (answer: string | undefined): boolean[] | undefined =>
  answer?.startsWith(TICKED) ? Array.from(answer.slice(TICKED.length), (digit) => digit === '1') : undefined

/** A phrase of a message, with what it was taken for. */
export interface PhraseMark {
  start: number
  end: number
  meaning: string
  isDoubtful: boolean
}

export interface LoadChange {
  name: string
  /** It reads as "Load 9 → 8 / 8". */
  text: string
  verdict?: string
  tone?: Tone
}

/** One sheet or one message. */
export interface CatchUpCard extends Looks {
  id: string
  name: string
  holderIds: string[]
  /** The name of the file, or what else it came as. */
  source: string
  /** When the file was last saved, in milliseconds since 1970. */
  savedAt?: number
  rows: CatchUpRow[]
  loads: LoadChange[]
  /** Its character is new to the board. */
  isNew?: boolean
  /** The answer with this id says whose sheet it is. */
  whose?: { question: string; options: CatchUpOption[]; chosen: string; guess?: string }
  /** A message's card has its text, with a mark for each phrase. */
  text?: string
  /** A message is from these, and may be about others too. */
  speakerIds?: string[]
  marks?: PhraseMark[]
}

export const messageCardId = (at: number): string => `message ${at}`

/** What a player should write on their own sheet. */
export interface ToWriteDown {
  /** The board is compared with their sheet or, if Stowage has never read one, with the last game session's end. */
  since: 'sheet' | 'session'
  lines: string[]
}

export const WRITE_DOWN = 'Write these on your own sheet'

/** How a member's sheet stands before anything is read. */
export interface MemberStanding extends Looks {
  id: string
  name: string
  /** The name of the file that their sheet last came in. */
  source?: string
  savedAt?: number
  isMissing: boolean
  load?: LoadChange
  toWrite?: ToWriteDown
}
