import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { stowage } from '../support/campaigns'

const FOLDER = '../shared/imports'
const isAbsent = !existsSync(FOLDER)
if (isAbsent) console.warn(`Skipping the real files of other tools: ${FOLDER} is absent.`)
const expected = isAbsent ? {} : JSON.parse(readFileSync(join(FOLDER, 'expected.json'), 'utf8'))
const filesIn = (pattern) => Object.entries(expected).filter(([file]) => pattern.test(file))

function imported(file, ...options) {
  const { stdout, stderr, status } = stowage('import', join(FOLDER, file), ...options)
  expect(status, stderr).toBe(0)
  return { ...JSON.parse(stdout), stderr }
}
const named = (list, name) => list.find((one) => one.name === name.trim())
const gearOf = (holder) => holder.items.filter((item) => !item.container?.fixed)
const sum = (items) => items.reduce((total, item) => total + (item.encumbrance ?? 0), 0)

describe.skipIf(isAbsent)('the real files of other tools, through the command line', () => {
  test.each(['en', 'es'])('the OggDude data set in %s', (language) => {
    const { catalogue, vehicleTemplates, stderr } = imported(`oggdude-data/${language}`)
    for (const [file, counts] of filesIn(new RegExp(`/${language}/(Gear|Weapons|Armor)`))) {
      const prefix = `oggdude:${/(\w+?)s?\.xml/.exec(file)[1].toLowerCase()}:`
      const entries = catalogue.filter((entry) => entry.sourceKey.startsWith(prefix))
      const keyOf = (entry) => entry.sourceKey.slice(prefix.length)
      const duplicates = counts.duplicate_keys.map((key) => entries.find((entry) => keyOf(entry) === key))
      const rows = [...entries, ...duplicates]
      expect([rows.length, sum(rows)], file).toEqual([counts.item_count, counts.encumbrance_sum])
      expect(rows.filter((entry) => entry.encumbrance === null)).toHaveLength(counts.without_encumbrance)
      for (const key of counts.duplicate_keys) expect(stderr).toContain(`${key}: skipped`)
      const bonuses = entries
        .filter((entry) => entry.thresholdBonus)
        .map((entry) => [keyOf(entry), entry.thresholdBonus])
      expect(Object.fromEntries(bonuses)).toEqual(counts.threshold_bonus)
      for (const { name, encumbrance, price } of counts.spot)
        expect(named(entries, name)).toMatchObject({ encumbrance, price })
      if (prefix.includes('weapon'))
        expect(entries.every((entry) => entry.weapon && entry.tags.includes('weapon'))).toBe(true)
    }
    const vehicles = filesIn(new RegExp(`/${language}/Vehicles/`)).map(([, one]) => [
      one.name,
      one.encumbrance_capacity,
      one.price,
    ])
    expect(vehicleTemplates.map(({ name, capacity, price }) => [name, capacity, price ?? null]).sort()).toEqual(
      vehicles.sort(),
    )
    const attachments = expected[`oggdude-data/${language}/ItemAttachments.xml`]?.distinct_keys ?? 0
    expect(catalogue.filter(({ sourceKey }) => sourceKey.startsWith('oggdude:attachment:'))).toHaveLength(attachments)
  })

  test('the OggDude character', () => {
    const [[file, { name, brawn, agility, cunning, credits, items }]] = filesIn(/^oggdude-character/)
    const { characters, vehicles, catalogue } = imported(file, '--catalogue', join(FOLDER, 'oggdude-data/en'))
    // One point of Agility is the effect of an implanted arm.
    expect(characters).toMatchObject([{ name, brawn, agility: agility - 1, cunning, purse: credits }])
    expect(named(characters[0].items, 'Cybernetic Arms (Mod VI)')).toMatchObject({
      state: 'implanted',
      effects: [{ target: 'agility', amount: 1 }],
    })
    const real = items.filter((item) => !item.innate).map((item) => [item.catalogue_name, item.catalogue_encumbrance])
    expect(gearOf(characters[0]).map((item) => [item.name, item.encumbrance])).toEqual(real)
    expect([vehicles, catalogue]).toMatchObject([[{ capacity: 25 }], []])
  })

  test('the data set’s hiding gear, attachments and talents', () => {
    const { catalogue } = imported('oggdude-data/en', join(FOLDER, 'oggdude-talents'))
    const keyed = (key) => catalogue.find(({ sourceKey }) => sourceKey === `oggdude:${key}`)
    expect(keyed('gear:SLEIGHTBOXM').container).toMatchObject({ capacity: 5, difficulty: 4 })
    expect(keyed('gear:HOLSTERCONC').effects).toMatchObject([{ target: 'searchSetback', amount: 1 }])
    expect(keyed('armor:CARGOCL').container).toMatchObject({ slots: 3, largest: 1, weightless: true })
    expect(keyed('attachment:CLOAKSMUGG').panel).toEqual({ capacity: 25, difficulty: 5 })
    expect(keyed('species:COSIAN').effects).toMatchObject([{ target: 'threshold', amount: 5 }])
    const hardToFind = catalogue.filter(({ effects }) => effects?.some(({ target }) => target === 'searchSetback'))
    expect(hardToFind).toHaveLength(30)
  })

  test('the Hyperdrive character', () => {
    const { characters, vehicles } = imported('hyperdrive-character')
    expect([characters[0].brawn, gearOf(characters[0]).length, vehicles[0].capacity]).toEqual([3, 8, 12])
  })

  test('the public bestiary, two thirds of whose things get figures from the data set', () => {
    const { kits, vehicleTemplates, characters } = imported('stoogoff', '--catalogue', join(FOLDER, 'oggdude-data/en'))
    expect([kits.length, vehicleTemplates.length, characters.length]).toEqual([54, 23, 0])
    const things = kits.flatMap(gearOf)
    expect(things.filter(({ encumbrance }) => encumbrance !== null).length / things.length).toBeGreaterThan(2 / 3)
    expect(gearOf(named(kits, 'Customs Inspector')).map(({ encumbrance }) => encumbrance)).toEqual([1, 0])
  })

  test('the LevelDB pack', () => expect(imported('foundry-leveldb').catalogue).toHaveLength(108))

  test.each(filesIn(/^foundry-starwarsffg/))('%s', (file, counts) => {
    const { catalogue, characters, vehicles, kits = [], vehicleTemplates = [] } = imported(file)
    const all = [...catalogue, ...characters, ...vehicles, ...kits, ...vehicleTemplates]
    if (counts.types) expect(all).toHaveLength(counts.item_count)
    for (const one of counts.types ? counts.spot : [counts]) {
      const found = named(all, one.name)
      // One file lists its credits among its gear.
      const moneyRows = Number(file.includes('priska'))
      if (found.items) expect(gearOf(found)).toHaveLength(one.item_count - moneyRows)
      if (one.type === 'vehicle') expect(found.capacity).toBe(one.encumbrance_capacity)
      else if (one.skills) {
        const { Athletics: athletics, Stealth: stealth, Perception: perception } = one.skills
        expect(found).toMatchObject({
          brawn: one.brawn,
          agility: one.agility,
          cunning: one.cunning,
          skills: { athletics, stealth, perception },
        })
      } else
        expect([found.encumbrance, found.price, found.thresholdBonus ?? 0]).toEqual([
          one.encumbrance,
          one.price,
          one.enctadd_rank,
        ])
    }
  })

  test.each(filesIn(/^foundry-cyberpunk/))('%s', (file, counts) => {
    const { catalogue } = imported(file)
    expect(catalogue).toHaveLength(counts.item_count)
    for (const { name, cost, weight } of counts.spot)
      expect(named(catalogue, name)).toMatchObject({ price: Number(cost), weight: Number(weight) })
    const classes = {
      ConcealPocket: 'P',
      ConcealJacket: 'J',
      jacket: 'J',
      ConcealLongcoat: 'L',
      'long coat': 'L',
      ConcealNoHide: 'N',
    }
    for (const [code, count] of Object.entries(counts.concealability ?? {})) {
      const stated = (entry) => (entry.estimated.includes('weapon') ? undefined : entry.weapon.class)
      expect(
        catalogue.filter((entry) => stated(entry) === classes[code]),
        code,
      ).toHaveLength(count)
    }
    const blank = counts.surgCode?.[''] ?? 0
    for (const [code, count] of Object.entries(counts.surgCode ?? {}).filter(([code]) => code)) {
      const { length } = catalogue.filter((entry) => entry.cyberware.class === code)
      expect(length - count, code).toSatisfy((estimated) => estimated >= 0 && estimated <= blank)
    }
  })

  test.each(filesIn(/^gear-lists/))('%s', (file, counts) => {
    const { catalogue, stderr } = imported(
      file,
      ...(counts.header ? [] : ['--columns', 'name=2,encumbrance=3,price=4']),
    )
    expect([catalogue.length, sum(catalogue)]).toEqual([counts.item_count, counts.encumbrance_sum_of_numeric ?? 0])
    for (const [name, cell] of counts.non_numeric_encumbrance ?? []) {
      expect(named(catalogue, name).encumbrance).toBeNull()
      expect(stderr).toContain(`${name}: Encumbrance “${cell}”`)
    }
    for (const { name, encumbrance, price } of counts.spot.filter((spot) => spot.name)) {
      expect(named(catalogue, name)).toMatchObject({ encumbrance: Number(encumbrance), price: Number(price) })
    }
  })
})
