// What makes a traveller certain to be caught under the best plan, and what the GM could allow to change that.
import { isCertain } from '@shared/chance'
import type { Gate, Item, Scene } from '@shared/model'
import type { Obstacle } from '@shared/plans'
import { bulkOf } from '../rules/bulk'
import { contrabandOddsOf, routeOddsOf, type RouteOdds } from '../rules/checkpoint/odds'
import { isBannedByName, type PieceOfGear } from '../rules/checkpoint/travellers'
import { tagsOf } from '../rules/effects'
import { DOOMED } from './crossing'
import { Judge } from './judge'
import { bearerAt, Layout, pickUp } from './layout'
import { holdsASecret } from './secrets'
import { smugglingBrief, type SmugglingOptions } from './smuggle'

const MOST_WEIGHED = 30

/** Tells whether a thing could get by anywhere, had it all the room to itself. Nothing, of one that cannot move. */
function hideability(scene: Scene, gates: readonly Gate[], options: SmugglingOptions) {
  const brief = smugglingBrief(scene, gates, options)
  const layout = new Layout(brief)
  const judge = new Judge(brief, layout)
  const isLiftable = (item: Item) => !item.container || options.mayLeave?.includes(item.id)
  pickUp(
    layout,
    layout.stacks.filter(({ item }) => isLiftable(item)),
  )
  return (id: string): boolean | undefined => {
    const stack = layout.stacks.find(({ item }) => item.id === id)
    if (!stack) return undefined
    pickUp(layout, [stack])
    return stack.choices.some((spot) => {
      const bearer = bearerAt(spot)
      if (!bearer || spot.at.holder.kind === 'stash' || spot.place.id === options.leaveIn) return false
      layout.put(stack, spot, 1)
      const finding = judge.recall(bearer)
      layout.put(stack, spot, -1)
      return !finding.overfull && !finding.cost[DOOMED]
    })
  }
}

interface Suspect {
  id: string
  name: string
  gate: Gate
  /** Absent for a stowaway. */
  piece?: PieceOfGear
}

/** The contraband on a doomed traveller that is likeliest to be found, the largest first. */
function suspectsOn({ legs }: RouteOdds['travellers'][number], gates: readonly Gate[]): Suspect[] {
  const finds = gates.flatMap((gate, leg) => {
    const odds = legs[leg]
    const pieces = new Map(odds?.traveller.pieces.map((piece) => [piece.item.id, piece]))
    return odds ? contrabandOddsOf(gate, odds).map((find) => ({ ...find, gate, piece: pieces.get(find.id) })) : []
  })
  const worst = finds.reduce((most, { found }) => Math.max(most, found), 0)
  const sizeOf = ({ piece }: Suspect) => (piece ? bulkOf(piece.item) : Number.MAX_SAFE_INTEGER)
  const likeliest = new Map(finds.filter(({ found }) => isCertain(found / worst)).map((find) => [find.id, find]))
  return [...likeliest.values()].sort((one, other) => sizeOf(other) - sizeOf(one)).slice(0, MOST_WEIGHED)
}

export function obstaclesOf(
  scene: Scene,
  packed: Scene,
  gates: readonly Gate[],
  options: SmugglingOptions,
): Obstacle[] {
  const doomed = routeOddsOf(packed, gates).travellers.filter(({ caught }) => isCertain(caught))
  if (doomed.length === 0) return []
  const suspects = doomed.map((traveller) => suspectsOn(traveller, gates))
  const ids = suspects.flat().map(({ id }) => id)
  const asAsked = hideability(scene, gates, options)
  const unhindered = hideability(scene, gates, { ...options, ownGear: false, vetoes: [], release: ids, mayLeave: ids })

  function causeOf({ id, gate, piece }: Suspect): Pick<Obstacle, 'cause' | 'remedy'> {
    if (!piece) return { cause: 'stowaway' }
    const { item, around } = piece
    if (holdsASecret(item) || around.some(({ gmOnly }) => gmOnly)) return { cause: 'secret' }
    if (asAsked(id)) return { cause: 'noRoom', remedy: { kind: 'leave' } }
    const wouldHide = unhindered(id)
    if (wouldHide === undefined) {
      const tags = gates.flatMap(({ bans }) => bans.filter((tag) => tagsOf(item).includes(tag)))
      return {
        cause: 'fixed',
        remedy: isBannedByName(gate, item) ? undefined : { kind: 'permit', tags: [...new Set(tags)] },
      }
    }
    if (item.state === 'worn') return { cause: 'worn', remedy: { kind: 'leave' } }
    if (!wouldHide) return { cause: 'nowhere', remedy: { kind: 'leave' } }
    return { cause: 'heldBack', remedy: { kind: options.ownGear ? 'trade' : 'release' } }
  }

  return doomed.flatMap(({ holder }, index) => {
    const all = (suspects[index] ?? []).map((suspect): Obstacle => {
      const { id: itemId, name } = suspect
      return { travellerId: holder.id, traveller: holder.name, itemId, name, ...causeOf(suspect) }
    })
    // A plan piles other contraband on whoever is caught anyway, and that is not what dooms them.
    const own = all.filter(({ cause }) => cause !== 'noRoom')
    return own.length > 0 ? own : all.slice(0, 1)
  })
}
