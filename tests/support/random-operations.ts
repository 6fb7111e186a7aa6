import { AT_CHECKPOINTS } from './random-checkpoints'
import { IN_THE_WEEK, RESTORING, TRADING } from './random-trades'
import { campaignIn } from '@main/campaign-json/holders'
import { catalogueTable, inventoryTable, toCsv } from '@main/importing/formats/spreadsheet/export'
import * as operations from '@main/operations'
import { holdersOf } from './party'
import { Refusal } from '@shared/refusal'
import * as fc from 'fast-check'
import { everyItem } from './party'

// Each operation has one or more ways to make up an input, from pickers that choose among what the campaign has.

/** Those that make and destroy nothing. */
const CONSERVING = {
  moveThings: [
    (any) => ({ ids: [any.movable()], to: any.place() }),
    (any) => ({ ids: [any.movable(), any.movable()], to: any.place(), before: any.item() }),
    (any) => ({ ids: [any.movable()], to: any.place(), quantity: 1 + any.upTo(2), onto: any.item() }),
    (any) => ({ ids: [any.member()], to: any.holder() }),
  ],
  returnToOwners: [() => ({}), (any) => ({ ids: [any.movable()] })],
  putDown: (any) => ({ id: any.character() }),
  dropThings: (any) => ({ ids: [any.movable()] }),
  splitStack: (any) => ({ id: any.item(), quantity: 1 + any.upTo(2) }),
  mergeStacks: [(any) => ({ ids: [any.item()] }), (any) => ({ ids: any.namesakes() })],
  setState: (any) => ({ ids: [any.movable()], state: any.of(['worn', 'carried', 'implanted']) }),
  setOwner: (any) => ({ ids: [any.item()], owner: any.character() }),
  giveMoney: (any) => ({
    from: any.of([undefined, any.payer()]),
    to: any.character(),
    amount: (1 + any.upTo(999)) / 100,
  }),
  splitMoney: (any) => ({ among: [any.character(), any.character()], amount: 1 + any.upTo(30) }),
  saveLoadout: (any) => ({ name: any.of(['Gala', 'Assault']), characters: [any.openMember(), any.openMember()] }),
  setAway: (any) => ({ id: any.openMember(), away: any.of([true, false]) }),
  applyLoadout: (any) => ({ id: any.idIn('loadouts'), store: any.openHolder(), alsoFrom: [any.openHolder()] }),
}

const CHANGING = {
  addFromCatalogue: (any) => ({
    entryId: any.entry(),
    to: any.place(),
    quantity: 1 + any.upTo(2),
    onto: any.movable(),
  }),
  addItem: (any) => ({
    to: any.place(),
    item: { name: 'Trinket', notes: any.secret(), gmOnly: any.of([true, false]) },
  }),
  duplicateItems: (any) => ({ ids: [any.movable()] }),
  deleteItems: (any) => ({ ids: [any.item()], withContents: any.of([true, false]) }),
  useUp: (any) => ({ id: any.item() }),
  payOrEarn: (any) => ({ purse: any.character(), direction: 'earn', amount: 7, reason: any.secret() }),
  createHolder: (any) => ({ holder: { kind: 'character', fields: { name: `Extra ${any.upTo(99)}` } } }),
  editHolder: [
    (any) => ({ id: any.holder(), fields: { notes: any.secret() } }),
    (any) => ({ id: any.holder(), fields: { gmOnly: true, description: any.secret() } }),
  ],
  duplicateHolder: (any) => ({ id: any.holder() }),
  deleteHolder: (any) => ({ id: any.holder(), contents: any.of(['delete', 'newStash', { to: any.holder() }]) }),
  editItem: [
    (any) => ({ id: any.movable(), item: { name: 'Changed', encumbrance: any.upTo(3), container: {} } }),
    (any) => ({ id: any.movable(), item: { condition: any.of(['minor', 'major']), price: 4 } }),
    (any) => ({ id: any.item(), item: { gmOnly: true, description: any.secret() } }),
    (any) => ({ id: any.movable(), item: { face: { name: 'Parcel' }, description: any.secret() } }),
    (any) => ({ id: any.item(), item: { container: { hiddenBy: any.character() } }, was: { container: {} } }),
  ],
  setFlag: (any) => ({ ids: [any.item()], flag: any.of(['gmOnly', 'pinned']), on: true }),
  decideLapse: (any) => ({ id: any.character(), keep: any.of([true, false]) }),
  deleteLoadout: (any) => ({ id: any.idIn('loadouts') }),
  createEntry: (any) => ({
    name: 'Cart',
    notes: any.secret(),
    container: { concealment: 2, hiddenBy: any.character() },
  }),
  editEntry: (any) => ({ id: any.entry(), item: { notes: any.secret(), price: any.upTo(9) } }),
  reviewEntries: (any) => ({ source: 'owned', ids: [any.item()], addTag: 'weapon' }),
  updateOwnedCopies: (any) => ({ changes: [{ id: any.entry(), oldName: 'Stim', fields: ['price', 'notes'] }] }),
  deleteEntries: (any) => ({ ids: [any.idIn('catalogue')] }),
  saveVehicleTemplate: (any) => ({ id: 'template', name: 'Skiff', capacity: any.upTo(20) }),
  addVehicleFromTemplate: () => ({ id: 'template' }),
  deleteVehicleTemplate: () => ({ id: 'template' }),
  editSettings: (any) => ({ settings: { currency: any.of(['credits', 'coins']) } }),
  revealAttachment: () => ({ hostId: 'ship', id: 'nothing' }),
  unmask: () => ({ ids: ['nothing'] }),
  setLooks: (any) => ({ id: any.item(), icon: 'gears' }),
  switchItem: (any) => ({ id: any.item() }),
  spendCharges: (any) => ({ id: any.item() }),
  reload: (any) => ({ id: any.item(), from: any.of([undefined, null, 'Cell']) }),
  repair: (any) => ({ id: any.damaged() }),
  fillUnknowns: (any) => ({ fills: [{ id: any.movable(), entryId: any.entry(), figure: any.of([undefined, 2]) }] }),
  ...AT_CHECKPOINTS,
}

