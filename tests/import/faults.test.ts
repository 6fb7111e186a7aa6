// Small files that were once misread, each standing for a kind.
import { readSources } from '@main/importing/reading/sources'
import { runImport, previewOf } from '@main/importing/apply'
import { describe, expect, test } from 'vitest'
import { campaignFile, noticesIn } from './helpers'
import { list, mod } from './samples'

const FOLDER = 'tests/import/faults'

async function imported(file, fields = {}, prepare = undefined) {
  const campaign = campaignFile(fields)
  await prepare?.(campaign)
  const findings = await readSources({ paths: [`${FOLDER}/${file}`], currency: fields.currency })
  const reference = file.startsWith('oggdude') ? await readSources({ paths: [`${FOLDER}/Data`] }) : undefined
  const { rows } = runImport(campaign.store, findings, file, { reference })
  const gearOf = (name) => campaign.holder(name).items.map((item) => `${item.quantity} ${item.name}`)
  return {
    ...campaign,
    rows,
    gearOf,
    preview: previewOf(findings, { rows, cards: [] }, campaign.store.read.game),
    list: (kind) => campaign.store.read.list(kind),
  }
}

test.each([
  ['foundry-genesys-actor.json', 'Ysolde', { brawn: 3, load: 9, threshold: 13 }],
  ['foundry-attachment-lightens.json', 'Tam', { load: 4 }],
  ['foundry-attachment-adds.json', 'Att', { load: 7 }],
  ['foundry-armour-adds-load.json', 'Heavy', { load: 3, threshold: 8 }],
  ['foundry-brawn-item-counted-twice.json', 'Tam', { brawn: 3, threshold: 8 }],
  ['foundry-actor-effect-threshold.json', 'Tam', { threshold: 9 }],
  ['foundry-talent-threshold.json', 'Tam', { threshold: 9 }],
  ['foundry-ship-attachment.json', 'Ship', { capacity: 140 }],
  ['oggdude-talent.xml', 'Tam', { load: 4 }],
  ['oggdude-attachment-upgrade.xml', 'Tam', { load: 2 }],
  ['oggdude-bigger-hold.xml', 'Mule', { capacity: 65 }],
  ['oggdude-custom-weapon.xml', 'Tam', { load: 6 }],
  ['oggdude-adversary.xml', 'Gate guard', { brawn: 3, load: 5 }],
  ['inventory-owner-total-row.csv', 'Ada', { load: 6 }],
  ['inventory-credits-row.csv', 'Ada', { load: 1 }],
  ['inventory-count-in-name.csv', 'Ada', { load: 5 }],
  ['inventory-fractional-enc.csv', 'Ada', { load: 1 }],
  ['inventory-inside-a-stack.csv', 'Ada', { load: 5 }],
  ['inventory-backpack-enc-bonus.csv', 'Ada', { load: 4, threshold: 13 }],
])('%s gives %s the right figures', async (file, name, right) => {
  expect((await imported(file)).figures(name)).toMatchObject(right)
})

test.each([
  ['foundry-genesys-actor.json', 'Ysolde', { purse: 120 }],
  ['foundry-genesys-actor.json', 'Ysolde’s stash', { gmOnly: false, items: [{ name: 'Anvil' }] }],
  ['foundry-ship-attachment.json', 'Ship', { carries: [{ kind: 'panel', capacity: 25 }] }],
  ['foundry-cyberpunk-money.json', 'Vex', { purse: 450 }],
  ['cyberpunk-chipped-skill.json', 'Vik', { operator: 10, items: [] }],
  ['cyberpunk-translated-skill.json', 'Vik', { operator: 13, items: [] }],
  ['cyberpunk-translated-skill.json', 'Vik’s stash', { items: [{ name: 'Rifle left at home' }] }],
  ['oggdude-custom-weapon.xml', 'Tam', { items: [{ name: 'Home-made cannon', tags: ['weapon'], price: 800 }] }],
  ['oggdude-talent.xml', 'Tam', { traits: [{ name: 'Burly', ranks: 1 }], items: [{ encumbrance: 5 }] }],
  ['oggdude-adversary.xml', 'Gate guard', { party: false }],
  ['inventory-credits-row.csv', 'Ada', { purse: 1500 }],
])('%s describes %s', async (file, name, right) => {
  expect((await imported(file)).holder(name)).toMatchObject(right)
})

