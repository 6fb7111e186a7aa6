import { campaignIn } from '@main/campaign-json/holders'
import { fit, takeOff } from '@main/actions/fitting'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { actions, campaignFile, noticesIn, read } from './helpers'
import { character, dataSet, fitted, list, mod, smugglersGear, tags } from './samples'

const ODO = 'Odo <Fenn>'

async function entryOf(tag, fields) {
  const [{ fields: entry, notices }] = (
    await read({ 'a.xml': list(`${tag}s`, tag, [{ Key: 'K', Name: 'Thing', Encumbrance: 4, ...fields }]) })
  ).entries
  return { ...entry, notices }
}

describe('a keyed modifier', () => {
  test.each([
    ['ENCSUB2', 1, { effects: [{ target: 'encumbrance', amount: -2, min: 1 }] }],
    ['ENCTBRADD', 5, { thresholdBonus: 5, effects: [] }],
    ['ENCTOTSUB', 2, { effects: [{ target: 'load', amount: -2 }] }],
    ['SUPERIOR', 0, { effects: [{ target: 'encumbrance', amount: -1 }], stats: [{ value: 'Superior' }] }],
    ['CUMBERSOME', -2, { cumbersome: 0, effects: [{ target: 'cumbersome', amount: -2 }] }],
    ['SUBQUALCUMBERSOME', 1, { effects: [{ target: 'cumbersome', amount: -1 }] }],
    ['BR', 1, { effects: [{ target: 'brawn', amount: 1, powered: true }] }],
    ['STEAL', 2, { effects: [{ target: 'stealth', amount: 2 }] }],
    ['HOLSTER3', 2, { container: { slots: 2, largest: 3, accepts: 'weapon', weightless: true } }],
    ['SMUGENC', 1, { panel: { capacity: 25, difficulty: 4 }, effects: [{ target: 'capacity', amount: -25 }] }],
    ['SOAKADD', 1, { stats: [{ label: 'Soak', value: '+1' }] }],
    ['HANGER', 1, { effects: [], notices: [{ text: expect.stringMatching(/^Not counted.*hangar/) }] }],
  ])('%s × %i, on an attachment for armour', async (key, count, right) => {
    const entry = await entryOf('ItemAttachment', {
      Type: 'Armor',
      BaseMods: mod(key, count),
      AddedMods: mod('ENCADD', 3),
    })
    expect(entry).toMatchObject({ attachesTo: 'item', ...right })
  })

  test('lightens no weapon for being Superior, and gives no rank for a career skill', async () => {
    const BaseMods = `${mod('SUPERIOR', 1)}<Mod>${tags({ Key: 'PERC', SkillIsCareer: true })}</Mod>`
    expect((await entryOf('Weapon', { BaseMods })).effects).toEqual([])
  })

  test('comes with a weapon’s statistics, rarity and shots', async () => {
    const Qualities = ['CUMBERSOME', 'LIMITEDAMMO']
      .map((Key) => `<Quality>${tags({ Key, Count: 3 })}</Quality>`)
      .join('')
    const weapon = await entryOf('Weapon', {
      Damage: 0,
      DamageAdd: 2,
      Crit: 3,
      RangeValue: 'wrLong',
      Rarity: 6,
      Qualities,
    })
    expect(weapon).toMatchObject({ rarity: 6, cumbersome: 3, charges: { left: 3, max: 3 } })
    expect(weapon.stats.map(({ label, value }) => `${label} ${value}`)).toEqual([
      ...['Damage +2', 'Crit 3', 'Range Long'],
      'Qualities Cumbersome 3, Limited Ammo 3',
    ])
  })
})

