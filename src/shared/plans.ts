import { stackName } from './words'

export interface Address {
  id: string
  holder: string
  /** A container or panel. Absent: directly on or in the holder. */
  container?: string
}

export interface Move {
  itemId: string
  name: string
  quantity: number
  from: Address
  to: Address
}

/** As much of a move as it takes to make it. */
export type Step = Pick<Move, 'itemId' | 'quantity'> & { to: Pick<Address, 'id'> }

/** The id that a plan's moves give for being left behind. No real id is empty. */
export const LEFT_BEHIND = ''

/** What is proved: that no plan is better, that none has a better result (though one might be shorter), or nothing. */
export type Proof = 'plan' | 'result' | 'none'

export const PROOF_WORDS: Record<Proof, string> = {
  plan: 'Best possible',
  result: 'Best possible result',
  none: 'Best found',
}

const describeAddress = ({ holder, container }: Address): string =>
  container === undefined ? holder : `${container} (${holder})`

/** A sentence to read aloud. */
export function describeMove({ name, quantity, from, to }: Move): string {
  const what = `${stackName(name, quantity)} from ${describeAddress(from)}`
  return to.id === LEFT_BEHIND ? `Leave behind ${what}.` : `Move ${what} to ${describeAddress(to)}.`
}