/** Those that move through the log, or add to the campaign's calendar. */
const IN_TIME = {
  undo: () => null,
  redo: () => null,
  openDraft: () => null,
  closeDraft: (any) => ({ keep: any.of([true, false]) }),
  reopenDraft: () => null,
  startSession: (any) => ({ number: 2 + any.upTo(9000), notes: any.secret(), days: any.of([undefined, 9]) }),
  editSession: (any) => ({ id: any.idIn('sessions'), fields: { notes: any.secret() } }),
  restoreSession: (any) => ({ id: any.idIn('sessions') }),
}

const mixOf = (...tables) =>
  tables.flatMap((table) =>
    Object.entries(table).flatMap(([name, ways]) => [ways].flat().map((inputOf) => ({ name, inputOf }))),
  )

export const MIXES = {
  conserving: mixOf(CONSERVING),
  // Moves are listed twice, as they are most of what a GM does.
  any: mixOf(CONSERVING, CONSERVING, CHANGING, TRADING, IN_THE_WEEK),
  all: mixOf(CONSERVING, CHANGING, TRADING, IN_THE_WEEK, IN_TIME, IN_TIME),
  trading: mixOf(TRADING, TRADING, TRADING, CONSERVING, RESTORING),
}

const ENTRIES = [
  'stim',
  'backpack',
  'long-coat',
  'pistol',
  'powered-armour',
  'lightened-frame',
  'heavy-gunner',
  'small-smuggling-compartment',
]

/** The numbers that one random operation is chosen by. */
export const choices = fc.array(fc.noBias(fc.nat(9999)), { minLength: 8, maxLength: 8 })

/** `only` narrows what is picked: `things` at all, those that are `movable`, and holders that are `open` to all. */
export function pickers({ store }, numbers, only = {}) {
  const { things = () => true, movable = () => true, open = () => true, secret = 'Secret' } = only
  const campaign = campaignIn(store.read)
  let next = 0
  const upTo = (most) => numbers[next++ % numbers.length] % (most + 1)
  const of = (list) => list[upTo(Math.max(0, list.length - 1))]
  const idFrom = (list) => () => of(list)?.id ?? 'nothing'
  const [items, holders, characters] = [everyItem(campaign), holdersOf(campaign), campaign.characters].map((all) =>
    all.filter(things),
  )
  return {
    upTo,
    of,
    revision: store.revision,
    secret: () => `${secret} ${upTo(99)}`,
    item: idFrom(items),
    namesakes() {
      const { name } = of(items.filter(movable)) ?? {}
      return [...items.filter((item) => movable(item) && item.name === name).map(({ id }) => id), 'nothing'].slice(0, 2)
    },
    movable: idFrom(items.filter(movable)),
    damaged: idFrom(items.filter(({ condition }) => condition)),
    character: idFrom(characters),
    member: idFrom(characters.filter(({ party }) => party)),
    payer: idFrom(characters.filter(({ name }) => !name.includes('SECRET'))),
    openMember: idFrom(characters.filter(open)),
    vehicle: idFrom(campaign.vehicles.filter(things).filter(open)),
    holder: idFrom(holders),
    openHolder: idFrom(holders.filter(open)),
    place: idFrom([...holders, ...items.filter(({ container }) => container)]),
    entry: () => of([...ENTRIES.map((name) => `builtin:${name}`), ...campaign.catalogue.map(({ id }) => id)]),
    fitted: () =>
      of(
        [...items.filter(movable), ...holders].flatMap(({ id: hostId, attachments = [] }) =>
          attachments.map(({ id }) => ({ hostId, id })),
        ),
      ) ?? { hostId: 'nothing', id: 'nothing' },
    idIn: (kind) => idFrom(campaign[kind].filter(({ name = '' }) => !name.endsWith('extra')))(),
    shop: () => of(holders.filter(({ shop }) => shop)),
    pile: idFrom(holders.filter((holder) => holder.kind === 'stash' && !holder.shop && open(holder))),
    foe: idFrom(characters.filter((one) => !one.party && open(one))),
    prep: () => of(operations.preparedSessions({ store }, null)).id,
    pastChange: (among = Infinity) => store.history.head - upTo(Math.min(among, store.history.head) - 1) || 1,
    lot() {
      const pileId = this.pile()
      const { goods } = operations.lotForSale({ store }, { pileId })
      return { pileId, lines: goods.map(({ id, quantity }) => ({ id, quantity })) }
    },
  }
}

/** Runs one operation, forcing one in three, and returns its name if it was accepted. */
export function runRandomOperation(context, mix, numbers, only = {}) {
  const any = pickers(context, numbers, only)
  const { name, inputOf } = any.of(mix)
  try {
    operations[name]({ force: numbers[6] % 3 === 0, ...context }, inputOf(any))
    return name
  } catch (error) {
    if (error instanceof Refusal) return false
    throw error
  }
}

export const exportsOf = ({ store }) => ({
  inventory: toCsv(inventoryTable(store.read.wholeScene())).toString(),
  catalogue: toCsv(catalogueTable(store.read.list('catalogue'))).toString(),
})
