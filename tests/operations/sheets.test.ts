import * as op from '@main/operations'
import { SHEET_KINDS } from '@shared/sheets'
import { expect, test } from 'vitest'
import { openCampaign } from '../support/campaigns'
import { WITH_SECRETS } from '../support/secrets'

const sheetsOf = async (context, request) => (await op.previewPacket(context, request)).packet.sheets

function played(fields) {
  const context = openCampaign(fields)
  const has = (id) => context.store.read.holderIdOf(id) !== undefined
  op.startSession(context, { number: 2 })
  for (const id of ['gem', 'stamp', 'knife'].filter(has)) op.useUp(context, { id })
  return context
}

test('the players’ packet is the very same as if the secrets did not exist, now and in the past', async () => {
  const plain = structuredClone(WITH_SECRETS)
  plain.characters = plain.characters.slice(0, 2)
  plain.characters[0].items.splice(1, 1)
  delete plain.characters[1].items[0].owner
  plain.vehicles = [{ ...plain.vehicles[0], panels: [] }]
  const withoutIds = (sheets) => JSON.stringify(sheets).replace(/"[0-9a-f]{16}"/g, '""')
  for (const session of [undefined, 'first']) {
    const printed = withoutIds(await sheetsOf(played(WITH_SECRETS), { kinds: SHEET_KINDS, session }))
    expect(printed).not.toContain('SECRET')
    expect(printed).toBe(withoutIds(await sheetsOf(played(plain), { kinds: SHEET_KINDS, session })))
  }
})

test('hidden gear is on its own bearer’s sheet, and on no sheet that others see', async () => {
  const sheets = await sheetsOf(played(WITH_SECRETS), { kinds: SHEET_KINDS })
  const showing = (pattern) =>
    sheets.filter((sheet) => pattern.test(JSON.stringify(sheet))).map(({ name, kind }) => name ?? kind)
  expect([showing(/Ilsas-/), showing(/Teos-/)]).toEqual([['Ilsa'], ['Teo']])
})

test('what the GM has since made secret is kept out of past sheets too', async () => {
  const context = played(WITH_SECRETS)
  op.setFlag(context, { ids: ['rope'], flag: 'gmOnly', on: true })
  expect(JSON.stringify(await sheetsOf(context, { kinds: SHEET_KINDS, session: 'first' }))).not.toContain('Rope')
})

test('the GM is told where a secret changes a printed penalty, and their own version has it all', async () => {
  const context = openCampaign(WITH_SECRETS)
  expect((await op.previewPacket(context, {})).warnings).toEqual([
    'Ilsa is really at 10 / 7, 3 setback dice, no free manoeuvre. Their sheet says 6 / 7, unhindered.',
  ])
  const everything = JSON.stringify(await sheetsOf(context, { kinds: SHEET_KINDS, gm: true }))
  for (const secret of ['past', 'curse', 'flaw', 'gem', 'bomb', 'gate', 'plot'])
    expect(everything).toContain(`SECRET ${secret}`)
})

test('a sheet’s rows add up to its load', async () => {
  const [{ locations, main }] = await sheetsOf(openCampaign(WITH_SECRETS), { gm: true, only: 'ilsa' })
  const values = locations.flatMap(({ rows, extras }) => [
    ...rows.map(({ load }) => Number(load)),
    ...extras.map(({ value }) => value),
  ])
  expect([values.reduce((sum, value) => sum + value), main.used]).toEqual([10, 10])
})

test.each(['spy', 'panel', 'gate'])('the %s cannot be asked for in the players’ version', async (only) => {
  await expect(sheetsOf(openCampaign(WITH_SECRETS), { only })).rejects.toThrow('for the GM alone')
})
