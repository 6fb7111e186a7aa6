// Hyperdrive, Genesys and LevelDB packs, and what Foundry keeps for the GM.
import { ClassicLevel } from 'classic-level'
import { zipSync } from 'fflate'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as op from '@main/operations'
import { readSources } from '@main/importing/reading/sources'
import { describe, expect, test } from 'vitest'
import { campaignFile, folderOf, noticesIn, read } from './helpers'
import { ffgActor, ffgItem, hyperdrive } from './samples'

const json = (value) => ({ 'a.json': JSON.stringify(value) })

describe('a Hyperdrive character', () => {
  test('comes with installed mods, talents, species and a vehicle, and needs no data set', async () => {
    const { bring, figures, holder, item, weighs } = campaignFile()
    const rows = await bring(json(hyperdrive()))
    expect(holder('Wren')).toMatchObject({
      purse: 75,
      skills: { stealth: 2 },
      traits: [{ name: 'Oxfolk' }, { name: 'Burly' }],
    })
    expect(weighs('Long gun')).toBe(3)
    expect(item('Long gun')).toMatchObject({ cumbersome: 3, rarity: 5, attachments: [{ name: 'Light stock' }] })
    expect(figures('Wren')).toMatchObject({ brawn: 4, load: 2, threshold: 15 })
    expect([figures('Barge').capacity, holder('Barge').carries.length]).toEqual([35, 1])
    expect(rows.filter(({ action }) => action === 'skip')).toMatchObject([{ name: 'Unarmed' }])
  })

  test('that lists a returned gun afresh fits nothing to its namesake, which is still elsewhere', async () => {
    const { bring, items, store } = campaignFile()
    const [fitted] = hyperdrive().Weapons
    const withGuns = (...Weapons) => json({ ...hyperdrive(), Weapons })
    await bring(withGuns(fitted, { ...fitted, inventoryID: 'LONG_2', Attachments: [] }))
    const guns = () => items().filter(({ name }) => name === 'Long gun')
    const { id } = guns().find(({ attachments }) => attachments.length > 0)
    const wren = store.read.roster().find(({ party }) => party).id
    op.dropThings({ store }, { ids: guns().map((gun) => gun.id) })
    await bring(withGuns())
    op.moveThings({ store, force: true }, { ids: [id], to: wren })
    await bring(withGuns({ ...fitted, inventoryID: 'LONG_3' }))
    expect(
      guns()
        .map(({ attachments }) => attachments.length)
        .sort(),
    ).toEqual([0, 1])
  })

  test('has a grenade that is used up whole, though the catalogue knows it and the file gives it one shot', async () => {
    const { bring, item } = campaignFile()
    await bring({
      'Weapons.xml':
        '<Weapons><Weapon><Key>FRAG</Key><Name>Frag grenade</Name><Encumbrance>1</Encumbrance></Weapon></Weapons>',
    })
    const grenade = {
      Key: 'FRAG',
      Name: 'Frag grenade',
      inventoryID: 'FRAG_1',
      Qualities: { Key: 'LIMITEDAMMO', Count: '1' },
    }
    await bring(json({ ...hyperdrive(), Weapons: [grenade] }))
    const { consumable, charges, entry } = item('Frag grenade')
    expect([consumable, charges, typeof entry]).toEqual([true, undefined, 'string'])
  })

  test('is updated in place, and an attachment that is worked into a figure counts once', async () => {
    const { bring, items, weighs } = campaignFile()
    await bring(json(hyperdrive({ installed: [false, false] })))
    const ids = items().map(({ id }) => id)
    expect(weighs('Long gun')).toBe(4)
    await bring(json(hyperdrive({ encumbrance: 3 })))
    expect([weighs('Long gun'), items().map(({ id }) => id)]).toEqual([3, ids])
  })

  test('has the effects of cybernetics off while the file counts none as installed', async () => {
    const { bring, figures } = campaignFile()
    expect(noticesIn(await bring(json({ ...hyperdrive(), CyberCurrent: 0 })))).toContain('switched off')
    expect(figures('Wren').brawn).toBe(3)
  })
})

