// The week's work, as random operations: see random-operations.ts.

const payee = (any) => any.of([{}, { purse: any.payer() }, { among: [any.member(), any.member()] }])

function basket(any, linesOf) {
  const shop = any.shop()
  const ware = () => any.of((shop?.items ?? []).filter(({ name }) => !name.includes('SECRET')))?.id ?? 'nothing'
  const bought = () => ({ id: ware(), quantity: 1 + any.upTo(1), to: any.payer(), each: 1 + any.upTo(3) })
  const sold = () => ({ id: any.movable(), quantity: 1, each: any.upTo(300) / 100 })
  return { shopId: shop?.id ?? 'nothing', lines: linesOf(bought, sold), haggle: any.upTo(30), payer: 'each' }
}

/** Among shops with their own purses, these make and destroy nothing. */
export const TRADING = {
  settleDeal: [
    (any) => basket(any, (bought) => [bought()]),
    (any) => basket(any, (_bought, sold) => [sold()]),
    (any) => ({ ...basket(any, (bought, sold) => [bought(), sold()]), payer: {} }),
  ],
  // A group's implants would leave the board with the bodies.
  loot: [
    (any) => ({
      from: [{ id: any.foe(), count: 1 + any.upTo(1) }],
      into: any.of([undefined, any.pile()]),
      implants: true,
    }),
    (any) => ({ from: [{ id: any.openMember() }], into: any.pile(), implants: any.of([true, false]) }),
  ],
  leaveParty: (any) => ({ id: any.openMember(), heir: any.of([undefined, any.openMember(), any.pile()]) }),
  changeShip: (any) => ({ from: any.vehicle(), to: any.vehicle() }),
  singleOut: (any) => ({ id: any.foe() }),
  hideAmong: (any) => ({ ids: [any.movable()], stackId: any.item() }),
  reverseChange: [(any) => ({ id: any.pastChange(3) }), (any) => ({ id: any.pastChange() })],
  fitAttachments: (any) => ({ ids: [any.movable()], hostId: any.of([any.movable(), any.movable(), any.holder()]) }),
  removeAttachment: (any) => any.fitted(),
  bringIntoPlay: (any) => ({ ids: [any.openHolder()] }),
  putInPrep: (any) => ({ ids: [any.of([any.holder(), any.idIn('checkpoints')])], prep: any.prep() }),
}

/** These go with a mix that conserves, as a restore then returns to the same totals. */
export const RESTORING = {
  startSession: (any) => ({ number: 2 + any.upTo(9000) }),
  restoreSession: (any) => ({ id: any.idIn('sessions') }),
}

const recipe = (any) => ({ size: 3, source: 'builtIn', seed: String(any.upTo(99)) })
const maybePrep = (any) => any.of([undefined, any.prep()])

export const IN_THE_WEEK = {
  createShop: (any) => ({ name: 'Stall', shop: { markup: any.upTo(50), recipe: recipe(any) }, prep: maybePrep(any) }),
  restockShop: (any) => ({ id: any.shop()?.id ?? 'nothing', recipe: recipe(any) }),
  settleDeal: [
    (any) => ({ lines: [{ id: any.item(), quantity: 1 }], total: 5, payer: payee(any) }),
    (any) => ({
      lines: [{ id: any.entry(), isEntry: true, quantity: 1 + any.upTo(1), to: any.place() }],
      total: 1,
      payer: {},
    }),
    (any) => ({ ...any.lot(), rate: 50, payer: payee(any) }),
  ],
  createJob: (any) => ({
    terms: { name: 'Run', fee: 9, notes: any.secret() },
    goods: [
      any.of([
        { name: 'Crate', quantity: 4, encumbrance: 2 },
        { entryId: any.entry(), quantity: 3 },
      ]),
    ],
    to: any.holder(),
    prep: maybePrep(any),
  }),
  editJob: (any) => ({ id: any.idIn('jobs'), terms: { client: any.secret() } }),
  assignToJob: (any) => ({ ids: [any.movable()], jobId: any.idIn('jobs') }),
  deliverJob: (any) => ({ id: any.idIn('jobs'), fee: 9, payee: payee(any) }),
  loadJob: (any) => ({ id: any.idIn('jobs'), to: 'ship' }),
  deleteJob: (any) => ({ id: any.idIn('jobs') }),
  saveKit: (any) => ({ id: any.openMember() }),
  deleteKit: (any) => ({ id: any.idIn('kits') }),
  createFoes: [
    (any) => ({ model: { like: any.idIn('kits') }, count: 3 }),
    (any) => ({ model: { like: any.openMember() }, count: 1 + any.upTo(2), prep: maybePrep(any) }),
  ],
  rollLoot: (any) => ({ name: 'Hoard', value: 500, recipe: recipe(any), prep: maybePrep(any) }),
  addPrep: () => null,
  editPrep: (any) => ({ id: any.prep(), fields: { title: any.secret(), notes: any.secret() } }),
  deletePrep: (any) => ({ id: any.prep() }),
  addDebt: (any) => ({
    debt: { purse: any.payer(), other: any.of(['The bank', {}]), amount: 5, reason: any.secret() },
    cash: any.of([true, false]),
  }),
  repayDebt: (any) => ({ id: any.idIn('debts'), amount: 1 + any.upTo(4), cash: true }),
  saveUpkeep: (any) => ({
    name: 'Stim',
    kind: any.of(['money', 'supply']),
    amount: 1,
    every: any.of(['day', 'week']),
    ownPurses: any.of([undefined, true]),
  }),
  deleteUpkeep: (any) => ({ id: any.idIn('upkeep') }),
  spendUpkeep: () => ({ days: 1, sessions: 0 }),
}
