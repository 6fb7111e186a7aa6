import * as op from '@main/operations'
import { zipSync } from 'fflate'
import { readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { runImport } from '@main/importing/apply'
import { readSources } from '@main/importing/reading/sources'
import { expect, test } from 'vitest'
import { campaignFile, folderOf, noticesIn, read } from './helpers'

const fault = (name) => ({ [name]: readFileSync(`tests/import/faults/${name}`) })
const json = JSON.stringify
const lines = (...documents) => documents.map((one) => json(one)).join('\n')
const names = (things) => things.filter(({ container }) => !container?.fixed).map(({ name }) => name)
const bringFolder = async ({ store }, folder) => runImport(store, await readSources({ paths: [folder] }), 'files').rows

const actor = (name, type, items = [], more = {}) => ({
  ...{ _id: name, name, type, items, ...more },
  system: { characteristics: { Brawn: { value: 3 } }, stats: { credits: { value: 20 } } },
})
const thing = (name, type, encumbrance, more = {}, key = undefined) => ({
  ...{ _id: name, name, type, flags: { starwarsffg: { ffgimportid: key } } },
  system: { encumbrance: { value: encumbrance }, price: { value: encumbrance * 10 }, ...more },
})

test('a compendium’s ships become templates, and are not on the board', async () => {
  const game = campaignFile()
  await game.bring(fault('foundry-ship-pack.db'))
  expect(game.store.read.roster()).toEqual([])
  expect(game.store.read.list('vehicleTemplates')).toMatchObject([
    { name: 'Patrol boat', capacity: 40 },
    { name: 'Ore barge', capacity: 900 },
  ])
})

test('a bestiary becomes kits, which follow their source until the GM deletes or replaces them', async () => {
  const game = campaignFile()
  const pack = (weapon) => ({
    'foes.db': lines(...['Guard', 'Thug', 'Clerk'].map((name) => actor(name, 'minion', [thing(weapon, 'weapon', 2)]))),
  })
  const kit = (name) => game.store.read.list('kits').find((one) => one.name === name)
  await game.bring(pack('Carbine'))
  expect(game.store.read.roster()).toEqual([])
  expect((await game.bring(pack('Carbine'))).map(({ action }) => action)).toEqual(Array(3).fill('unchanged'))
  const id = op.createFoes(game, { model: { like: kit('Guard').id }, count: 6 })
  expect(game.holder('Guard')).toMatchObject({
    brawn: 3,
    purse: 20,
    count: 6,
    items: [{ name: 'Carbine', encumbrance: 2 }],
  })
  op.saveKit(game, { id })
  op.deleteKit(game, { id: kit('Clerk').id })
  await game.bring(pack('Rifle'))
  expect([names(kit('Guard').items), names(kit('Thug').items), kit('Clerk')]).toEqual([
    ['Carbine'],
    ['Rifle'],
    undefined,
  ])
})

test('of a world, only what the players play or own comes onto the board', async () => {
  const game = campaignFile()
  const ship = (name, ownership) => ({
    _id: name,
    name,
    type: 'vehicle',
    ownership,
    system: { stats: { encumbrance: { max: 9 } } },
  })
  const folder = folderOf({
    'world.json': '{}',
    'data/users.db': lines({ _id: 'u1', role: 1, character: 'Ada' }, { _id: 'gm', role: 4 }),
    'data/actors.db': lines(
      actor('Ada', 'character'),
      actor('Spy', 'rival'),
      ship('Ours', { u1: 3 }),
      ship('Ambusher', { gm: 3 }),
    ),
  })
  await bringFolder(game, folder)
  const { read } = game.store
  expect([read.roster(), read.list('kits'), read.list('vehicleTemplates')].map(names)).toEqual([
    ['Ada', 'Ours'],
    ['Spy'],
    ['Ambusher'],
  ])
})

test('teeth and claws are not gear, and knuckledusters are', async () => {
  const game = campaignFile()
  const rows = await game.bring(fault('foundry-beast.json'))
  expect(game.holder('Marsh hound').items).toEqual([])
  expect(rows.find(({ name }) => name === 'Teeth and claws').why).toContain('natural attack')
  const brawling = (name) => thing(name, 'weapon', 0, { skill: { value: 'Brawl' } })
  await game.bring({ 'a.json': json(actor('Boxer', 'rival', [brawling('Brass knuckles'), brawling('Mighty swipe')])) })
  expect(names(game.holder('Boxer').items)).toEqual(['Brass knuckles'])
})

test('an attachment’s base mods come from its entry, else from its text, else it says so; bought mods add', async () => {
  const loose = campaignFile()
  await loose.bring(fault('foundry-inert-attachments.db'))
  expect([loose.entry('Smuggling Compartments').panel.capacity, loose.entry('Side pouch').thresholdBonus]).toEqual([
    25, 1,
  ])

  const extra = (active) => thing('Lighter', 'itemmodifier', 0, { active, rank: 1 }, 'ENCSUB')
  const gunner = (description) => {
    const part = thing(
      'Skeleton stock',
      'itemattachment',
      0,
      { description, itemmodifier: [true, true, false].map(extra) },
      'SKEL',
    )
    return { 'a.json': json(actor('Nim', 'character', [thing('Gun', 'weapon', 6, { itemattachment: [part] })])) }
  }
  const dataSet = {
    'ItemAttachments.xml':
      '<ItemAttachments><ItemAttachment><Key>SKEL</Key><Name>Skeleton stock</Name><Type>Weapon</Type><BaseMods><Mod><Key>ENCSUB</Key><Count>1</Count></Mod></BaseMods></ItemAttachment></ItemAttachments>',
  }
  const text = '<p>Light.</p><h3>Base Mods</h3><div>Decreases Encumbrance Mod - one less </div>'
  for (const [files, weight, isTold] of [
    [{ ...dataSet, ...gunner('') }, 3, false],
    [{ ...dataSet, ...gunner(text) }, 3, false],
    [gunner(text), 3, false],
    [gunner(''), 4, true],
  ]) {
    const game = campaignFile()
    const rows = await game.bring(files)
    expect([game.weighs('Gun'), noticesIn(rows).includes('base mods')]).toEqual([weight, isTold])
  }
})

test('an Encumbrance that was typed before a sheet told of the attachments counts them once', async () => {
  const game = campaignFile({ characters: [{ name: 'Nim', items: [{ name: 'Gun', encumbrance: 5 }] }] })
  const text = '<h3>Base Mods</h3><div>Decreases Encumbrance Mod - one less</div>'
  const gun = thing('Gun', 'weapon', 6, {
    itemattachment: [thing('Stock', 'itemattachment', 0, { description: text }, 'SKEL')],
  })
  for (let round = 0; round < 2; round++) {
    await game.bring({ 'a.json': json(actor('Nim', 'character', [gun])) })
    expect([game.item('Gun').encumbrance, game.weighs('Gun')]).toEqual([6, 5])
  }
})

test('an OggDude file gives what it defines itself, and names what is left', async () => {
  const game = campaignFile()
  await game.bring(fault('oggdude-special-gear.xml'))
  expect(game.holder('Dock boss').items).toMatchObject([
    { name: 'Ledger' },
    { name: 'Pearl pistol', tags: ['weapon'] },
    { name: 'Lined coat', armor: true },
  ])

  const brawn =
    '<Characteristics><CharCharacteristic><Key>BR</Key><Rank><SpeciesRanks>2</SpeciesRanks></Rank></CharCharacteristic></Characteristics>'
  const rows = await game.bring({
    'ada.xml': `<Character><Description><CharName>Ada</CharName></Description>${brawn}
      <Species><SelectedOptions><CharOption><TalentModifiers><TalentModifier><Key>BURLY</Key><RankAdd>2</RankAdd></TalentModifier></TalentModifiers></CharOption></SelectedOptions></Species>
      <Vehicles><CharVehicle><Key>v</Key><CustomVeh><Name>Junk barge</Name><EncumbranceCapacity>70</EncumbranceCapacity></CustomVeh></CharVehicle></Vehicles>
      <NPCs><CharNPC><Adversary><Name>Porter</Name>${brawn}<Items><AdvItem><Name>Lamp</Name></AdvItem></Items></Adversary></CharNPC><CharNPC><Name>Pet</Name></CharNPC></NPCs>
      <Homestead><Credits>900</Credits></Homestead><Spare>false</Spare></Character>`,
  })
  expect(game.holder('Ada').traits).toMatchObject([{ name: 'Burly', ranks: 2 }])
  expect(game.holder('Junk barge').capacity).toBe(70)
  expect(game.holder('Porter')).toMatchObject({ party: false, items: [{ name: 'Lamp' }] })
  expect(noticesIn(rows)).toContain('were not read: “homestead”.')
  expect(noticesIn(rows)).toContain('companion “Pet”')
})

test.for([
  ['stat blocks', fault('stat-blocks.csv'), 'characteristics'],
  ['stat blocks in rows', { 'a.csv': 'Name,Brawn,Agility,Soak,Gear\nThug,3,2,4,Club' }, 'characteristics'],
  ['stat blocks in columns', { 'a.csv': 'Stat,Thug\nBrawn,3\nAgility,2' }, 'characteristics'],
  ['short stat blocks', { 'a.csv': 'Name,Br,Ag,Cun,Will,Soak,WT\nThug,3,2,2,1,3,5' }, 'characteristics'],
  ['foes', { 'a.csv': 'Name,Type,Soak\nThug,Minion,3\nEnforcer,Rival,5' }, 'people or creatures'],
  ['hirelings', { 'a.csv': 'Name,Type,Cost\nGrel Vosk,Fixer,200\nDex,Informant,50' }, 'people or creatures'],
  ['contacts with a fee', { 'a.csv': 'Name,Role,Cost\nGrel Vosk,Forger,200\nDex,Pilot,50' }, 'lists people'],
  ['contacts by its name', { 'contacts.csv': 'Name,Location,Cost\nGrel Vosk,Docks,200\nDex,Bar,50' }, 'lists people'],
  ['contacts by its notes', { 'a.csv': 'Name,Cost,Notes\nGrel,200,Nervous fence\nDex,50,Informant' }, 'lists people'],
  ['players', { 'a.csv': 'Player,Character,Chat,Notes\nSam,Ada,sam1,hosts\nKim,Bo,kim2,' }, 'no column gives a figure'],
  ['dealers', { 'a.csv': 'Name,Description\nGrel Vosk,Sells rifles\nDex,Buys armour' }, 'no column gives a figure'],
  ['contacts', { 'a.csv': 'Player,Name,Phone\nSam,Ada Voss,555 0101\nKim,Bo,555 0102' }, 'no column gives a figure'],
])('a table of %s is refused', async ([, files, cause]) => {
  const { failures, entries, holders } = await read(files)
  expect([entries, holders]).toEqual([[], []])
  expect(failures[0].cause).toContain(cause)
})

test.for(['Name,Cost\nZorblax,5\nQuuxer,9', 'Name,Role,Cost\nCarbine,Assault,5\nRope,Utility,9'])(
  'a price list is gear, whatever its names or other columns: %s',
  async (text) => expect((await read({ 'a.csv': text })).entries).toHaveLength(2),
)

test('a category that Stowage has under another name or spelling is not made twice', async () => {
  const types = ['ARMOR', 'tool', 'Cyberware', 'Reloads/Ammo', 'w', 'Packs & Bags', 'Relics']
  const { entries } = await read({
    'a.csv': ['Item,Type,Enc', ...types.map((type, at) => `Thing ${at},${type},1`)].join('\n'),
  })
  expect(entries.map(({ fields }) => fields.category)).toEqual([
    'Armour',
    'Tools',
    'Implants',
    'Ammunition',
    'Weapons',
    'Packs and bags',
    'Relics',
  ])
})

test('a heading that comes twice is not said to be unread', async () => {
  const { remarks } = await read({ 'a.csv': 'Item,Enc,Price,Enc\nRope,1,5,0' })
  expect(remarks).toContain('a.csv: these columns were not read: a second Enc.')
})

test.for(['Kessler K-44,Loud\nVanta C13,Cheap', 'Mirovic Sweeper,Drum-fed shotgun\nOld Faithful,Heavy pistol'])(
  'makes with descriptions are gear: %s',
  async (rows) => expect((await read({ 'a.csv': `Name,Description\n${rows}` })).entries).toHaveLength(2),
)

test('a bestiary’s counts are read in words too, and what is built in is part of the body', async () => {
  const game = campaignFile()
  const droid = { name: 'Tin guard', characteristics: { Brawn: 3 }, derived: { soak: 3 } }
  const weapons = ['Built-in pistol', 'Grenade', 'Dual knives', { name: 'Lightning', skill: 'Discipline' }]
  const gear = '1 Grenade, Three flares, and a rope'
  await game.bring({
    'foes.json': json([
      { ...droid, weapons, gear },
      { ...droid, name: 'Bare', gear: 'None' },
    ]),
  })
  const kits = Object.fromEntries(game.store.read.list('kits').map(({ name, items }) => [name, items.slice(1)]))
  expect(kits.Bare).toEqual([])
  expect(kits['Tin guard']).toMatchObject([
    { state: 'implanted', tags: ['weapon'] },
    ...[1, 2, 3, 1].map((quantity) => ({ quantity, state: 'carried' })),
  ])
  op.createFoes(game, {
    model: { like: game.store.read.list('kits').find(({ name }) => name === 'Tin guard').id },
    count: 1,
  })
  expect(game.holder('Tin guard').items[0].state).toBe('implanted')
})

test('a stray full stop makes no second owner', async () => {
  const { holders } = await read({ 'a.csv': 'Owner,Item,Qty\nAda.,Rope,1\nAda,Lamp,1\nBo,Map,1\nBo.,Tent,1' })
  expect(holders).toHaveLength(2)
})

test('one column is a list of names, and with a holder or with bullets it is a message', async () => {
  const list = { 'a.txt': 'Rope\nSignal mirror\n' }
  expect((await read(list)).entries.map(({ fields }) => fields.name)).toEqual(['Rope', 'Signal mirror'])
  expect((await read(list, { anyTable: { holder: 'Ada' } })).messages).toMatchObject([{ holder: 'Ada' }])
  expect((await read({ 'a.md': '# Loot\n- 2 stims\n- rope\n' })).messages).toHaveLength(1)
  expect((await read({ 'a.txt': 'These are my notes.\nThey are about nothing.\n' })).failures).toHaveLength(1)
})

test('the public bestiary’s adversaries come equipped, and its vehicles are templates', async () => {
  const game = campaignFile()
  const stats = { derived: { soak: 3 }, type: 'Minion' }
  const rows = await game.bring({
    'foes.json': json([
      {
        ...{
          ...stats,
          name: 'Gate warden',
          characteristics: { Brawn: 3 },
          skills: { Perception: 2 },
          talents: ['Burly 2'],
          hoard: ['Gem'],
        },
        weapons: [
          'Grenade',
          { name: 'Tail', skill: 'Brawl' },
          { name: 'Ceremonial lance', skill: 'Melee', 'plus-damage': 2, qualities: ['Pierce 1'] },
        ],
        gear: ['3 grenades', 'Binoculars (cracked)', 'Parade coat (+1 Soak)', '40 credits', 'Two servants'],
      },
      {
        ...stats,
        name: 'Tub',
        fullName: 'Tub hauler',
        characteristics: { Silhouette: 4 },
        info: { encumbrance: 120, price: 9000 },
      },
    ]),
  })
  const [kit] = game.store.read.list('kits')
  expect(kit).toMatchObject({ brawn: 3, purse: 40, skills: { perception: 2 }, traits: [{ name: 'Burly', ranks: 2 }] })
  expect(kit.items.slice(1)).toMatchObject([
    { name: 'Grenade', quantity: 3, encumbrance: 1 },
    { name: 'Ceremonial lance', encumbrance: null, tags: ['weapon'] },
    { name: 'Binoculars (cracked)', encumbrance: 1 },
    { name: 'Parade coat', armor: true, state: 'worn' },
  ])
  expect(noticesIn(rows)).toContain('“hoard”')
  expect(game.store.read.list('vehicleTemplates')).toMatchObject([{ name: 'Tub hauler', capacity: 120, silhouette: 4 }])
})

test('pictures come from within a file, a module or its zip, and never from outside', async () => {
  const png = (tail) => Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), Buffer.from(tail)])
  const pictured = (name, file) => ({ ...thing(name, 'gear', 1), img: `modules/m/${file}` })
  const module = {
    'm/module.json': '{}',
    'm/art/a rope.png': png('rope'),
    'm/art/huge.png': png('x'.repeat(400_000)),
    'm/packs/gear.db': lines(
      ...Object.entries({
        Rope: 'art/a%20rope.png',
        Anvil: 'art/huge.png',
        Thief: '../private.png',
        Link: 'art/link.png',
      }).map((pair) => pictured(...pair)),
    ),
    'private.png': png('private'),
  }
  const folder = folderOf(module)
  symlinkSync(join(folder, 'private.png'), join(folder, 'm/art/link.png'))
  const zipped = Object.entries(module).flatMap(([name, bytes]) =>
    name.startsWith('m/') ? [[name, Buffer.from(bytes)]] : [],
  )
  for (const path of [join(folder, 'm'), join(folderOf({ 'm.zip': zipSync(Object.fromEntries(zipped)) }), 'm.zip')]) {
    const game = campaignFile()
    const parsed = await readSources({ paths: [path] })
    runImport(game.store, parsed, 'files')
    expect(game.store.read.list('catalogue').flatMap(({ name, picture }) => (picture ? name : []))).toEqual(['Rope'])
    expect(game.store.read.rows.picture(game.entry('Rope').picture)).toContain(png('rope').toString('base64'))
    expect(parsed.remarks.join()).toContain('1 picture left out')
  }
  const game = campaignFile()
  const portrait = png('ada').toString('base64')
  await game.bring({
    'a.xml': `<Character><Description><CharName>Ada</CharName></Description><Portrait>${portrait}</Portrait></Character>`,
  })
  expect(game.store.read.rows.picture(game.holder('Ada').picture)).toBe(`data:image/png;base64,${portrait}`)
})

