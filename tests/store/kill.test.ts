import { campaignIn } from '@main/campaign-json/holders'
import { Store } from '@main/store/store'
import { spawn } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { alias } from '../../build/aliases.js'
import { openCampaign } from '../support/campaigns'
import { PARTY, wealthOf } from '../support/party'

const KILLS = Number(process.env.STOWAGE_KILLS ?? 36)

async function killWriterAfter(delay, path, seed) {
  const writer = spawn(process.execPath, ['out/writer/writer.js', path, String(seed)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  let said = ''
  writer.stdout
    .on('data', (chunk) => (said += chunk))
    .once('data', () => setTimeout(() => writer.kill('SIGKILL'), delay))
  const [, signal] = await once(writer, 'close')
  expect(signal).toBe('SIGKILL')
  return JSON.parse(said.split('\n').at(-2))
}

test(
  `a writer killed at ${KILLS} random moments loses no acknowledged change, item or coin`,
  { timeout: 60_000 + KILLS * 3000 },
  async () => {
    await build({
      configFile: false,
      logLevel: 'error',
      resolve: { alias },
      ssr: { noExternal: ['zod', 'drizzle-orm'] },
      build: { ssr: 'tests/support/writer.ts', outDir: 'out/writer' },
    })
    const { path, store: first } = openCampaign(PARTY)
    const wealth = wealthOf(campaignIn(first.read))
    first.close()
    let midCommit = 0
    let head = 0
    for (let round = 0; round < KILLS; round++) {
      const delay = randomInt(150)
      const [acknowledged, label] = await killWriterAfter(delay, path, round + 1)
      midCommit += Number(existsSync(`${path}-journal`))
      const store = Store.open(path)
      const sqlite = store.sqlite
      head = store.history.head
      expect([acknowledged, acknowledged + 1]).toContain(head)
      expect(sqlite.prepare('SELECT label FROM changes WHERE id = ?').pluck().get(acknowledged) ?? null).toBe(label)
      expect([sqlite.pragma('integrity_check', { simple: true }), sqlite.pragma('foreign_key_check')]).toEqual([
        'ok',
        [],
      ])
      expect(wealthOf(campaignIn(store.read))).toEqual(wealth)
      store.close()
    }
    console.log(`${KILLS} kills, ${midCommit} of them leaving a journal, over ${head} changes`)
    expect(head).toBeGreaterThan(0)
  },
)
