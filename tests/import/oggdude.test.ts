import { campaignIn } from '@main/campaign-json/holders'
import { runImport } from '@main/importing/apply'
import { readSources } from '@main/importing/reading/sources'
import { zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { actions, campaignFile, folderOf, read } from './helpers'
import { character, dataSet, list } from './samples'

describe('an OggDude data set', () => {
  test('fills the catalogue and the vehicle templates, and accounts for what it skips', async () => {
    const { bring, entry, store } = campaignFile()
    const rows = await bring(dataSet())
    expect(entry('Hauler’s pack')).toMatchObject({
      encumbrance: 0,
      price: 40,
      thresholdBonus: 5,
      description: 'Roomy.\nSturdy too.',
    })
    expect(entry('Avispa')).toMatchObject({
      tags: ['weapon', 'restricted'],
      bulk: 7,
      weapon: { class: 'L' },
      estimated: ['bulk', 'weapon'],
    })
    expect(entry('Ojo de cristal')).toMatchObject({
      encumbrance: null,
      tags: ['cyberware'],
      cyberware: { class: 'MA' },
    })
    expect(entry('Tack plate')).toMatchObject({ armor: true, tags: ['armor'] })
    expect(store.read.list('vehicleTemplates').map(({ name, capacity }) => [name, capacity])).toEqual([
      ['Mule barge', 80],
      ['Kite', null],
    ])
    expect(rows.filter((row) => row.action === 'skip').map((row) => row.name)).toEqual(['Second patch', '<basemods>'])
  })

  test('calls a modifier what the data set calls it, in whichever file', async () => {
    const { bring, entry } = campaignFile()
    const mods = list('BaseMods', 'Mod', [{ Key: 'QUIET', Count: 2 }, { Key: 'ODD' }])
    await bring({
      'Gear.xml': `<Gears><Gear><Key>SOCK</Key><Name>Sock</Name><Encumbrance>0</Encumbrance>${mods}</Gear></Gears>`,
      'ItemDescriptors.xml': list('ItemDescriptors', 'ItemDescriptor', [{ Key: 'QUIET', Name: 'Soft Step Mod' }]),
    })
    expect(entry('Sock').stats).toEqual([{ label: 'Modifiers', value: 'Soft Step 2, ODD' }])
  })

  test.each([
    ['Spike', 'Spike'],
    ['Piton', 'As a weapon'],
  ])('labels the attack that a piton calls “%s” as “%s”', async (name, label) => {
    const { bring, entry } = campaignFile()
    const attack = list('WeaponModifiers', 'WeaponModifier', [{ UnarmedName: name, Damage: 3 }])
    await bring({ 'Gear.xml': `<Gears><Gear><Key>PITON</Key><Name>Piton</Name>${attack}</Gear></Gears>` })
    expect(entry('Piton').stats).toEqual([{ label, value: 'Damage 3' }])
  })

  test('prefers custom data to the base data that it overrides', async () => {
    const { bring, entry } = campaignFile()
    const files = {
      'Data/Weapons.xml': dataSet()['Weapons.xml'],
      'DataCustom/Weapons.xml': dataSet({ carbinePrice: 1 })['Weapons.xml'],
    }
    await bring({
      'set.zip': zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]))),
    })
    expect(entry('Avispa').price).toBe(1)
  })

  test.each([
    ['UTF-16', (text) => Buffer.from(text, 'utf16le')],
    ['capital tags', (text) => text.replace(/<\/?\w+/g, (tag) => tag.toUpperCase())],
    ['a blank line before the declaration', (text) => `\n${text.slice(1)}`],
  ])('reads the same with %s', async (_, save) => {
    const text = dataSet()['Gear.xml']
    expect((await read({ 'Gear.xml': save(text) })).entries).toEqual((await read({ 'Gear.xml': text })).entries)
  })
})

