import { capitalised, counted, firstFew, listed, stackName } from './words'

export interface Address {
  id: string
  holderId: string
  holder: string
  isCharacter: boolean
  /** This names a container or panel. It is absent for a place directly on or in the holder. */
  container?: string
}

/** An item is its carrier's weapon or armour, their tool, packed away, or a spare or supply. */
export type Need = 'arms' | 'tool' | 'packed' | 'supply'

export type Reason =
  | { kind: 'left' | 'secure' | 'hidden' | 'outOfSight' | 'shielded' | 'scent' | 'flattens' | 'odds' }
  | { kind: 'permit' | 'safestWith' | 'makesRoom' | 'alarm'; who: string }
  | { kind: 'lightens'; who: string; need: Need }

export interface Move {
  itemId: string
  name: string
  quantity: number
  from: Address
  to: Address
  reason?: Reason
}

/** A veto keeps an item out of a place or, if the place is someone else's, away from them altogether. */
export interface Veto {
  itemId: string
  placeId: string
}

export const vetoOf = ({ itemId, to, reason }: Move): Veto => ({
  itemId,
  placeId: reason?.kind === 'left' ? LEFT_BEHIND : to.id,
})

/** A step is as much of a move as it takes to make it. */
export type Step = Pick<Move, 'itemId' | 'quantity'> & { to: Pick<Address, 'id'> }

/** A move to this id leaves the item behind. No real id is empty. */
export const LEFT_BEHIND = ''

/** A search may prove that no plan is better, or that none has a better result though one might be shorter. */
export type Proof = 'plan' | 'result' | 'none'

export const PROOF_WORDS: Record<Proof, string> = {
  plan: 'Best possible',
  result: 'Best possible result',
  none: 'Best found',
}

const describeAddress = ({ holder, container }: Address): string =>
  container === undefined ? holder : `${container} (${holder})`

/** Names the giver too, so that the sentence can stand alone. */
export function describeMove({ name, quantity, from, to, reason }: Move): string {
  const what = `${stackName(name, quantity)} from ${describeAddress(from)}`
  if (to.id === LEFT_BEHIND) return `Leave behind ${what}.`
  return reason?.kind === 'left' ? `Leave ${what} in ${to.holder}.` : `Move ${what} to ${describeAddress(to)}.`
}

const MOST_NAMED = 4

/** Stacks of one name are counted together. */
export function stackNames(stacks: readonly Pick<Move, 'name' | 'quantity'>[]): string {
  const totals = new Map<string, number>()
  for (const { name, quantity } of stacks) totals.set(name, (totals.get(name) ?? 0) + quantity)
  return listed(
    firstFew(
      [...totals].map(([name, quantity]) => stackName(name, quantity)),
      MOST_NAMED,
    ),
  )
}

export const sentence = (words: string): string => `${capitalised(words)}.`

export const describeLeaving = (what: string, to: Address): string =>
  to.id === LEFT_BEHIND ? `leave ${what} behind` : `leave ${what} in ${to.holder}`

/** Words moves that all go to one place, as they would be said to whoever has the items. */
export function describeShortly(moves: readonly Move[]): string {
  const { from, to, reason } = moves[0] as Move
  const what = stackNames(moves)
  if (reason?.kind === 'left') return describeLeaving(what, to)
  const isOwn = from.holderId === to.holderId
  if (to.container !== undefined) return `move ${what} to ${isOwn ? to.container : describeAddress(to)}`
  if (!to.isCharacter) return `move ${what} to the hold of ${to.holder}`
  if (!isOwn) return `give ${what} to ${to.holder}`
  return moves.every((move) => move.from.id === from.id) ? `take ${what} out of ${from.container}` : `take out ${what}`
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

/** Some moves lower the chance that anyone concerned is caught or, failing that, that anyone is stopped. */
export interface Gain {
  of: 'caught' | 'stopped'
  before: number
  after: number
}

/** An obstacle is contraband that leaves its traveller no hope. It is for the GM's eyes alone. */
export interface Obstacle {
  travellerId: string
  traveller: string
  itemId: string
  name: string
  quantity: number
  cause: 'nowhere' | 'noRoom' | 'worn' | 'pinned' | 'implanted' | 'secret' | 'stowaway' | 'onRoute'
  /** A permit for these tags would remove the obstacle. */
  permit?: string[]
}

export const CAUSE_WORDS: Record<Obstacle['cause'], string> = {
  nowhere: 'no place that goes all the way is good enough',
  noRoom: 'the plan has no better place',
  worn: 'being worn',
  pinned: 'pinned against the planner',
  implanted: 'part of their body',
  secret: 'a secret, which the planner leaves alone',
  stowaway: 'the planner does not move stowaways',
  onRoute: 'the route needs it, and no place is good enough',
}

export const canBeLeft = ({ cause }: Obstacle): boolean =>
  !['implanted', 'secret', 'stowaway', 'onRoute'].includes(cause)

export const describeObstacle = ({ traveller, name, quantity, cause }: Obstacle): string =>
  `${traveller} will be caught with ${stackName(name, quantity)} (${CAUSE_WORDS[cause]}).`

/** A hint is one move or a few, or else the advice to improvise Concealment. */
export interface Hint {
  /** The gain is that of these travellers together. */
  who: string[]
  gain: Gain
  moves: Move[]
  /** The gain supposes that these moves are made too. They leave behind what cannot get through. */
  leavingFirst: Move[]
  arrange?: { characterId: string; hits: number }
}

export function describeHint({ who, moves, leavingFirst, arrange }: Hint): string {
  if (arrange) return `Have ${who[0]} arrange their hidden gear, and get ${counted(arrange.hits, 'Hit')} on Stealth.`
  const steps = [...Map.groupBy(moves, ({ to }) => to.id).values()].map(describeShortly).join('; ')
  if (leavingFirst.length === 0) return sentence(steps)
  return sentence(
    moves.every(({ reason }) => reason?.kind === 'left') ? `${steps} too` : `with that left behind, ${steps}`,
  )
}
