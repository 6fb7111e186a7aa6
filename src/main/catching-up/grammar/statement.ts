import type { Loan } from '../../actions/loans'
import type { Verb } from './phrasebook'
import type { ThingPhrase } from './things'

/** Someone or somewhere that a message names. `ids` are the holders that the name may mean, if any. */
export interface Named {
  name: string
  ids: string[]
}

/** Statements share one price object where a sum is for all of them. */
export interface Price {
  amount: number
  isEach?: boolean
}

/** Why the grammar is unsure of a statement, or could not read it. */
export type Doubt =
  | 'question'
  | 'unreal'
  | 'unclear'
  | 'unsigned'
  | 'unsure'
  | 'whose'
  | 'whom'
  | 'bullet'
  | 'price'
  | 'each'
  | 'list'
  | 'remark'
  | 'everyone'
  | 'share'
  | 'expense'
  | 'fired'
  | 'corrected'
  | 'withdrawn'
  | 'left'

/** One thing that a message says. */
export interface Statement {
  /** Its words lie between these offsets of the message. */
  start: number
  end: number
  /** The id of the holder that it is about. */
  actor?: string
  /** The id of the member whose player wrote it. One paste may have the words of several. */
  speaker?: string
  /** The ids of the members who do the same. */
  sharers?: string[]
  kind: 'have' | 'gain' | 'loss' | 'move' | 'payment' | 'purse' | 'debt' | 'reload' | 'shots' | 'unread'
  verb?: Verb
  /** This is the verb's first word, as it was written. */
  verbWord?: string
  thing?: ThingPhrase
  /** The statement whose thing this one means by "it" or "2 more". */
  earlier?: Statement
  to?: Named
  from?: Named
  /** The container that the thing goes into, as it was written. */
  place?: string
  isWorn?: boolean
  /** Nothing in the clause says where its thing came from or went. */
  isBare?: boolean
  /** Its words stand in a list, but nothing else says that they are a thing. */
  mayBeTalk?: boolean
  price?: Price
  /** The party's purse pays for it, and not the actor's. */
  isOnParty?: boolean
  /** The message accounts for the money elsewhere, so no price is missing. */
  isSettled?: boolean
  /** A payment is negative where the actor pays. For a purse or a gun it is what that holds, and for a debt what they owe. */
  amount?: number
  /** The numbers that may be money, in words that were not understood. */
  sums?: number[]
  /** The payment states no sum, but a part of the actor's purse, or of their debt to the other side. */
  share?: { of: 'purse' | 'debt'; part: number }
  loan?: Loan
  /** The loss is of shots from this gun, or it is the one that is reloaded. It is empty where no gun is named. */
  gun?: string
  doubt?: Doubt
}