test.each([
  ['inventory-name-is-the-person.csv', { Ada: ['1 Rope'], Bo: ['2 Knife'] }],
  ['inventory-sections.csv', { Ada: ['2 Rope'], Bo: ['1 Knife'] }],
  ['inventory-column-per-character.csv', { Ada: ['2 Rope', '1 Knife'], Bo: ['1 Knife'] }],
  ['inventory-owner-party.csv', { Ada: ['1 Rope'], Party: ['1 Tent'], Ship: ['4 Ore crate'] }],
])('%s goes to its owners', async (file, right) => {
  const { gearOf, store, list } = await imported(file)
  expect(Object.fromEntries(store.read.roster().map(({ name }) => [name, gearOf(name)]))).toEqual(right)
  const characters = store.read.roster().filter(({ kind }) => kind === 'character')
  expect(characters.map(({ name }) => name)).toEqual(Object.keys(right).filter((name) => /Ada|Bo/.test(name)))
  expect(list('catalogue')).toEqual([])
})

test.each([
  ['other-game-character.chum5', 'Chummer'],
  ['foundry-other-system-gear.json', 'homebrew-space'],
  ['loot-template-empty-names.csv', 'no rows of gear'],
])('%s is refused', async (file, cause) => {
  const { preview } = await imported(file)
  expect(preview).toMatchObject({ failures: [expect.stringContaining(cause)], counts: { add: 0 } })
})

test('installed mods take the place of an attachment’s base ones', async () => {
  const files = {
    'a.xml': list('Weapons', 'Weapon', [{ Key: 'BLASTRIF', Name: 'Gun', Encumbrance: 4 }]),
    'b.xml': list('Armors', 'Armor', [{ Key: 'HBA', Name: 'Suit', Encumbrance: 6 }]),
    'c.xml': list('ItemAttachments', 'ItemAttachment', [{ Key: 'SMUG', Name: 'Nook', BaseMods: mod('SMUGENC', 1) }]),
    'd.xml': list('Vehicles', 'Vehicle', [{ Key: 'YT1300', Name: 'Barge', EncumbranceCapacity: 165 }]),
  }
  const { weighs, figures, holder } = await imported('oggdude-installed-mods.xml', {}, ({ bring }) => bring(files))
  expect([weighs('Gun'), weighs('Suit'), figures('Barge').capacity]).toEqual([2, 5, 90])
  expect(holder('Barge').carries.map(({ builtBy }) => builtBy)).toEqual(holder('Barge').attachments.map(({ id }) => id))
  expect(holder('Barge').carries).toHaveLength(3)
})

test('a character without gear is the first thing said', async () => {
  expect((await imported('foundry-cyberpunk-money.json')).preview.warnings).toEqual(['No gear was found for Vex.'])
  expect((await imported('foundry-genesys-actor.json')).preview.warnings).toEqual([])
})

describe('tables', () => {
  test('a list of vehicles gives templates', async () => {
    const { list } = await imported('vehicle-list-as-gear.csv')
    expect([list('catalogue'), list('vehicleTemplates')]).toMatchObject([[], [{ capacity: 12 }, { capacity: 150 }]])
  })

  test('a price counts in the campaign’s own coin', async () => {
    const { entry, rows } = await imported('price-in-coins.csv', { currency: 'gold pieces' })
    expect([entry('Lantern').price, entry('Rope').price]).toEqual([5, undefined])
    expect(noticesIn(rows)).toMatch(/“5 sp” is not in the campaign’s gold pieces/)
  })

  test.each([
    ['chart-sheet.xlsx', 'Chart1'],
    ['hidden-sheet.xlsx', 'Old'],
  ])('%s is read without its sheet %s, which is named', async (file, sheet) => {
    expect((await imported(file)).rows).toMatchObject([
      { action: 'add', name: 'Knife' },
      { action: 'skip', name: sheet },
    ])
  })

  test('Windows-1251 is read, and named', async () => {
    const { entry, preview } = await imported('windows-1251.csv')
    expect([entry('Верёвка').encumbrance, preview.remarks]).toEqual([1, [expect.stringContaining('Windows-1251')]])
  })
})
