// An input for every operation, aimed at whatever is large. `the` has the ids of furnish.ts. What an input does
// with `call` is preparation: it is not timed, and is undone with the operation.
import { SHEET_KINDS } from '@shared/sheets'

const none = (names) => Object.fromEntries(names.split(/\s+/).map((name) => [name, () => null]))
const idOf = (what) => (the) => ({ id: the[what] })
const after = (name, before, input) => async (the, call) => {
  await call(name, await before(the, call))
  return input(the)
}
const everything = (the) => ({ ids: the.all })
const toStash = (the) => ({ ids: the.all, to: the.pile })

const BOARD = {
  ...none('overview windowState containers offeredTags filterTerms awayFromOwners loadouts dismissTrouble'),
  holders: (the) => ({ ids: [the.large] }),
  place: (the) => ({ id: the.large, from: 10, filter: 'e' }),
  placeFigures: idOf('large'),
  icons: () => ['gears', 'lasso'],
  pictures: () => ['none'],
  findIcons: () => ({ text: 'sword', of: 'item' }),
  findGear: () => ({ text: 'frag grenade' }),
  matchingGear: (the) => ({ text: 'weapon', among: the.everyone }),
  matchingTiles: (the) => ({ text: 'weapon', among: the.everyone }),
  hostsFor: (the) => ({ id: the.sling, text: 'rifle' }),
  inspectItem: (the) => ({ id: the.gun, isEntry: false }),
  inspectHolder: idOf('large'),
  blankHolder: () => ({ kind: 'vehicle' }),
  lift: () => ({ lifter: 'player1', object: { id: 'player0' }, helpers: ['player2'] }),
  previewDrop: (the) => ({ dragged: { ids: [the.stack] }, targets: the.party.slice(1, 5) }),
  moveThings: { 'one stack': (the) => ({ ids: [the.stack], to: 'player1' }), everything: toStash },
  dropThings: everything,
  returnToOwners: after(
    'moveThings',
    (the) => ({ ids: [the.coat], to: the.pile }),
    () => ({}),
  ),
  putDown: after(
    'moveThings',
    () => ({ ids: ['player1'], to: 'vehicle0' }),
    () => ({ id: 'player1' }),
  ),
  splitStack: (the) => ({ id: the.stack, quantity: 2 }),
  mergeStacks: after(
    'splitStack',
    (the) => ({ id: the.stack, quantity: 2 }),
    (the) => ({ ids: [the.stack] }),
  ),
  setState: (the) => ({ ids: [the.coat], state: 'carried' }),
  setOwner: (the) => ({ ids: the.all, owner: 'player2' }),
  setFlag: (the) => ({ ids: the.all, flag: 'gmOnly', on: true }),
  setLooks: (the) => ({ id: the.gun, icon: 'gears' }),
  addFromCatalogue: (the) => ({ entryId: 'builtin:stim', to: the.large }),
  addItem: (the) => ({ to: the.large, item: { name: 'Trinket' } }),
  editItem: (the) => ({ id: the.stack, item: { name: 'Changed' } }),
  duplicateItems: everything,
  deleteItems: everything,
  useUp: idOf('stack'),
  switchItem: idOf('gun'),
  spendCharges: idOf('gun'),
  reloadChoices: idOf('gun'),
  reload: (the) => ({ id: the.gun, from: null }),
  repair: after('editItem', (the) => ({ id: the.gun, item: { condition: 'minor', price: 4 } }), idOf('gun')),
  unknownGear: idOf('large'),
  fillUnknowns: (the) => ({ fills: [{ id: the.stack, figure: 3 }] }),
  setAway: () => ({ id: 'player0', away: true }),
  leaveParty: () => ({ id: 'player0', heir: 'player1' }),
  previewShipChange: () => ({ from: 'vehicle0', to: ['skiff'] }),
  changeShip: () => ({ from: 'vehicle0', to: 'skiff' }),
  unmask: (the) => ({ ids: [the.gun] }),
  fitAttachments: (the) => ({ ids: [the.sling], hostId: the.gun }),
  removeAttachment: (the) => ({ hostId: the.gun, id: the.part }),
  revealAttachment: (the) => ({ hostId: the.gun, id: the.part }),
  createHolder: () => ({ holder: { kind: 'character', fields: { name: 'Extra' } } }),
  editHolder: (the) => ({ id: the.large, fields: { name: 'Renamed' } }),
  duplicateHolder: idOf('large'),
  deleteHolder: (the) => ({ id: the.large, contents: 'newStash' }),
  decideLapse: () => ({ id: 'player0', keep: true }),
  saveLoadout: (the) => ({ name: 'Assault', characters: the.party }),
  loadoutShortfalls: (the) => ({ id: the.loadout, store: 'vehicle0' }),
  applyLoadout: after(
    'moveThings',
    (the) => ({ ids: the.all, to: the.pile }),
    (the) => ({ id: the.loadout, store: 'vehicle0', alsoFrom: [the.pile] }),
  ),
  deleteLoadout: idOf('loadout'),
  editSettings: () => ({ settings: { currency: 'coins' } }),
}

