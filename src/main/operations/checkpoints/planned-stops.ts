import { MOST_STOPS, type Item, type Route } from '@shared/model'
import { Refusal } from '@shared/refusal'
import { partOf } from '../../actions/gear'
import type { Workspace } from '../../store/workspace'
import { routeIn } from '../../views/checkpoints'

/** Keeps a route's stops true while a plan's moves are made. For any other subject it does nothing. */
export class PlannedStops {
  private readonly route: Route | undefined
  private readonly arrivingIds: readonly string[]
  /** A stop knows its stack by id, so while there are stops a plan must merge no stacks. */
  readonly hasAny: boolean

  constructor(
    private readonly work: Workspace,
    subjectId: string,
  ) {
    this.route = work.read.find('routes', subjectId)
    this.hasAny = !!this.route?.stops.length
    this.arrivingIds = (this.route && this.hasAny && routeIn(work.read, this.route).gates[0]?.onRoute?.absent) || []
  }

  isStillToBePickedUp = (itemId: string): boolean => this.arrivingIds.includes(itemId)

  /** Changes where some of a stack will go when it is picked up. Until then it stays where it lies. */
  redirect(item: Item, quantity: number, placeId: string): void {
    const part = partOf(this.work, item, quantity)
    this.follow(item.id, part.id)
    for (const stop of this.route?.stops ?? [])
      if (stop.item === part.id && stop.kind === 'pickUp') stop.place = placeId
  }

  /** Gives a part that was split from a stack the stops of that stack. */
  follow(itemId: string, partId: string): void {
    const stops = this.route?.stops ?? []
    if (partId !== itemId)
      stops.push(...stops.flatMap((stop) => (stop.item === itemId ? { ...stop, item: partId } : [])))
    if (stops.length > MOST_STOPS) throw new Refusal(`That would give the route more than ${MOST_STOPS} stops.`)
  }

  save(): void {
    if (this.route && this.hasAny) this.work.put('routes', this.route)
  }
}
