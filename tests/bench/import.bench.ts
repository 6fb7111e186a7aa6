import { readSources } from '@main/importing/reading/sources'
import { runImport } from '@main/importing/apply'
import { parseXml } from '@rgrove/parse-xml'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'vitest'
import { openCampaign, scratchFolder } from '../support/campaigns'
import { ask, launchApp } from '../support/electron'
import { callTimes, FRAME, inTurns, median, ms, show, timed } from './measure'

const DATA_SET = '../shared/imports/oggdude-data/en'

const WORDS = [
  'Arc Brine Cinder Dusk Ember Flint Gale Hollow Iron Jade Kestrel Loam Moth North Onyx Pike Quartz Rust Slate Thorn',
  'light heavy compact folding field survey military civilian antique modular silent',
  'rifle pistol carbine knife armour jacket lamp rope scanner medkit radio grenade ration implant backpack toolkit drone',
].map((words) => words.split(' '))

function gearList(rows) {
  const name = (row) => `${WORDS.map((words) => words[row % words.length]).join(' ')} Mk ${Math.floor(row / 3740) + 1}`
  return `Name,Enc,Cost,Type\n${Array.from({ length: rows }, (_, row) => `${name(row)},${row % 7},${(row * 37) % 5000},Shelf ${row % 30}`).join('\n')}`
}

/** From the files on disk to the commit in a new campaign file. */
function importTime(sources) {
  const { store } = openCampaign()
  return timed(1, async () => runImport(store, await readSources(sources), 'files'))
}

test('importing a data set', async ({ skip }) => {
  skip(!existsSync(DATA_SET), `${DATA_SET} is absent`)
  const files = readdirSync(DATA_SET, { recursive: true }).filter((name) => name.endsWith('.xml'))
  const parseAll = () => files.forEach((name) => parseXml(readFileSync(join(DATA_SET, name), 'utf8')))
  const [parsing, importing] = await inTurns(
    () => timed(1, parseAll),
    () => importTime({ paths: [DATA_SET] }),
  )
  show(
    'Importing the English data set, against parsing its XML',
    importing / parsing,
    3,
    '×',
    `${ms(importing)} and ${ms(parsing)}`,
  )
})

test('importing ten times the rows', async () => {
  const [few, many] = await inTurns(...[2_000, 20_000].map(gearList).map((pasted) => () => importTime({ pasted })))
  show('Importing 20,000 rows, against 2,000', many / few, 12, '×', `${ms(many)} and ${ms(few)}`)
})

test('the window during a long import', async () => {
  const { app, page } = await launchApp(scratchFolder(), [openCampaign().path])
  await page.getByRole('navigation').waitFor()
  await app.evaluate(() => {
    const { monitorEventLoopDelay } = process.getBuiltinModule('node:perf_hooks')
    ;(globalThis.delay = monitorEventLoopDelay()).enable()
  })
  const pasted = gearList(20_000)
  const whole = await timed(1, async () => [
    await ask(page, 'previewImport', { sources: { pasted }, choices: {} }),
    await ask(page, 'applyImport', {}),
  ])
  const longest = await app.evaluate(() => globalThis.delay.max / 1e6)
  await app.close()
  console.log(
    `       Previewing and importing 20,000 rows took ${ms(whole)}; the main thread's longest pause was ${ms(longest)}`,
  )
})

test('searching 20,000 entries', async () => {
  const { store, path } = openCampaign()
  runImport(store, await readSources({ pasted: gearList(20_000) }), 'files')
  const { app, page } = await launchApp(scratchFolder(), [path])
  await page.getByRole('navigation').waitFor()
  const listings = [
    ...['', 'r', 'ri', 'rifle', 'heavy rif', 'kstrl', 'zzz'].map((text) => ({ text })),
    { text: 'r', sort: 'price' },
  ]
  const requests = listings.map((listing) => ({ name: 'catalogueRows', input: { listing, start: 0, count: 200 } }))
  const times = await callTimes(page, requests, 50)
  await app.close()
  const slowest = Math.max(...times)
  show(
    'The slowest search of 20,000 entries, from the page and back',
    slowest / FRAME,
    1,
    ' frames',
    `${JSON.stringify(listings[times.indexOf(slowest)])}; median ${ms(median(times))}`,
  )
})

test('reading a message against 20,000 entries', async () => {
  const { store, path } = openCampaign(JSON.parse(readFileSync('tests/cases/messages-campaign.json', 'utf8')))
  runImport(store, await readSources({ pasted: gearList(20_000) }), 'files')
  const { app, page } = await launchApp(scratchFolder(), [path])
  await page.getByRole('navigation').waitFor()
  const texts = [
    'bought 2 frags for 100, gave the lantern to Kettle, used 3 rations. also got a vibro-thingy',
    'Kessler 44 w/ 3 clips, armor jacket, mono-knife in boot, cyberarm, 2 frags, 430eb',
    'found a heavy rifle, a kestrl survey drone, a pistol and some rope',
  ]
  const requests = texts.map((text) => ({
    name: 'previewImport',
    input: { sources: {}, choices: { messages: [{ holder: 'silk', text }] } },
  }))
  const first = await timed(1, () => ask(page, requests[0].name, requests[0].input))
  const times = await callTimes(page, requests, 30)
  await app.close()
  show(
    'The slowest message against 20,000 entries, from the page and back',
    Math.max(...times) / FRAME,
    1,
    ' frames',
    `${times.map(ms).join(', ')}; the first, which indexes the catalogue, ${ms(first)}`,
  )
})