describe('an OggDude character', () => {
  test('comes with figures, money, gear and a vehicle', async () => {
    const { bring, holder, item, entry, figures } = campaignFile()
    await bring({ ...character(), ...dataSet() })
    const odo = holder('Odo <Fenn>')
    expect(odo).toMatchObject({ brawn: 3, agility: 4, skills: { stealth: 2, perception: 0 }, purse: 120, party: true })
    expect(odo.items.map(({ name, quantity, encumbrance, state }) => [name, quantity, encumbrance, state])).toEqual([
      ['Old Faithful', 1, 3, 'carried'],
      ['Tack plate', 1, 5, 'worn'],
      ['Hauler’s pack', 1, 0, 'worn'],
      ['Patch dose', 3, 0, 'carried'],
      ['Ojo de cristal', 1, null, 'implanted'],
    ])
    expect(item('Old Faithful')).toMatchObject({ entry: entry('Avispa').id, owner: odo.id })
    expect([figures('Odo <Fenn>').load, figures('Patience').capacity]).toEqual([4, 55])
    expect(holder('Patience')).toMatchObject({
      capacity: 80,
      carries: [{ kind: 'panel', capacity: 25 }],
      items: [{ name: 'Tack for a mule', quantity: 2, owner: odo.id }],
    })
  })

  test('keeps every item without its data set, says what to import, and is mended by importing again', async () => {
    const { bring, holder, item, figures } = campaignFile()
    const rows = await bring(character())
    expect(holder('Odo <Fenn>').items.map(({ name, encumbrance }) => [name, encumbrance])).toEqual(
      ['Old Faithful', 'TACK', 'HAUL', 'PATCH', 'OJO'].map((name) => [name, null]),
    )
    expect(item('Old Faithful').tags).toEqual(['weapon'])
    expect(rows.find((row) => row.name === 'HAUL').notices.join()).toMatch(/Import the OggDude data set/)

    await bring(dataSet())
    await bring(character())
    const whole = campaignFile()
    await whole.bring({ ...dataSet(), ...character() })
    const sorted = (items) => items.map((one) => ({ ...one, estimated: one.estimated.toSorted() }))
    expect(sorted(holder('Odo <Fenn>').items)).toEqual(sorted(whole.holder('Odo <Fenn>').items))
    expect(figures('Patience').capacity).toBe(55)
  })
})

describe('importing again', () => {
  const start = async () => {
    const campaign = campaignFile()
    await campaign.bring({ ...dataSet(), ...character() })
    return campaign
  }

  test('changes nothing when the files are the same, and one undo takes the import back', async () => {
    const { store } = campaignFile()
    const sources = { paths: [folderOf({ ...dataSet(), ...character() })] }
    runImport(store, await readSources(sources), 'files')
    const before = campaignIn(store.read)
    const { rows } = runImport(store, await readSources(sources), 'files')
    expect(new Set(rows.map((row) => row.action))).toEqual(new Set(['unchanged', 'skip']))
    expect(campaignIn(store.read)).toEqual(before)
    store.step('undo')
    expect(campaignIn(store.read)).toMatchObject({
      characters: [],
      vehicles: [],
      catalogue: [],
      vehicleTemplates: [],
      importRecords: [],
    })
  })

  test('takes what changed in the source and keeps the GM’s edits and confirmed estimates', async () => {
    const { bring, edit, entry, holder } = await start()
    edit((work) => work.put('catalogue', { ...entry('Avispa'), name: 'Wasp', bulk: 6, estimated: [] }))
    const changed = dataSet({ carbinePrice: 750 })['Weapons.xml'].replace('Carbine', 'Rifle')
    const rows = await bring({ 'renamed.xml': changed, ...character({ purchased: 3 }) })
    expect(entry('Wasp')).toMatchObject({ price: 750, bulk: 6, weapon: { class: 'L' }, estimated: [] })
    expect(rows.find((row) => row.name === 'Wasp').why).toBe('price 700 → 750')
    expect(holder('Odo <Fenn>').brawn).toBe(4)
  })

  test('does not undo the packing or bring back what was used up', async () => {
    const { bring, edit, item, items, holder } = await start()
    edit((work) => {
      work.move(item('Tack plate').id, holder('Patience').id)
      work.move(item('Patch dose').id, item('Hauler’s pack').id, { quantity: 1 })
      work.locate(item('Patch dose').id).item.quantity = 0
      work.removeItem(item('Old Faithful').id)
      work.character(holder('Odo <Fenn>').id).purse = 20
    })
    const packed = items()
    expect(actions(await bring(character()))).toMatchObject({ 'Old Faithful': 'skip', 'Tack plate': 'unchanged' })
    expect(items()).toEqual(packed)

    await bring(character(), {}, { restore: true })
    expect(item('Old Faithful')).toBeDefined()
  })

  test('brings back a deleted character, but not a deleted ship or entry', async () => {
    const { bring, edit, holder, entry } = await start()
    edit((work) => {
      work.removeHolder(holder('Patience').id)
      work.remove('catalogue', entry('Tack for a mule').id)
    })
    await bring({ ...dataSet(), ...character() })
    expect([holder('Patience'), entry('Tack for a mule')]).toEqual([undefined, undefined])
    edit((work) => work.removeHolder(holder('Odo <Fenn>').id))
    await bring(character())
    expect(holder('Odo <Fenn>').items).toHaveLength(5)
  })
})
