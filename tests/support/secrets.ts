/** Every word that players must not see has SECRET in it, and each character's hidden gear has their name. */
export const WITH_SECRETS = {
  characters: [
    {
      id: 'ilsa',
      name: 'Ilsa',
      notes: 'SECRET past',
      loadAdjust: 1,
      loadNote: 'SECRET curse',
      items: [
        { id: 'rope', name: 'Rope', encumbrance: 5, notes: 'SECRET flaw' },
        {
          id: 'idol',
          name: 'SECRET idol',
          gmOnly: true,
          encumbrance: 2,
          container: {},
          contents: [{ id: 'gem', name: 'SECRET gem', encumbrance: 1, quantity: 2 }],
        },
        {
          name: 'Coat',
          state: 'worn',
          container: { concealment: 3 },
          contents: [{ id: 'knife', name: 'Ilsas-knife', bulk: 1, quantity: 2 }],
        },
        { name: 'Ilsas-implant', state: 'implanted' },
      ],
    },
    {
      id: 'teo',
      name: 'Teo',
      items: [
        { name: 'Loan', owner: 'spy' },
        { name: 'Teos-heel', container: { concealment: 1, difficulty: 3 } },
      ],
    },
    { id: 'spy', name: 'SECRET spy', gmOnly: true, carriedBy: 'ship' },
    {
      id: 'clerk',
      name: 'SECRET clerk',
      party: false,
      purse: 5,
      items: [{ id: 'stamp', name: 'SECRET stamp', quantity: 2 }],
    },
  ],
  vehicles: [
    {
      id: 'ship',
      name: 'Ship',
      capacity: 50,
      panels: [{ id: 'panel', name: 'SECRET panel', capacity: 9, gmOnly: true, contents: [{ name: 'SECRET bomb' }] }],
    },
    { name: 'SECRET barge', capacity: 5, gmOnly: true },
  ],
  checkpoints: [{ id: 'gate', name: 'SECRET gate', travellers: ['ilsa'], stages: [{ kind: 'look' }] }],
  sessions: [{ id: 'first', number: 1, notes: 'SECRET plot' }],
}

/** The same campaign to players, whatever the letter. B also has secrets that A lacks altogether. */
export function twinWithSecrets(letter) {
  const twin = JSON.parse(
    JSON.stringify(WITH_SECRETS)
      .replace(/SECRET|Ilsas/g, `SECRET-${letter}`)
      .replace('Teos-heel', 'Heel'),
  )
  const [ilsa, teo, spy, clerk] = twin.characters
  twin.purse = 100
  teo.items.push({ id: 'stim', name: 'Stim', quantity: 4, tags: ['drug'] }, { id: 'bag', name: 'Bag', container: {} })
  ilsa.items[2].container.fixed = true
  const prepared = (name, fields) => ({ name: `SECRET-${letter} ${name}`, prep: 'next', ...fields })
  const goods = (name) => [{ name: `SECRET-${letter} ${name}`, price: 5, quantity: 3 }]
  twin.preps = [{ id: 'next', title: `SECRET-${letter} title`, notes: `SECRET-${letter} twist`, checkpoints: ['gate'] }]
  twin.jobs = [prepared('job', { id: 'job', client: `SECRET-${letter} client` })]
  twin.characters.push(prepared('ambushers', { party: false, count: 3, items: goods('net') }))
  twin.stashes = [
    prepared('fence', { shop: {}, items: goods('ware') }),
    { name: 'Stall', shop: {}, items: [{ name: 'Salve', price: 2, quantity: 9 }] },
  ]
  if (letter === 'A') return twin
  Object.assign(ilsa.items[1], { encumbrance: 9, price: 500 })
  Object.assign(ilsa.items[2].contents[0], { encumbrance: 4, bulk: 7 })
  Object.assign(spy, { purse: 4000, brawn: 5 })
  clerk.purse = 77
  teo.items.push({ id: 'extra', name: 'SECRET extra', gmOnly: true, encumbrance: 6, quantity: 3 })
  clerk.items.push({ name: 'SECRET implanted extra', state: 'implanted' })
  twin.stashes.push({ name: 'SECRET stash extra', gmOnly: true, purse: 9, items: [{ name: 'SECRET hoard extra' }] })
  twin.stashes.push(prepared('vault extra', { purse: 50, items: goods('gem extra') }))
  return twin
}