describe('Foundry Genesys', () => {
  const thing = (name, type, system, more = {}) => ({
    ...{ _id: name, name, type, ...more },
    system: { encumbrance: 1, rarity: 2, quantity: 1, state: 'carried', container: '', ...system },
  })
  const actor = (items, type = 'character', effects = []) => ({
    ...{ name: 'Ys', type, items, effects },
    system: { characteristics: { brawn: 2, agility: 3, cunning: 2 }, encumbrance: { value: 0, threshold: 0 } },
  })
  const chest = (state) => [thing('Ore', 'gear', { container: 'Chest' }), thing('Chest', 'container', { state })]

  test('counts a talent’s effect for each rank, once, and reads qualities and skills', async () => {
    const changes = [{ key: 'system.encumbrance.threshold', mode: 2, value: '2' }]
    const items = [
      { _id: 't', name: 'Mule', type: 'talent', system: { rank: 2 }, effects: [{ changes }] },
      { name: 'Stealth', type: 'skill', system: { rank: 3 } },
      thing('Maul', 'weapon', {
        baseDamage: 4,
        damageCharacteristic: 'brawn',
        qualities: [{ name: 'Cumbersome', rating: 4 }],
      }),
    ]
    const { bring, figures, holder, item } = campaignFile()
    await bring(json(actor(items, 'character', [{ origin: 'Actor.a.Item.t', changes }])))
    expect([figures('Ys').threshold, holder('Ys').skills.stealth]).toEqual([11, 3])
    expect(item('Maul')).toMatchObject({ cumbersome: 4, rarity: 2, stats: [{ label: 'Damage', value: '+4' }, {}] })
  })

  test('a dropped container takes its contents to the stash, and back when it is picked up', async () => {
    const { bring, holder, figures } = campaignFile()
    await bring(json(actor(chest('dropped'))))
    expect(holder('Ys’s stash').items).toMatchObject([
      { name: 'Chest', contents: [{ name: 'Ore', owner: holder('Ys').id }] },
    ])
    await bring(json(actor(chest('carried'))))
    expect([holder('Ys’s stash').items, figures('Ys').load]).toEqual([[], 2])
  })

  test('a foe’s stash is the GM’s alone, and containers in a circle are all kept', async () => {
    const { bring, holder, items } = campaignFile()
    const circle = [thing('A', 'container', { container: 'B' }), thing('B', 'container', { container: 'A' })]
    await bring(json(actor([...chest('dropped'), ...circle], 'rival')))
    expect([holder('Ys’s stash').gmOnly, items().length]).toEqual([true, 4])
  })
})

describe('Foundry starwarsffg', () => {
  const item = (...given) => ffgItem('system', ...given)
  const active = (name, changes) => ({
    name,
    changes: Object.entries(changes).map(([key, value]) => ({ key: `system.${key}`, mode: 2, value })),
  })
  const figuresWith = async (items, more = {}) => {
    const { bring, figures } = campaignFile()
    await bring(json(ffgActor('system', 'Nim', 'character', items, more)))
    return figures('Nim')
  }

  test('a secret block and the GM’s notes stay out of the description', async () => {
    const description =
      '<p>A lamp.</p><section class="secret" id="s"><p>It is</p><section>bugged.</section>Truly.</section>Brass.'
    const flags = { 'gm-notes': { notes: '<p>From Vex</p>' } }
    const [{ fields }] = (await read(json(item('Lamp', 'gear', 1, 5, { description }, { flags })))).entries
    expect(fields).toMatchObject({ description: 'A lamp.\nBrass.', notes: 'It is bugged.\nTruly.\nFrom Vex' })
  })

  test('a species’ own Brawn and base of 5 are no bonus to the threshold', async () => {
    const effects = [active('(inherent)', { 'characteristics.Brawn.value': 2, 'stats.encumbrance.max': 7 })]
    expect(await figuresWith([{ name: 'Folk', type: 'species', system: {}, effects }])).toMatchObject({
      brawn: 5,
      threshold: 10,
    })
  })

  test('only the learned boxes of a tree count', async () => {
    const talents = { talent0: { name: 'Burly', islearned: true }, talent1: { name: 'Burly', islearned: false } }
    const items = [{ name: 'Heavy', type: 'specialization', system: { talents } }, item('Gun', 'weapon', 5, 9)]
    expect((await figuresWith(items)).load).toBe(4)
  })

  test('before Active Effects, a stored Brawn has the armour’s in it, and “Encumbrance” is the threshold', async () => {
    const attributes = {
      one: { modtype: 'Characteristic', mod: 'Brawn', value: 1 },
      two: { modtype: 'Stat', mod: 'Encumbrance', value: 2 },
    }
    const suit = item('Suit', 'armour', 3, 9, { attributes, equippable: { equipped: true } })
    expect(await figuresWith([suit], { attributes: { Brawn: { value: 2 } } })).toMatchObject({
      brawn: 3,
      threshold: 10,
    })
  })

  test('a modifier that is not installed does nothing, and a change that is no addition is named', async () => {
    const lighter = (active) => ({
      name: 'm',
      flags: { starwarsffg: { ffgimportid: 'ENCSUB' } },
      system: { rank: 1, active },
    })
    const itemattachment = [{ name: 'Stock', system: { itemmodifier: [lighter(true), lighter(false)] } }]
    const effects = [{ name: 'Giant', changes: [{ key: 'system.stats.encumbrance.max', mode: 1, value: '2' }] }]
    const { bring, weighs } = campaignFile()
    const rows = await bring(
      json({ ...ffgActor('system', 'Nim', 'character', [item('Gun', 'weapon', 5, 9, { itemattachment })]), effects }),
    )
    expect([weighs('Gun'), noticesIn(rows)]).toEqual([4, expect.stringMatching(/^Not counted: “Giant/)])
  })
})

