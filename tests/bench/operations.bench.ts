import * as operations from '@main/service/operations'
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../support/campaigns'
import { launchApp } from '../support/electron'
import { furnish } from './furnish'
import { INPUTS, UNTIMED } from './inputs'
import { isChosen, median, ms, show } from './measure'
import { SHAPES } from './shapes'

const MOST_RUNS = 3
const ENOUGH_MS = 150
/** A fault may lie between the two usual sizes. */
const TIMES = Number(process.env.STOWAGE_TIMES ?? 10)
/** Each shape takes minutes, so the others are timed only when STOWAGE_SHAPES names them. */
const USUAL_SHAPE = 'a long campaign'
/** These are the everyday operations and the longest jobs. `STOWAGE_OPERATIONS=.` times them all. */
const USUAL_OPERATIONS = [
  ...['moveThings', 'findGear', 'settleDeal', 'reverseChange', 'startSession', 'checkpointOdds', 'rollLoot'],
  ...['memberStandings', 'previewImport', 'timeline', 'compareSessions', 'restoreSession', 'previewPacket'],
  ...['makeHandouts', 'exportJson', 'exportSpreadsheet', 'stowage report', 'stowage export'],
]
const isTimed = (name) =>
  process.env.STOWAGE_OPERATIONS ? isChosen('STOWAGE_OPERATIONS', name) : USUAL_OPERATIONS.includes(name)

const COMMANDS = {
  report: (path) => ['report', path],
  'report --json': (path) => ['report', path, '--json'],
  export: (path) => ['export', path],
  plan: (path, the) => ['plan', path, '--checkpoint', the.gate],
  print: (path, the, folder) => ['print', path, '--for', the.large, '-o', join(folder, 'out.pdf')],
  handouts: (path, _the, folder) => ['handouts', path, '-o', join(folder, 'handouts')],
}

/**
 * One call over the real channel, forced as a GM may, with the time until the page has its reply parsed. `queued` is the
 * longest that another call waited meanwhile.
 */
const send = (page, name, input) =>
  page
    .evaluate(
      async (request) => {
        const others = []
        const timer = setInterval(() => {
          const asked = performance.now()
          const other = window.stowage.call(JSON.stringify({ ticket: 0, name: 'nothing', input: null }))
          others.push(other.then(() => performance.now() - asked))
        }, 20)
        const start = performance.now()
        const { value, failure } = JSON.parse(await window.stowage.call(request))
        const time = performance.now() - start
        clearInterval(timer)
        const queued = Math.max(0, ...(await Promise.all(others)))
        return JSON.stringify({ value, refusal: failure?.message, time, queued })
      },
      JSON.stringify({ ticket: 0, name, input, force: true }),
    )
    .then(JSON.parse)

/** Saves go to `folder`, with nobody asked. */
const answerDialogs = (app, folder) =>
  app.evaluate(({ dialog }, folder) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [folder] })
    dialog.showSaveDialog = async (_window, { filters }) => ({ filePath: `${folder}/out.${filters[0].extensions[0]}` })
  }, folder)

/** The longest that the main thread has been busy at a stretch since the last call. Input waits behind that. */
const longestStall = (app) =>
  app.evaluate(async () => {
    if (!globalThis.stalls)
      (globalThis.stalls = process.getBuiltinModule('perf_hooks').monitorEventLoopDelay({ resolution: 2 })).enable()
    const settle = () => new Promise((resolve) => setTimeout(resolve, 5))
    await settle()
    const longest = globalThis.stalls.max / 1e6
    globalThis.stalls.reset()
    await settle()
    return longest
  })