const CATALOGUE = {
  catalogueRows: {
    entries: () => ({ listing: { sort: 'price' }, start: 0, count: 50 }),
    owned: () => ({ listing: { source: 'owned', text: 'rifle' }, start: 0, count: 50 }),
  },
  catalogueIds: () => ({}),
  catalogueFacets: () => 'owned',
  entryDetails: (the) => ({ source: 'catalogue', id: the.entry }),
  createEntry: () => ({ name: 'Barrow' }),
  editEntry: (the) => ({ id: the.entry, item: { price: 3 } }),
  reviewEntries: (the) => ({ source: 'owned', ids: the.all, addTag: 'marked' }),
  updateOwnedCopies: after(
    'editEntry',
    async (the, call) => (
      await call('addFromCatalogue', { entryId: the.entry, to: the.large }),
      { id: the.entry, item: { price: 3 } }
    ),
    (the) => ({ changes: [{ id: the.entry, oldName: 'Cart', fields: ['price'] }] }),
  ),
  deleteEntries: (the) => ({ ids: [the.entry] }),
  vehicleTemplates: () => ({ text: '' }),
  saveVehicleTemplate: () => ({ id: 'skiff', name: 'Skiff', capacity: 12 }),
  addVehicleFromTemplate: () => ({ id: 'skiff' }),
  deleteVehicleTemplate: () => ({ id: 'skiff' }),
}

const basket = (the) => ({
  ...{ shopId: the.shop, haggle: 10, payer: {} },
  lines: [
    { id: the.ware, quantity: 1, to: 'player0' },
    { id: the.stack, quantity: 1 },
  ],
})

const WEEK = {
  ...none('accounts savedKits preparedSessions rollingChoices openJobs crateStacks addPrep'),
  ledger: () => ({ text: 'earn' }),
  payOrEarn: () => ({ direction: 'earn', amount: 7 }),
  giveMoney: () => ({ from: 'player1', to: 'player0', amount: 1 }),
  splitMoney: (the) => ({ among: the.party, amount: 600 }),
  addDebt: () => ({ debt: { purse: 'player0', other: 'A friend', amount: 5 }, cash: true }),
  repayDebt: (the) => ({ id: the.debt, amount: 1, cash: true }),
  saveUpkeep: () => ({ name: 'Ration', kind: 'supply', amount: 1, every: 'day' }),
  deleteUpkeep: idOf('upkeep'),
  previewUpkeep: () => ({ days: 1, sessions: 0 }),
  spendUpkeep: () => ({ days: 1, sessions: 0 }),
  createShop: (the) => ({ name: 'Shop', shop: { recipe: the.recipe } }),
  restockShop: (the) => ({ id: the.shop, recipe: { ...the.recipe, seed: 'again' } }),
  availability: (the) => ({ shopId: the.shop, entryIds: [the.entry] }),
  previewDeal: basket,
  settleDeal: basket,
  lotForSale: (the) => ({ pileId: the.large }),
  createJob: (the) => ({ terms: { name: 'Haul', fee: 9 }, goods: [{ name: 'Ice', quantity: 4 }], to: the.large }),
  editJob: (the) => ({ id: the.job, terms: { client: 'Someone' } }),
  assignToJob: (the) => ({ ids: the.all, jobId: the.job }),
  async loadJob(_the, call) {
    await call('createJob', { terms: { name: 'Quay', fee: 9 }, goods: [{ name: 'Ice', quantity: 4 }] })
    return { id: (await call('openJobs', null)).find(({ waiting }) => waiting).id, to: 'vehicle0' }
  },
  deliverJob: (the) => ({ id: the.job, fee: 9, payee: {} }),
  deleteJob: idOf('job'),
  hideAmong: (the) => ({ ids: [the.gun], stackId: the.crates }),
  saveKit: () => ({ id: 'player0' }),
  deleteKit: idOf('kit'),
  createFoes: () => ({ model: { like: 'player0' }, count: 6 }),
  singleOut: idOf('foes'),
  loot: (the) => ({ from: [{ id: the.foes }, { id: 'player0' }] }),
  rollLoot: (the) => ({ name: 'Chest', value: 5000, recipe: the.recipe }),
  editPrep: (the) => ({ id: the.prep, fields: { title: 'Later' } }),
  deletePrep: idOf('prep'),
  putInPrep: (the) => ({ ids: [the.foes], prep: the.prep }),
  bringIntoPlay: after(
    'putInPrep',
    (the) => ({ ids: [the.foes], prep: the.prep }),
    (the) => ({ ids: [the.foes] }),
  ),
}