test('a campaign JSON that is imported twice doubles neither its people nor its purse', async () => {
  for (const withIds of [true, false]) {
    const game = campaignFile()
    const person = (name) => ({ name, id: withIds ? name : undefined, items: [{ name: 'Rope' }] })
    const file = (...people) => ({
      'c.json': json({
        format: 'stowage-campaign',
        version: 1,
        name: 'Ours',
        purse: 50,
        characters: people.map(person),
      }),
    })
    await game.bring(file('Ada', 'Bo'))
    expect(await game.bring(file('Ada', 'Bo'))).toMatchObject([{ action: 'unchanged' }])
    if (withIds) await game.bring(file('Ada', 'Bo', 'Cy'))
    expect(names(game.store.read.roster())).toEqual(withIds ? ['Ada', 'Bo', 'Cy'] : ['Ada', 'Bo'])
    expect(game.store.read.settings().purse).toBe(50)
  }
})

test('a shielded case from the first release is no longer restricted, and one that the GM has tagged since is', async () => {
  const game = campaignFile()
  const shielded = (name, rarity) => ({ name, rarity, entry: 'builtin:shielded-case', tags: ['restricted'] })
  const characters = [{ name: 'Ada', items: [shielded('Old'), shielded('New', 6)] }]
  await game.bring({ 'c.json': json({ format: 'stowage-campaign', version: 1, name: 'Ours', characters }) })
  expect([game.item('Old').tags, game.item('New').tags]).toEqual([[], ['restricted']])
})

test('the preview gives no figure of the Encumbrance rules in a game without them', async () => {
  const list = { 'gear.csv': 'Name,Price\nBackpack,50' }
  const featuresIn = async (encumbrance) => (await campaignFile({ rules: { encumbrance } }).bring(list))[0].features
  expect([await featuresIn(true), await featuresIn(false)]).toEqual([expect.arrayContaining(['Threshold +4']), []])
})
