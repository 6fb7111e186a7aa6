import { LIMITS } from '@shared/limits'
import type { Holder } from '@shared/model'
import { Refusal } from '@shared/refusal'
import { counted, formatNumber } from '@shared/words'
import { fillsOf, firstOverflow, type Fill } from '../rules/capacity'
import { hiddenLoadChanged, hiddenStacks, lapseImprovised } from '../rules/lapse'
import { isCharacter, walk } from '../rules/tree'
import type { LineageEntry, Workspace } from '../store/workspace'

/** Refuses a carrying circle, and nesting or numbers past their limits. */
export function checkStructure(holders: readonly Holder[]): void {
  const byId = new Map(holders.map((holder) => [holder.id, holder]))
  for (const holder of holders) {
    let depth = 0
    for (let carrier = byId.get(holder.parent ?? ''); carrier; carrier = byId.get(carrier.parent ?? '')) {
      if (carrier === holder) throw new Refusal(`${holder.name} cannot be carried in a circle.`)
      if (++depth > LIMITS.nesting + (carrier.kind === holder.kind ? 0 : 2))
        throw new Refusal(`${holder.name} is carried in a circle, or more than ${LIMITS.nesting} deep.`)
    }
    walk(holder.items, (item, around) => {
      if (around.length > LIMITS.nesting) {
        throw new Refusal(`${item.name} would lie too deep: containers nest at most ${LIMITS.nesting} deep.`)
      }
      if (item.quantity > LIMITS.quantity) {
        throw new Refusal(`A stack of ${item.name} holds at most ${formatNumber(LIMITS.quantity)}.`)
      }
    })
  }
}

function overflowWords({ name, measure, used, limit, misfit }: Fill): string {
  if (measure === 'accepts') return `${name} takes only what is tagged “${misfit?.rule}”, and ${misfit?.name} is not.`
  if (measure === 'largest')
    return `${misfit?.name} is too large: ${name} takes nothing over Encumbrance ${misfit?.rule}.`
  if (measure === 'slots') return `${name} has no room: it takes ${counted(limit, 'thing')}.`
  return `${name} has no room: ${measure} ${formatNumber(used)} / ${formatNumber(limit)}.`
}

function checkCapacity(work: Workspace): void {
  const fills = work.scene.holders.flatMap((holder) => fillsOf(work.scene.game, holder))
  const overflow = firstOverflow(work.fillsBefore, fills)
  if (!overflow) return
  throw new Refusal(overflowWords(overflow), { forceable: true })
}

/** Gives one id for all the stacks that were split from or merged with one another. */
export function families(lineage: readonly LineageEntry[]): (id: string) => string {
  const parents = new Map<string, string>()
  const familyOf = (id: string): string => {
    for (let parent = parents.get(id); parent; parent = parents.get(id)) id = parent
    return id
  }
  for (const { fromId, toId } of lineage) {
    const [from, to] = [familyOf(fromId), familyOf(toId)]
    if (from !== to) parents.set(to, from)
  }
  return familyOf
}

/** What every change goes through, by whatever route it came, before it is written or previewed. */
export function checkChange(work: Workspace): void {
  checkStructure(work.scene.holders)
  if (!work.forced) checkCapacity(work)
  const familyOf = families(work.lineage)
  for (const character of work.scene.holders.filter(isCharacter)) {
    const before = work.hiddenBefore.get(character.id)
    if (before && hiddenLoadChanged(before, hiddenStacks(character), familyOf)) lapseImprovised(character)
  }
}