describe('rules in prose', () => {
  const setback = (amount) => ({ effects: [{ target: 'searchSetback', amount }] })

  test.each([
    ['Guards suffer [SE][SE] when they try to find it\n  on a body.', setback(2)],
    ['+1 black die to spot when concealed.', setback(1)],
    ['The lining will conceal up to three encumbrance of goods.', { container: { capacity: 3, concealment: 6 } }],
    [
      'Stores 4 small items of encumbrance 1, which do not count as load.',
      { container: { slots: 4, largest: 1, weightless: true } },
    ],
    ['Awkward. Cumbersome 3.', { cumbersome: 3 }],
    ['Its straps increase the encumbrance threshold by two.', { thresholdBonus: 2 }],
    ['While afloat, its encumbrance drops to 1.', { effects: [{ amount: -3, off: true }] }],
    [
      'When unpowered its encumbrance is 10.',
      { encumbrance: 4, effects: [{ amount: 6 }, { amount: -6, powered: true }] },
    ],
  ])('%j gives an estimate', async (Description, right) => {
    const entry = await entryOf('Gear', { Description })
    const field = Object.keys(right).at(-1)
    expect(entry).toMatchObject({ ...right, notices: [], estimated: expect.arrayContaining([field]) })
  })

  test.each([
    'Foes add [SETBACK] to Perception checks to spot the wearer.',
    'Listeners add [SE] when they try to locate a concealed shooter.',
    'Remove [SE] from checks to find a hidden door.',
  ])('%j hides nothing', async (Description) => expect((await entryOf('Gear', { Description })).effects).toEqual([]))

  test.each(['Upgrade any check to find it twice', 'It takes a Hard Perception check to spot'])(
    'what no figure expresses is named: %s',
    async (rule) => {
      const { notices } = await entryOf('Gear', { Description: `Shiny. ${rule}.` })
      expect(notices).toMatchObject([{ text: `Not counted: “${rule}”`, isMinor: true }])
    },
  )

  test('a trick box holds half its Encumbrance, at its own difficulty', async () => {
    const [box] = (await read(smugglersGear())).entries
    expect(box.fields).toMatchObject({ container: { capacity: 4, difficulty: 5 } })
    expect(box.fields.description).toContain('Formidable (5 difficulty dice)')
  })
})

describe('a character’s attachments and talents', () => {
  const boxes = (...keys) =>
    `<Specializations><CharSpecialization>${list(
      'Talents',
      'CharTalent',
      keys.map((Key) => ({ Key, Purchased: true })),
    )}</CharSpecialization></Specializations>`
  const start = async (given = {}, files = {}) => {
    const campaign = campaignFile()
    return { ...campaign, rows: await campaign.bring({ ...dataSet(), ...files, ...character(given) }) }
  }

  test('a talent has a rank for each box, and one that is not counted is named', async () => {
    const { holder, rows, figures } = await start({ more: boxes('BURLY', 'GRIT', 'BURLY', 'STALK') })
    expect(holder(ODO).traits).toMatchObject([
      { name: 'Burly', ranks: 2 },
      { name: 'Stalker', effects: [] },
    ])
    expect(figures(ODO).load).toBe(3)
    expect(noticesIn(rows)).toMatch(/Not counted: “Stalker/)
  })

  test('a data set’s own talents and species count by their figures', async () => {
    const ItemChanges = `<ItemChange>${tags({ ItemType: 'Armor', EncumChange: -2 })}</ItemChange>`
    const files = {
      'Talents.xml': list('Talents', 'Talent', [
        { Key: 'PACKER', Name: 'Packer', ItemChanges },
        { Key: 'GRIT', Name: 'Nerve' },
      ]),
      'Ox.xml': `<Species>${tags({ Key: 'OX', Name: 'Oxfolk', StartingAttrs: tags({ EncumbranceBonus: 3 }) })}</Species>`,
    }
    const more = `${boxes('PACKER', 'GRIT')}<Species>${tags({ SpeciesKey: 'OX' })}</Species>`
    const { figures, entry } = await start({ more }, files)
    expect(figures(ODO)).toMatchObject({ load: 2, threshold: 16 })
    expect([entry('Packer').attachesTo, entry('Nerve')]).toEqual(['character', undefined])
  })

  test('Brawn from gear is counted once, and goes with the gear', async () => {
    const files = {
      ...dataSet(),
      'Armor.xml': list('Armors', 'Armor', [{ Key: 'TACK', Name: 'Frame', Encumbrance: 5, BaseMods: mod('BR', 1) }]),
      'Odo.xml': character()['Odo.xml'].replace('<InjuryRanks>', '<ItemRanks>1</ItemRanks><InjuryRanks>'),
    }
    const { bring, figures, edit, item } = campaignFile()
    await bring({ 'Odo.xml': files['Odo.xml'] })
    expect(figures(ODO).brawn).toBe(4)
    await bring(files)
    expect(figures(ODO).brawn).toBe(4)
    edit((work) => work.removeItem(item('Frame').id))
    expect(figures(ODO).brawn).toBe(3)
  })

  test('a hold grows by its silhouette, and the room in an attachment is its host’s', async () => {
    const files = {
      'Vehicles/Mule.xml': dataSet()['Vehicles/Mule.xml'].replace('<Type>', '<Silhouette>4</Silhouette><Type>'),
    }
    const onGun = fitted('SHORT', { AllMods: mod('CARRY0', 2) })
    const { figures, item } = await start({ onBarge: fitted('BAY', { AllMods: mod('ENCCADDSIL', 3) }), onGun }, files)
    expect(figures('Patience').capacity).toBe(92)
    expect(item('Old Faithful').container).toMatchObject({ slots: 2, largest: 0 })
  })

  test('a catalogue’s attachment can be fitted', async () => {
    const { edit, entry, item, weighs } = await start({ onGun: '' })
    edit((work) => fit(work, entry('Short stock'), work.locate(item('Old Faithful').id).item))
    expect(weighs('Old Faithful')).toBe(2)
  })

  test('mods and talents bought since are added in place, once', async () => {
    const { bring, item, weighs, holder, figures, store } = await start()
    const { id, attachments } = item('Old Faithful')
    const later = character({
      onGun: fitted('SHORT', { AllMods: mod('ENCSUB', 1) + mod('ENCSUB', 1) }),
      onBarge: fitted('NOOK', { PurchasedMods: mod('SMUGENC', 1) }),
      more: boxes('MOUNTBURDEN'),
    })
    expect(actions(await bring(later))).toMatchObject({ 'Old Faithful': 'update', Patience: 'update', [ODO]: 'update' })
    expect(item('Old Faithful')).toMatchObject({ id, attachments: [{ id: attachments[0].id }] })
    expect([weighs('Old Faithful'), figures('Patience').capacity, holder('Patience').carries.length]).toEqual([
      1, 30, 2,
    ])
    expect(figures(ODO).threshold).toBe(14)
    const before = campaignIn(store.read)
    await bring(later)
    expect(campaignIn(store.read)).toEqual(before)
  })

  test('one that was sold goes, and its panel’s cargo lands in the hold', async () => {
    const { bring, edit, item, holder, weighs } = await start()
    edit((work) => work.move(item('Patch dose').id, holder('Patience').carries[0].id))
    await bring(character({ onGun: '', onBarge: '' }))
    expect(holder('Patience')).toMatchObject({ carries: [], attachments: [], items: [{}, { name: 'Patch dose' }] })
    expect(weighs('Old Faithful')).toBe(3)
    await bring(character())
    expect(weighs('Old Faithful')).toBe(2)
  })

  test('one that the GM took off stays off', async () => {
    const { bring, edit, holder } = await start()
    edit((work) => takeOff(work, work.vehicle(holder('Patience').id), holder('Patience').attachments[0].id))
    await bring(character())
    expect(holder('Patience')).toMatchObject({ carries: [], attachments: [] })
  })
})