const turn = (more) => (the) => ({ id: the.run, travellerId: 'player0', ...more })
const roll = (the) => ({ id: the.run, seed: 'bench' })
const arrangement = (the) => ({ characterId: 'player0', hits: 2, split: { [the.coat]: 1 } })
const seizure = after('rollRun', (the) => ({ ...roll(the), everyone: true }), idOf('run'))
const onTheWay = (the) => ({ checkpoints: [the.gate, the.gate] })
const subject = (the) => ({ subjectId: the.gate })

const CHECKPOINTS = {
  ...none('listCheckpoints checkpointTemplates blankStages listRuns listRoutes'),
  stageForm: () => ({ kind: 'search', isFlat: false }),
  checkpointOdds: idOf('gate'),
  checkpointCell: (the) => ({ id: the.gate, travellerId: the.large, stage: 0 }),
  checkpointCourse: (the) => ({ id: the.gate, travellerId: the.large }),
  whoWouldTravel: (the) => ({ travellers: [...the.party, 'vehicle0'] }),
  bannableItems: (the) => ({ travellers: [...the.party, 'vehicle0'] }),
  routeOdds: idOf('route'),
  quickCheck: (the) => ({ holderId: the.large, bans: ['weapon'], level: 2, quality: 'average' }),
  previewArrangement: (the) => ({ ...arrangement(the), checkpointId: the.gate }),
  arrangeConcealment: arrangement,
  rollStealth: () => ({ dice: 4 }),
  createCheckpoint: () => ({ template: 'Prison visit' }),
  editCheckpoint: (the) => ({ id: the.gate, name: 'Renamed' }),
  duplicateCheckpoint: idOf('gate'),
  deleteCheckpoint: idOf('gate'),
  previewTuning: (the) => ({ checkpointId: the.gate, level: 4 }),
  applyTuning: (the) => ({ checkpointId: the.gate, level: 4 }),
  grantPermit: (the) => ({ ...subject(the), travellerId: 'player0', tags: ['weapon'] }),
  saveRoute: (the) => ({ name: 'Back', checkpoints: [the.gate] }),
  deleteRoute: idOf('route'),
  startRun: idOf('gate'),
  runDetails: idOf('run'),
  runSummaries: (the) => ({ ids: [the.run] }),
  runCell: turn({ stage: 0 }),
  tableScene: () => null,
  followRun: idOf('run'),
  stopPlaces: onTheWay,
  thingsForStop: (the) => ({ ...onTheWay(the), kind: 'pickUp', text: 'zz' }),
  goOnAlongRoute: after('rollRun', (the) => ({ id: the.routeRun, everyone: true, seed: 'bench' }), idOf('routeRun')),
  rollRun: (the) => ({ ...roll(the), everyone: true }),
  typeRoll: (the) => ({ id: the.run, value: 1 }),
  overruleTraveller: turn({ verdict: 'caught' }),
  advanceRun: after('overruleTraveller', turn({ verdict: 'caught' }), idOf('run')),
  rewindRun: after('overruleTraveller', turn({ verdict: 'caught' }), turn({})),
  callForward: turn({ travellerId: 'player1' }),
  handIn: turn({}),
  changeRun: (the) => ({ id: the.run, modifiers: { boost: 1 } }),
  dropRunEvent: after(
    'changeRun',
    (the) => ({ id: the.run, modifiers: { boost: 1 } }),
    (the) => ({ id: the.run, index: 0 }),
  ),
  addRunStage: (the) => ({ id: the.run, figures: { kind: 'talk' } }),
  changeRunBans: (the) => ({ id: the.run, bans: ['drug'], bannedItems: [] }),
  joinRun: after('singleOut', idOf('foes'), (the) => ({ id: the.run, travellerId: the.foes })),
  leaveRun: turn({ how: 'wavedThrough' }),
  previewTalk: turn({ approach: 'bribe' }),
  talkToGuard: turn({ approach: 'bribe', bribe: { amount: 1 }, works: true }),
  confiscate: seizure,
  returnConfiscated: after('confiscate', seizure, idOf('run')),
  deleteRun: idOf('run'),
  packingHints: subject,
  planCheckpoint: subject,
  planTunings: (the) => ({ checkpointId: the.gate, trouble: 'caught' }),
  planSharing: (the) => ({ among: the.party, pileId: the.pile }),
  applyPlan: async (the, call) => ({
    revision: (await call('planSharing', { among: ['player1'] })).revision,
    purpose: 'balance',
    moves: [{ itemId: the.stack, quantity: 1, to: { id: 'player1' } }],
  }),
}

