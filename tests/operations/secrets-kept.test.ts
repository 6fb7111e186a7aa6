import { campaignIn } from '@main/campaign-json/holders'
import * as op from '@main/operations'
import { SHEET_KINDS } from '@shared/sheets'
import { describe, expect, test } from 'vitest'
import { importInto, openCampaign } from '../support/campaigns'
import { fieldsOf, PARTY } from '../support/party'
import { exportsOf } from '../support/random-operations'
import { WITH_SECRETS } from '../support/secrets'

const printed = async (context, request = {}) =>
  JSON.stringify((await op.previewPacket(context, { kinds: SHEET_KINDS, ...request })).packet)
const recapOf = async (context) => (await op.previewPacket(context, { kinds: ['recap'] })).packet.sheets[0]

describe('a secret stays one until the GM reveals it', () => {
  function hidden(before = () => {}) {
    const context = openCampaign(PARTY)
    const earlier = before(context)
    op.startSession(context, { number: 2 })
    op.editItem(context, { id: 'carbine', item: { gmOnly: true, notes: 'Bugged' } })
    return { context, earlier }
  }
  const SECRET = { gmOnly: true, notes: 'Bugged' }

  test('through a restore of an earlier board, even of something deleted since', () => {
    const { context } = hidden()
    for (const ids of [undefined, ['carbine']]) {
      if (ids) op.deleteItems(context, { ids })
      op.restoreSession(context, { id: 'first-session' })
      expect(fieldsOf(context, 'carbine')).toMatchObject(SECRET)
    }
  })

  test('after it is deleted, in the recap and on past sheets', async () => {
    const { context } = hidden()
    op.deleteItems(context, { ids: ['carbine'] })
    for (const session of [undefined, 'first-session'])
      expect(await printed(context, { session })).not.toContain('Carbine')
  })

  test('in the stacks that were merged into it', async () => {
    const { context, earlier } = hidden((context) => op.splitStack(context, { id: 'stim', quantity: 2 }))
    op.mergeStacks(context, { ids: ['stim', earlier] })
    op.setFlag(context, { ids: ['stim'], flag: 'gmOnly', on: true })
    expect(await printed(context, { session: 'first-session' })).not.toContain('Stim')
  })

  test.each([
    ['an older export', (csv) => csv],
    ['one that was edited elsewhere', (csv) => csv.replace('Carbine', 'Old carbine')],
    ['one from Stowage 0.1', (csv) => csv.replace('Cells when exported', 'Nothing')],
  ])('through importing %s', async (_what, edit) => {
    const { context, earlier } = hidden((context) => exportsOf(context).inventory)
    await importInto(context, edit(earlier))
    expect(fieldsOf(context, 'carbine')).toMatchObject(SECRET)
  })

  test('and the GM can reveal it, in the editor or in an export', async () => {
    const { context } = hidden()
    await importInto(context, exportsOf(context).inventory.replace(/(Carbine.*?),yes,/, '$1,,'))
    expect(fieldsOf(context, 'carbine').gmOnly).toBe(false)
    op.undo(context, null)
    op.editItem(context, { id: 'carbine', item: { gmOnly: false } })
    expect(await printed(context)).toContain('Carbine')
  })
})

test.each(['newStash', { to: 'ship' }])(
  'deleting an outsider publishes neither purse nor gear (%j)',
  async (contents) => {
    const context = openCampaign(WITH_SECRETS)
    op.addItem(context, { to: 'clerk', item: { name: 'SECRET implant', state: 'implanted' } })
    op.payOrEarn(context, { purse: 'spy', direction: 'earn', amount: 4321 })
    for (const id of ['clerk', 'spy']) op.deleteHolder(context, { id, contents })
    expect(await printed(context)).not.toMatch(/SECRET|4321/)
    expect(campaignIn(context.store.read).stashes.map(({ purse }) => purse)).toEqual([5, 4321])
  },
)

test('the recap has no row for gear that was tucked away or drawn, and names no checkpoint', async () => {
  const context = openCampaign({ ...PARTY, checkpoints: WITH_SECRETS.checkpoints })
  op.moveThings(context, { ids: ['torch'], to: 'coat', quantity: 2 })
  op.moveThings(context, { ids: ['stim'], to: 'coat' })
  op.moveThings(context, { ids: ['chip'], to: 'teo' })
  op.deleteItems(context, { ids: ['carbine'] })
  op.startRun(context, { id: 'gate' })
  expect(await recapOf(context)).toMatchObject({
    checkpoints: [],
    comparison: { gained: [], moved: [], lost: [{ name: 'Carbine' }] },
  })
})
