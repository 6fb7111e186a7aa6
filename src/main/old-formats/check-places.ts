// Until format 3, a roll for one hiding place or panel knew that place only by the name in its target's label.
import { objectsIn, type Raw } from './values'

/** This is a holder or an item, with the id of whatever it lies in or is carried by. */
export interface Node {
  id?: unknown
  name?: unknown
  parent?: unknown
}

/** Returns a function that gives each such roll of an unfinished turn the id of its place. `nodes` is asked at most once. */
export function placeGiver(nodes: () => Node[]): (turn: Raw) => void {
  let byId: Map<unknown, Node> | undefined

  /** Lists a thing and all that is around it, from the inside out. */
  function outwardFrom(id: unknown): Node[] {
    const chain = new Set<Node>()
    for (let node = byId?.get(id); node && !chain.has(node); node = byId?.get(node.parent)) chain.add(node)
    return [...chain]
  }

  return (turn) => {
    const checks = turn.passed ? [] : objectsIn(turn.checks)
    const taken = new Set(checks.map(({ place }) => place))
    for (const check of checks) {
      const [target] = objectsIn(check.targets)
      if (check.place !== undefined || check.label !== 'Perception' || !target || target.flags) continue
      byId ??= new Map(nodes().flatMap((node) => (node.id === undefined ? [] : [[node.id, node]])))
      const isIt = ({ id, name }: Node) =>
        name === target.label &&
        !taken.has(id) &&
        outwardFrom(id)
          .slice(1)
          .some((outer) => outer.id === turn.travellerId)
      // Of two places with one name, it is the one that holds what the roll could find.
      const around = outwardFrom(objectsIn(target.finds)[0]?.id).slice(1)
      const place = around.findLast(isIt) ?? [...byId.values()].find(isIt)
      if (place) taken.add((check.place = place.id))
    }
  }
}

export const turnsIn = ({ played }: Raw): Raw[] => (Array.isArray(played) ? played.flatMap(objectsIn) : [])