describe('a campaign that imported these files under format 1', () => {
  const start = () => campaignFile(JSON.parse(readFileSync('tests/import/format-1-import.json', 'utf8')))

  test('gains the new figures, and keeps the GM’s edits', async () => {
    const { bring, edit, entry, holder, figures, item } = start()
    expect(entry('Hauler’s pack').notes).toContain('Roomy')
    edit((work) => {
      work.put('catalogue', { ...entry('Salve'), price: 12, rarity: 7, notes: 'Stolen', description: 'Green' })
      work.move(item('Patch dose').id, holder('Patience').carries[0].id)
    })
    const before = [figures(ODO), figures('Patience')]
    const rows = await bring({ ...dataSet(), ...smugglersGear(), ...character() })
    expect(actions(rows)).toMatchObject({ 'Short stock': 'update', Nook: 'update', 'Tack for a mule': 'unchanged' })
    expect(entry('Sleight box (middling)')).toMatchObject({ rarity: 4, container: { capacity: 4, difficulty: 5 } })
    expect([entry('Hauler’s pack').notes, entry('Hauler’s pack').description]).toEqual([
      undefined,
      'Roomy.\nSturdy too.',
    ])
    expect(entry('Salve')).toMatchObject({ price: 12, rarity: 7, notes: 'Stolen', description: 'Green' })
    expect([figures(ODO), figures('Patience')]).toEqual(before)
    expect(item('Old Faithful').attachments).toMatchObject([{ name: 'Short stock' }])
    const [{ id: builtBy }] = holder('Patience').attachments
    expect(holder('Patience').carries).toMatchObject([{ builtBy, items: [{ name: 'Patch dose' }] }])
  })

  test('still knows its attachments when only the character comes again', async () => {
    const { bring, figures, weighs } = start()
    await bring(character())
    expect([weighs('Old Faithful'), figures('Patience').capacity]).toEqual([2, 55])
  })
})
