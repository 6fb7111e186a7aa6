import * as operations from '@main/operations'
import { holdersOf } from '@main/rules/tree'
import { Refusal } from '@shared/refusal'
import * as fc from 'fast-check'
import { everyItem } from './party'

/** Operations that make and destroy nothing. Each gets pickers that choose from the campaign as it stands. */
const CONSERVING = [
  (any) => ['moveThings', { ids: [any.item()], to: any.place() }],
  (any) => ['moveThings', { ids: [any.item(), any.item()], to: any.place(), before: any.item() }],
  (any) => ['moveThings', { ids: [any.item()], to: any.place(), quantity: 1 + any.upTo(2), onto: any.item() }],
  (any) => ['moveThings', { ids: [any.character()], to: any.holder() }],
  (any) => ['putDown', { id: any.character() }],
  (any) => ['dropThings', { ids: [any.item()] }],
  (any) => ['splitStack', { id: any.item(), quantity: 1 + any.upTo(2) }],
  (any) => ['mergeStacks', { ids: [any.item()] }],
  (any) => ['setState', { ids: [any.item()], state: any.of(['worn', 'carried', 'implanted']) }],
  (any) => ['setOwner', { ids: [any.item()], owner: any.character() }],
  (any) => [
    'giveMoney',
    { from: any.of([undefined, any.character()]), to: any.character(), amount: (1 + any.upTo(999)) / 100 },
  ],
  (any) => ['splitMoney', { among: [any.character(), any.character()], amount: 1 + any.upTo(30) }],
  (any) => ['saveLoadout', { name: any.of(['Gala', 'Assault']), characters: [any.character(), any.character()] }],
  (any) => ['applyLoadout', { id: any.loadout(), store: any.holder(), alsoFrom: [any.holder()] }],
]

const CHANGING = [
  (any) => [
    'addFromCatalogue',
    {
      entryId: any.of(['builtin:stim', 'builtin:backpack', 'builtin:long-coat']),
      to: any.place(),
      quantity: 1 + any.upTo(2),
    },
  ],
  (any) => ['duplicateItems', { ids: [any.item()] }],
  (any) => ['deleteItems', { ids: [any.item()], withContents: any.of([true, false]) }],
  (any) => ['useUp', { id: any.item() }],
  (any) => ['sell', { id: any.item(), total: 5 }],
  (any) => ['createHolder', { holder: { kind: 'character', fields: { name: `Extra ${any.upTo(99)}` } } }],
  (any) => ['duplicateHolder', { id: any.holder() }],
  (any) => ['deleteHolder', { id: any.holder(), contents: any.of(['delete', 'newStash', { to: any.holder() }]) }],
  (any) => ['editItem', { id: any.item(), item: { name: 'Changed', encumbrance: any.upTo(3), container: {} } }],
]

export const MIXES = { conserving: CONSERVING, any: [...CONSERVING, ...CHANGING] }

/** The numbers that one random operation is chosen by. */
export const choices = fc.array(fc.noBias(fc.nat(9999)), { minLength: 8, maxLength: 8 })

/** Runs one operation, and says whether it was accepted. */
export function runRandomOperation(context, mix, numbers) {
  const campaign = context.store.read.campaign()
  let next = 0
  const upTo = (most) => numbers[next++ % numbers.length] % (most + 1)
  const of = (list) => list[upTo(Math.max(0, list.length - 1))]
  const idFrom = (list) => () => of(list)?.id ?? 'nothing'
  const items = everyItem(campaign)
  const any = {
    upTo,
    of,
    item: idFrom(items),
    character: idFrom(campaign.characters),
    holder: idFrom(holdersOf(campaign)),
    place: idFrom([...holdersOf(campaign), ...items.filter(({ container }) => container)]),
    loadout: idFrom(campaign.loadouts),
  }
  const [name, input] = of(mix)(any)
  try {
    operations[name](context, input)
    return true
  } catch (error) {
    if (error instanceof Refusal) return false
    throw error
  }
}
