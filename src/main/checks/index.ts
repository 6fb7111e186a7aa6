import { bulkName, type Game } from '@shared/game'
import { Refusal } from '@shared/refusal'
import { counted, formatNumber } from '@shared/words'
import { fillsOf, firstOverflow, type Fill } from '../rules/capacity'
import { hiddenLoadChanged, hiddenStacks, lapseImprovised } from '../rules/lapse'
import { families } from '../rules/lineage'
import { unpackContainer } from '../rules/stacks'
import { isCharacter, walk } from '../rules/tree'
import type { Workspace } from '../store/workspace'
import { checkMoney, checkStructure } from './limits'

function overflowWords(game: Game, { name, measure, used, limit, misfit }: Fill): string {
  if (measure === 'accepts') return `${name} takes only what is tagged “${misfit?.rule}”, and ${misfit?.name} is not.`
  if (measure === 'largest')
    return `${misfit?.name} is too large: ${name} takes nothing over Encumbrance ${misfit?.rule}.`
  if (measure === 'slots') return `${name} has no room: it takes ${counted(limit, 'thing')}.`
  return `${name} has no room: ${measure === 'Bulk' ? bulkName(game) : measure} ${formatNumber(used)} / ${formatNumber(limit)}.`
}

function checkCapacity(work: Workspace): void {
  const fills = work.scene.holders.flatMap((holder) => fillsOf(work.scene.game, holder))
  const overflow = firstOverflow(work.fillsBefore, fills)
  if (!overflow) return
  throw new Refusal(overflowWords(work.scene.game, overflow), { forceable: true })
}

/** Every change goes through these checks, by whatever route it came, before it is written or previewed. */
export function checkChange(work: Workspace): void {
  for (const holder of work.scene.holders) if (holder.kind === 'stash') walk(holder.items, unpackContainer)
  checkStructure(work.scene.holders)
  checkMoney(work.settings.purse)
  work.totals.check(work.scene.holders, { before: work.read.settings().purse, after: work.settings.purse })
  if (!work.forced) checkCapacity(work)
  const familyOf = families(work.lineage)
  for (const character of work.scene.holders.filter(isCharacter)) {
    const before = work.hiddenBefore.get(character.id)
    if (before && hiddenLoadChanged(before, hiddenStacks(character), familyOf)) lapseImprovised(character)
  }
}