/** Given the times of a larger size, it runs each as often, so that a first run is never set against a later one. */
async function timeOperations(path, large, folder, larger) {
  const { app, page } = await launchApp(folder, [path])
  await page.getByRole('navigation').waitFor()
  await answerDialogs(app, folder)
  async function call(name, input) {
    const { value, refusal } = await send(page, name, input)
    if (refusal) throw new Error(`${name}: ${refusal}`)
    return value
  }
  const the = await furnish(call, large)
  const newest = async () => (await call('changeLog', { limit: 1 }))[0].id
  const furnished = await newest()

  async function once(name, inputOf) {
    // A change first, so that nothing is answered from what an earlier run left in a cache.
    await call('useUp', { id: the.stack })
    const prepared = await Promise.resolve(inputOf(the, call)).then(
      async (input) => (
        await longestStall(app),
        { ...(await send(page, name, input)), stall: await longestStall(app) }
      ),
      (error) => ({ refusal: error.message, time: NaN }),
    )
    await send(page, 'closeDraft', { keep: true })
    while ((await newest()) > furnished) await call('undo', null)
    return prepared
  }

  const times = new Map()
  for (const [name, ways] of Object.entries(INPUTS).filter(([name]) => isTimed(name)))
    for (const [way, inputOf] of Object.entries(typeof ways === 'function' ? { '': ways } : ways)) {
      const runs = []
      const what = way ? `${name}, ${way}` : name
      const isEnough = () => !larger && runs.reduce((sum, { time }) => sum + time, 0) >= ENOUGH_MS
      while (runs.length < (larger?.get(what).count ?? MOST_RUNS) && !isEnough()) runs.push(await once(name, inputOf))
      times.set(what, {
        ...runs[0],
        count: runs.length,
        time: median(runs.map(({ time }) => time)),
        queued: Math.max(...runs.map(({ queued }) => queued)),
        stall: Math.max(...runs.map(({ stall }) => stall)),
      })
    }
  await app.close()

  for (const [name, argumentsOf] of Object.entries(COMMANDS)) {
    if (!isTimed(`stowage ${name}`)) continue
    const start = performance.now()
    const { status, stderr } = spawnSync(process.execPath, ['bin/stowage.js', ...argumentsOf(path, the, folder)], {
      stdio: ['ignore', 'ignore', 'pipe'],
    })
    times.set(`stowage ${name}`, { time: performance.now() - start, refusal: status ? String(stderr) : undefined })
  }
  return times
}

test('no operation is left out', () => {
  const names = Object.entries(operations).flatMap(([name, { isOperation }]) => (isOperation ? name : []))
  expect([...Object.keys(INPUTS), ...Object.values(UNTIMED).flat()].sort()).toEqual(names.sort())
})

test('operations and commands, the worst first', async () => {
  const rows = []
  const isWanted = ([name]) => (process.env.STOWAGE_SHAPES ? isChosen('STOWAGE_SHAPES', name) : name === USUAL_SHAPE)
  for (const [shape, { large, make }] of Object.entries(SHAPES).filter(isWanted)) {
    const sizes = []
    for (const times of [TIMES, 1]) {
      const folder = scratchFolder()
      sizes.unshift(await timeOperations(make(times, folder), large, folder, sizes[0]))
    }
    for (const [name, usual] of sizes[0]) rows.push({ what: `${name} (${shape})`, usual, large: sizes[1].get(name) })
  }
  const ratioOf = ({ usual, large }) => large.time / usual.time
  const detail = ({ usual, large }) => `${ms(large.time)} against ${ms(usual.time)}`
  const done = rows.filter(({ usual, large }) => !usual.refusal && !large.refusal)
  for (const row of done.toSorted((one, other) => ratioOf(other) - ratioOf(one)))
    show(row.what, ratioOf(row), 1.2 * TIMES, '×', detail(row))
  const stalling = done.filter(({ large }) => large.stall).sort((one, other) => other.large.stall - one.large.stall)
  for (const { what, large } of stalling.slice(0, 30))
    show(
      `input waits behind ${what}, at ${TIMES} times`,
      large.stall,
      100,
      ' ms',
      `the next call waits ${ms(large.queued)}`,
    )
  console.log(`The slowest at ${TIMES} times:`)
  for (const row of done.toSorted((one, other) => other.large.time - one.large.time).slice(0, 40))
    console.log(`  ${row.what}: ${detail(row)}`)
  console.log('Refused:')
  for (const { what, usual, large } of rows.filter((row) => !done.includes(row)))
    console.log(`  ${what}, in ${ms(large.time)}: ${(large.refusal ?? usual.refusal).trim()}`)
})