test('Cyberpunk gear gets rounds, a size, pockets and compartments', async () => {
  const thing = (name, type, system) => ({ name, type, system: { cost: 1, flavor: '', ...system } })
  const pistol = (name, more) => thing(name, 'weapon', { weaponType: 'Pistol', shots: '12', ...more })
  const { bring, entry } = campaignFile()
  await bring(
    json([
      pistol('Wasp', { flavor: 'Light revolver', availability: 'Poor' }),
      pistol('Bull', { damage: '4D6+1', ammoType: '12mm caseless' }),
      thing('Armored jacket', 'armor', { coverage: { Torso: { stoppingPower: 14 } } }),
      thing('Leg storage space', 'cyberware', { cyberwareType: 'CYBERLIMB' }),
      thing('Razor nails', 'cyberware', { cyberwareType: 'CYBERWEAPON' }),
    ]),
  )
  expect(entry('Wasp')).toMatchObject({ bulk: 3, metalRounds: 12, charges: { left: 12, max: 12 }, rarity: 6 })
  expect([entry('Bull').bulk, entry('Bull').metalRounds]).toEqual([5, undefined])
  expect(entry('Armored jacket')).toMatchObject({ container: { concealment: 5 }, stats: [{ value: '14 (torso)' }] })
  expect(entry('Leg storage space').container).toMatchObject({ concealment: 4, difficulty: 3 })
  expect(entry('Razor nails')).toMatchObject({ bulk: 0.5, weapon: { class: 'P' } })
})

describe('a LevelDB pack', () => {
  async function packFiles() {
    const folder = folderOf()
    const database = new ClassicLevel(folder, { valueEncoding: 'json' })
    const changes = [{ key: 'system.stats.encumbrance.max', mode: 2, value: '4' }]
    await database.batch(
      Object.entries({
        '!actors!a': { ...ffgActor('system', 'Nim', 'rival', ['i']), _id: 'a' },
        '!actors.items!a.i': ffgItem('system', 'Sack', 'gear', 0, 5, {}, { _id: 'i', effects: ['e'] }),
        '!actors.items.effects!a.i.e': { _id: 'e', changes },
        '!items!l': ffgItem('system', 'Lamp', 'gear', 1, 5),
        '!folders!f': { name: 'Shelf', type: 'Item' },
      }).map(([key, value]) => ({ type: 'put', key, value })),
    )
    await database.close()
    return filesIn(folder)
  }
  const filesIn = (folder) =>
    Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]))

  test('is read with what is embedded in it, and left as it was', async () => {
    const files = await packFiles()
    const folder = folderOf(files)
    expect(await readSources({ paths: [folder] })).toMatchObject({
      ...{ entries: [{ fields: { name: 'Lamp' } }], failures: [], skipped: [] },
      kits: [{ holder: { fields: { name: 'Nim' } }, items: [{ fields: { name: 'Sack', thresholdBonus: 4 } }] }],
    })
    expect(filesIn(folder)).toEqual(files)
  })

  test('is read in a module’s zip, as Git on Windows leaves it', async () => {
    const files = await packFiles()
    files.CURRENT = Buffer.from(files.CURRENT.toString().replace('\n', '\r\n'))
    const zip = zipSync({ module: { packs: { gear: files } } })
    expect((await read({ 'module.zip': zip })).entries).toHaveLength(1)
  })

  test('says so when it is incomplete, or when one file of it is chosen', async () => {
    const files = await packFiles()
    const log = Object.keys(files).find((name) => name.endsWith('.log'))
    const { failures } = await readSources({ paths: [folderOf({ CURRENT: files.CURRENT, [log]: files[log] })] })
    expect(failures).toMatchObject([{ named: true, cause: expect.stringContaining('files are missing') }])
    expect((await read({ [log]: files[log] })).failures[0].cause).toContain('Choose the whole folder')
  })
})

test.each([
  ['<character><name>Ada</name><gear><item>Rope</item></gear></character>', 'not OggDude'],
  ['<weapons><weapon><name>Axe</name></weapon></weapons>', 'not OggDude'],
  ['<root><character><name>Ada</name></character></root>', 'Fantasy Grounds'],
  ['{"success": true, "build": {"ancestry": "Elf"}}', 'Pathbuilder'],
  ['{"name": "Axe", "type": "weapon", "system": {"cost": 5, "weight": 2}}', 'does not name'],
  [
    '{"name": "V", "type": "character", "system": {"stats": {"bt": 1}}, "_stats": {"systemId": "red-core"}}',
    'red-core',
  ],
])('%s is refused', async (text, cause) => {
  expect(await read({ file: text })).toMatchObject({
    holders: [],
    entries: [],
    failures: [{ cause: expect.stringContaining(cause) }],
  })
})