const inDraft = after('openDraft', () => null, toStash)

const HISTORY = {
  ...none('sessionList openDraft'),
  timeline: { usual: () => ({ chart: 'load', count: 12 }), whole: () => ({ chart: 'load', count: 100_000 }) },
  timelineMoment: (the) => ({ chart: 'load', sessionId: the.now, changes: [1, 1] }),
  undo: after('moveThings', toStash, () => null),
  redo: after(
    'undo',
    after('moveThings', toStash, () => null),
    () => null,
  ),
  closeDraft: after('moveThings', inDraft, () => ({ keep: false })),
  reopenDraft: after(
    'closeDraft',
    after('moveThings', inDraft, () => ({ keep: false })),
    () => null,
  ),
  reverseChange: async (the, call) => {
    await call('moveThings', toStash(the))
    return { id: (await call('changeLog', { limit: 1 }))[0].id }
  },
  changeLog: () => ({ text: 'ration' }),
  itemStory: (the) => ({ id: the.all[0] }),
  sessionDetails: () => ({}),
  compareSessions: (the) => ({ one: the.earlier, other: the.now }),
  startSession: () => ({ number: 9000 }),
  editSession: (the) => ({ id: the.now, fields: { notes: 'Changed' } }),
  restoreSession: after('moveThings', toStash, idOf('earlier')),
}

const pasted = (the) => ({
  sources: { pasted: ['Name,Enc', ...the.all.map((id) => `${id},1`)].join('\n') },
  choices: {},
})

const PAPER_AND_FILES = {
  ...none('usualPaper exportTimeline discardImport changedSheets memberStandings clipboardText'),
  copyToWriteDown: () => ({ id: 'player0' }),
  exportJson: () => ({ beforeDraft: false }),
  previewPacket: { players: () => ({ kinds: SHEET_KINDS }), GM: () => ({ kinds: SHEET_KINDS, gm: true }) },
  makeHandouts: () => ({}),
  copyForChat: () => ({ only: 'player0', part: 0 }),
  previewPages: () => ({}),
  savePacket: (the) => ({ only: the.large }),
  saveHandouts: () => ({}),
  saveCopy: () => ({ andOpen: false }),
  exportSpreadsheet: () => ({ what: 'inventory' }),
  backups: () => ({ of: 'open' }),
  turnWindow: () => ({}),
  previewImport: pasted,
  importRows: after('previewImport', pasted, () => ({ only: 'all', count: 100 })),
  applyImport: after('previewImport', pasted, () => ({})),
  openDroppedCampaign: async (_the, call) => ({ path: (await call('windowState', null)).files.path }),
  openCampaign: async (_the, call) => ({ recent: (await call('windowState', null)).files.path }),
}

export const INPUTS = { ...BOARD, ...CATALOGUE, ...WEEK, ...CHECKPOINTS, ...HISTORY, ...PAPER_AND_FILES }

/** The operations that are not timed here, and why. */
export const UNTIMED = {
  'they only wait for a system dialog': ['printPacket', 'chooseImportSources'],
  'they leave the campaign, and then cost what opening one does': [
    ...['newCampaign', 'openSample', 'openBackup', 'restoreFromBackup', 'keepTheFile'],
  ],
  'it opens a window, which costs what a start does': ['showTableWindow'],
}
