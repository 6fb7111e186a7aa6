import { stackName } from './words'

export interface Address {
  id: string
  holder: string
  /** A container or panel. Absent: directly on or in the holder. */
  container?: string
}

/** How much a person needs a thing: it is their weapon or armour, their tool, packed away, or a spare. */
export type Need = 'arms' | 'tool' | 'packed' | 'supply'

export type Reason =
  | { kind: 'left' | 'secure' | 'hidden' | 'outOfSight' | 'shielded' | 'scent' | 'flattens' | 'odds' }
  | { kind: 'permit' | 'doomed' | 'safestWith' | 'makesRoom' | 'alarm'; who: string }
  | { kind: 'lightens'; who: string; need: Need }

export interface Move {
  itemId: string
  name: string
  quantity: number
  from: Address
  to: Address
  reason?: Reason
}

/** The GM's word that an item is not to go to a place or, if that is someone else's, to them at all. */
export interface Veto {
  itemId: string
  placeId: string
}

export const vetoOf = ({ itemId, to }: Move): Veto => ({ itemId, placeId: to.id })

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
export function describeMove({ name, quantity, from, to, reason }: Move): string {
  const what = `${stackName(name, quantity)} from ${describeAddress(from)}`
  if (to.id === LEFT_BEHIND) return `Leave behind ${what}.`
  return reason?.kind === 'left' ? `Leave ${what} in ${to.holder}.` : `Move ${what} to ${describeAddress(to)}.`
}

const NEED_WORDS: Record<Need, string> = {
  supply: 'it is a spare or a supply',
  packed: 'it was packed away',
  tool: 'no spare or supply would do',
  arms: 'nothing less needed would do',
}

export function describeReason(reason: Reason): string {
  switch (reason.kind) {
    case 'left':
      return 'It is safest not to bring it.'
    case 'secure':
      return 'Only a search can find it there.'
    case 'hidden':
      return 'It is hidden there.'
    case 'shielded':
      return 'It is shielded from the sensors there.'
    case 'scent':
      return 'Its scent throws the sniffer off.'
    case 'flattens':
      return 'The hiding place shows less without it.'
    case 'odds':
      return 'It does least harm there.'
    case 'permit':
      return `${reason.who} has a permit.`
    case 'doomed':
      return `${reason.who} will be caught anyway.`
    case 'outOfSight':
      return 'It is out of plain sight there.'
    case 'safestWith':
      return `It is out of plain sight, and safest with ${reason.who}.`
    case 'makesRoom':
      return `It makes room for what ${reason.who} must carry.`
    case 'alarm':
      return `It is legal, but would set off an alarm on ${reason.who}.`
    case 'lightens':
      return `It lightens ${reason.who}, and ${NEED_WORDS[reason.need]}.`
  }
}

/** Something that makes a traveller certain to be caught. It is for the GM alone. */
export interface Obstacle {
  travellerId: string
  traveller: string
  itemId: string
  name: string
  cause: 'nowhere' | 'noRoom' | 'heldBack' | 'worn' | 'fixed' | 'secret' | 'stowaway'
  /** The option that would remove it. */
  remedy?: { kind: 'leave' | 'release' | 'trade' } | { kind: 'permit'; tags: string[] }
}

const CAUSE_WORDS: Record<Obstacle['cause'], string> = {
  nowhere: 'no place here would get it past every stage',
  noRoom: 'the hiding places have no room left for it',
  heldBack: 'it could be hidden, but may not move there',
  worn: 'it is worn',
  fixed: 'it cannot be taken off them',
  secret: 'the players do not know the truth of it, so no plan moves it until you reveal it',
  stowaway: 'a plan does not move stowaways',
}

export const describeObstacle = ({ traveller, name, cause }: Obstacle): string =>
  `${traveller} is certain to be caught with ${name}: ${CAUSE_WORDS[cause]}.`
