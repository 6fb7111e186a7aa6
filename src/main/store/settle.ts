import { LIMITS } from '@shared/limits'
import type { Scene } from '@shared/model'
import { Refusal } from '@shared/refusal'
import { formatNumber } from '@shared/words'
import { fillsOf, firstOverflow } from '../rules/capacity'
import { hiddenLoadChanged, hiddenStacks, lapseImprovised } from '../rules/lapse'
import { contentsOf, holdersOf, walk } from '../rules/tree'
import type { Descent, Workspace } from './workspace'

/** Refuses a carrying circle, and nesting or numbers past their limits. */
export function checkStructure(scene: Scene): void {
  const beings = new Map(scene.characters.map((character) => [character.id, character]))
  for (const being of scene.characters) {
    let depth = 0
    for (let carrier = beings.get(being.carriedBy ?? ''); carrier; carrier = beings.get(carrier.carriedBy ?? '')) {
      if (carrier === being) throw new Refusal(`${being.name} cannot be carried in a circle.`)
      if (++depth > LIMITS.nesting)
        throw new Refusal(`${being.name} is carried in a circle, or more than ${LIMITS.nesting} deep.`)
    }
  }
  for (const holder of holdersOf(scene)) {
    walk(contentsOf(holder), (item, around) => {
      if (around.length > LIMITS.nesting) {
        throw new Refusal(`${item.name} would lie too deep: containers nest at most ${LIMITS.nesting} deep.`)
      }
      if (item.quantity > LIMITS.quantity) {
        throw new Refusal(`A stack of ${item.name} holds at most ${formatNumber(LIMITS.quantity)}.`)
      }
    })
  }
}

function checkCapacity(work: Workspace): void {
  const fills = holdersOf(work.scene).flatMap((holder) => fillsOf(work.scene, holder))
  const overflow = firstOverflow(work.fillsBefore, fills)
  if (!overflow) return
  const { name, measure, used, limit } = overflow
  throw new Refusal(`${name} has no room: ${measure} ${formatNumber(used)} / ${formatNumber(limit)}.`, {
    forceable: true,
  })
}

/** Gives one id for all the stacks that were split from or merged with one another. */
export function families(descents: readonly Descent[]): (id: string) => string {
  const parents = new Map<string, string>()
  const familyOf = (id: string): string => {
    for (let parent = parents.get(id); parent; parent = parents.get(id)) id = parent
    return id
  }
  for (const { fromId, toId } of descents) {
    const [from, to] = [familyOf(fromId), familyOf(toId)]
    if (from !== to) parents.set(to, from)
  }
  return familyOf
}

/** What every change goes through, by whatever route it came, before it is written or previewed. */
export function settle(work: Workspace): void {
  checkStructure(work.scene)
  if (!work.forced) checkCapacity(work)
  const familyOf = families(work.descents)
  for (const character of work.scene.characters) {
    const before = work.hiddenBefore.get(character.id)
    if (before && hiddenLoadChanged(before, hiddenStacks(character), familyOf)) lapseImprovised(character)
  }
}
