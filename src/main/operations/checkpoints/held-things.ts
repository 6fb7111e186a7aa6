// What is confiscated goes to the locker, and what is handed in waits at the desk. Both come back to where they lay.
import type { Confiscation, Gate, Item, Run, Scene } from '@shared/model'
import { Refusal } from '@shared/refusal'
import { destroyHolder } from '../../actions/gear'
import { hiddenLoadChanged, hiddenStacks, lapseImprovised } from '../../rules/lapse'
import { cloneScene } from '../../rules/copies'
import { families } from '../../rules/lineage'
import { isMember } from '../../rules/ownership'
import { canBeWornIn, everyItem, isCharacter, isPanel, walk } from '../../rules/tree'
import type { Wording } from '../../store/history'
import { wholeRuns } from '../../store/runs'
import type { Workspace } from '../../store/workspace'
import { sceneAt } from '../../views/checkpoints'
import { wayBack } from '../../actions/came-from'
import { outermost } from '../selection'
import { things, worded } from '../wording'

/** Gives a checkpoint's scene as this change will leave it, with the improvising that its moves make lapse. */
export function sceneSoFar(work: Workspace, gate: Gate, others: readonly string[] = []): Scene {
  const scene = cloneScene(work.load(sceneAt(work.read, gate, others).holders.map(({ id }) => id)))
  const familyOf = families(work.lineage)
  for (const character of scene.holders.filter(isCharacter)) {
    const before = work.hiddenBefore.get(character.id)
    if (before && hiddenLoadChanged(before, hiddenStacks(character), familyOf)) lapseImprovised(character)
  }
  return scene
}

/** Takes stacks from the travellers, and notes in the run where each lay. Returns the stacks. */
export function hold(work: Workspace, run: Run, itemIds: readonly string[], at: 'locker' | 'desk'): Item[] {
  const stash = work.stashFor(at)
  return outermost(work, itemIds).map((located) => {
    const { item, parent, holder } = located
    const { id: itemId, name, quantity } = item
    const travellerId = (at === 'desk' && isPanel(holder) && holder.parent) || holder.id
    const from = { placeId: parent.id, travellerId, worn: item.state === 'worn' }
    const handedIn = at === 'desk' || undefined
    run.confiscated.push({ itemId, name, quantity, lockerId: stash.id, ...from, returned: false, handedIn })
    const cameFrom = wayBack(work, located, stash.id)
    // Its owner's sheet lists it as theirs while it is held.
    if (isMember(holder)) walk([item], (part) => (part.owner ??= part.job ? undefined : holder.id))
    else item.owner ??= item.job ? undefined : cameFrom[0]?.holder
    return Object.assign(work.move(itemId, stash.id, { cameFrom }), { seizedAs: itemId })
  })
}

/** A stack goes back where it was taken from or, if that place has left the traveller, into their hands. */
function giveBack(work: Workspace, stack: Item, { name, placeId, travellerId, worn }: Confiscation): Item {
  if (!work.isTaken(travellerId)) throw new Refusal(`Whoever had ${name} is gone. Drag it to someone else instead.`)
  const isAPlace = work.read.holderRow(placeId) || (work.has(placeId) && canHoldThings(work.locate(placeId).item))
  const old = isAPlace ? work.place(placeId).holder : undefined
  const isTheirs = old && (old.id === travellerId || (isPanel(old) && old.parent === travellerId))
  const to = work.place(isTheirs ? placeId : travellerId)
  stack.seizedAs = undefined
  const item = work.move(stack.id, to.place.id, { merge: !worn })
  if (worn && isCharacter(to.holder) && canBeWornIn(to.around)) item.state = 'worn'
  return item
}

/** Puts what was taken from a vehicle back in it, whoever owns it. It returns nothing for any other stack. */
export function giveBackAboard(work: Workspace, stack: Item): Item | undefined {
  const records = stack.seizedAs ? wholeRuns(work.read).flatMap(({ confiscated }) => confiscated) : []
  const record = records.findLast(({ itemId, returned }) => itemId === stack.seizedAs && !returned)
  const isAboard = record && work.has(record.travellerId) && !isCharacter(work.holder(record.travellerId))
  return isAboard ? giveBack(work, stack, record) : undefined
}

const canHoldThings = ({ container, quantity }: Item) => container !== undefined && quantity > 0

/** Gives back what these records name, and marks them as returned. A desk that is left empty goes. */
export function giveBackAll(work: Workspace, records: readonly Confiscation[], where: string): Wording {
  const seized = Map.groupBy(everyItem(work.loadAll()), ({ seizedAs }) => seizedAs)
  const returned: Pick<Item, 'name' | 'quantity'>[] = []
  const missing: typeof returned = []
  // Containers go first, so that what was taken out of them has somewhere to go.
  for (const record of records.toReversed()) {
    const stacks = seized.get(record.itemId) ?? []
    seized.delete(record.itemId)
    const quantity = stacks.reduce((sum, stack) => sum + stack.quantity, 0)
    for (const stack of stacks) giveBack(work, stack, record)
    if (quantity > 0) returned.unshift({ name: record.name, quantity })
    if (quantity < record.quantity) missing.unshift({ name: record.name, quantity: record.quantity - quantity })
    record.returned = true
  }
  const desk = work.scene.holders.find((holder) => holder.kind === 'stash' && holder.role === 'desk')
  if (desk?.kind === 'stash' && desk.items.length === 0 && desk.purse === 0) destroyHolder(work, desk.id)
  const { label, sentence } = worded('Return', 'Returned', `${things(returned) || 'nothing'} from ${where}`)
  return { label, sentence: missing.length > 0 ? `${sentence} No longer held: ${things(missing)}.` : sentence }
}
