import { createPinia, setActivePinia } from 'pinia'
import { expect, test, vi } from 'vitest'
import { latestOnly } from '../../src/renderer/latest-only'

test('only the newest request has its answer used, and the older ones wait for it', async () => {
  const requests = latestOnly()
  const [older, newer] = [Promise.withResolvers(), Promise.withResolvers()]
  const used = []
  const signals = []
  const run = ({ promise }) =>
    requests.run(
      (signal) => (signals.push(signal), promise),
      (answer) => used.push(answer),
    )
  const first = run(older).then(() => used.push('the first is over'))
  void run(newer)
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, false])
  older.resolve('old')
  await new Promise(setImmediate)
  newer.resolve('new')
  await first
  expect(used).toEqual(['new', 'the first is over'])
})

// The order of the replies is scripted here, as no gesture can be timed to fall between two of them.
test('a refresh that is under way does not overwrite a newer patch', async () => {
  let purse = 1
  let holdersGate = Promise.withResolvers()
  holdersGate.resolve()
  const ilsa = () => ({ id: 'ilsa', purse, main: { tiles: [] } })
  async function reply({ name }) {
    if (name === 'holders') return (await holdersGate.promise, { value: [{ id: 'ship', main: { tiles: [] } }] })
    if (name === 'payOrEarn')
      return (purse++, { update: { tables: ['holders'], patch: { history: {}, views: [ilsa()] } } })
    return { value: { icons: {}, files: { path: 'Test.stowage' }, overview: { roster: [], views: [ilsa()] } } }
  }
  vi.stubGlobal('location', { search: '', hash: '' })
  vi.stubGlobal('history', { replaceState() {} })
  vi.stubGlobal('requestAnimationFrame', () => {})
  vi.stubGlobal('window', { stowage: { call: async (request) => JSON.stringify(await reply(JSON.parse(request))) } })
  const { call } = await import('../../src/renderer/api')
  const { useCampaign } = await import('../../src/renderer/stores/campaign')
  setActivePinia(createPinia())
  const campaign = useCampaign()
  await campaign.refresh()
  campaign.watchHolder('ship')

  holdersGate = Promise.withResolvers()
  const refreshing = campaign.refresh()
  await new Promise(setImmediate)
  const paying = call('payOrEarn', { direction: 'earn', amount: 1 })
  await new Promise(setImmediate)
  holdersGate.resolve()
  await Promise.all([refreshing, paying])
  expect(campaign.views.get('ilsa').purse).toBe(2)
})
