/** Adds one of everything that operations act on to the open campaign, and returns their ids. */
export async function furnish(call, large) {
  const item = async (fields, to = large) => (await call('addItem', { to, item: fields }))[0]
  const idIn = async (query, input = null) => (await call(query, input)).at(-1).id
  const recipe = { size: 20, seed: 'bench' }

  const { tiles } = await call('place', { id: large, count: 1e6 })
  const all = tiles.filter(({ kind, fixed }) => kind === 'item' && !fixed).map(({ id }) => id)
  const { roster, session } = await call('overview', null)
  const party = roster.filter((holder) => holder.party).map(({ id }) => id)
  await call('payOrEarn', { purse: 'player1', direction: 'earn', amount: 1e6 })
  await call('payOrEarn', { direction: 'earn', amount: 1e6 })
  const the = {
    ...{ large, all, party, recipe, everyone: roster.map(({ id }) => id), earlier: session.id },
    stack: await item({ name: 'Ration', quantity: 9, price: 5, consumable: true }),
    crates: await item({ name: 'Crate', quantity: 30, encumbrance: 2 }, 'vehicle0'),
    gun: await item({
      ...{ name: 'Gun', tags: ['weapon', 'restricted'], bulk: 6, face: { name: 'Parcel' } },
      charges: { left: 2, max: 9 },
      effects: [{ target: 'bulk', amount: 1, powered: true }],
    }),
    coat: await item({ name: 'Coat', state: 'worn', container: { concealment: 3 } }, 'player0'),
    sling: await item({ name: 'Sling', attachesTo: 'item' }),
    entry: await call('createEntry', { name: 'Cart', price: 9 }),
    shop: await call('createShop', { name: 'Stall', shop: { recipe } }),
    foes: await call('createFoes', { model: { like: 'player1' }, count: 6 }),
    pile: await call('rollLoot', { name: 'Hoard', value: 5000, recipe }),
    gate: await call('createCheckpoint', { template: 'Prison visit' }),
    prep: await call('addPrep', null),
  }
  await item({ name: 'Pike', tags: ['weapon', 'restricted'], bulk: 9, unconcealable: true }, 'player0')
  await call('fitAttachments', {
    ids: [await item({ name: 'Bug', attachesTo: 'item', gmOnly: true })],
    hostId: the.gun,
  })
  // A talk comes first, so that a new run waits for a roll.
  const stages = [{ kind: 'talk', when: 'always' }, { kind: 'detector', sensor: 'weapon' }, { kind: 'search' }]
  await call('editCheckpoint', { id: the.gate, travellers: [...party, 'vehicle0'], stages })
  await call('saveKit', { id: 'player1' })
  await call('saveLoadout', { name: 'Gala', characters: party })
  await call('saveVehicleTemplate', { id: 'skiff', name: 'Skiff', capacity: 9 })
  await call('saveUpkeep', { name: 'Board', kind: 'money', amount: 1, every: 'day' })
  await call('addDebt', { debt: { purse: 'player1', other: 'The bank', amount: 5 }, cash: false })
  await call('createJob', { terms: { name: 'Run', fee: 9 }, goods: [{ name: 'Ore', quantity: 4 }], to: 'vehicle0' })
  await call('saveRoute', { name: 'Way', checkpoints: [the.gate, the.gate] })
  const sessions = await call('sessionList', null)
  await call('startSession', { number: sessions.length + 1 })
  const { debts } = await call('accounts', null)
  return {
    ...the,
    now: (await call('overview', null)).session.id,
    part: (await call('inspectItem', { id: the.gun, isEntry: false })).parts[0].id,
    ware: (await call('place', { id: the.shop })).tiles[0].id,
    run: await call('startRun', { id: the.gate }),
    routeRun: await call('startRun', { id: await idIn('listRoutes') }),
    kit: await idIn('savedKits'),
    loadout: await idIn('loadouts'),
    job: await idIn('openJobs'),
    route: await idIn('listRoutes'),
    debt: debts[0].id,
    upkeep: (await call('previewUpkeep', { days: 1, sessions: 0 }))[0].id,
  }
}
