import { runImport } from '@main/importing/apply'
import { inventoryTable, toCsv } from '@main/importing/formats/spreadsheet/export'
import { readSources } from '@main/importing/reading/sources'
import * as op from '@main/operations'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../support/campaigns'
import { party, STIMS } from './party'

function exported() {
  const game = party([STIMS], {
    stashes: [{ id: 'loot', name: 'Loot', items: [{ id: 'gem', name: 'Gem', price: 9 }] }],
  })
  const { store } = game.context
  const [table, path] = [inventoryTable(store.read.wholeScene()), join(scratchFolder(), 'party.csv')]
  const quantity = table[0].indexOf('Quantity')
  const save = (stims) =>
    writeFileSync(path, toCsv(table.map((row) => (row.includes('Stimpack') ? row.with(quantity, stims) : row))))
  const bring = async () => runImport(store, await readSources({ paths: [path] }), 'party.csv', {})
  return { ...game, save, bring }
}

test('an edited export does not bring back a pile that was sold off since', async () => {
  const game = exported()
  op.settleDeal(game.context, { pileId: 'loot', lines: [{ id: 'gem', quantity: 1 }], payer: {} })
  game.save(5)
  await game.bring()
  expect([game.counts(), game.context.store.read.holderRow('loot')]).toEqual([{ Stimpack: 5 }, undefined])
})

test('an edited export is among the changed sheets once it is saved again', async () => {
  const game = exported()
  const changed = () => op.changedSheets(game.context, null).map(({ name }) => name)
  game.save(5)
  await game.bring()
  expect(changed()).toEqual([])
  game.save(12)
  expect(changed()).toEqual(['party.csv'])
  await game.bring()
  expect([game.counts().Stimpack, changed()]).toEqual([12, []])
})

test('a player is not asked to write down their own edit of an export', async () => {
  const game = exported()
  op.startSession(game.context, { number: 2 })
  op.payOrEarn(game.context, { purse: 'ilsa', direction: 'earn', amount: 10 })
  game.save(5)
  await game.bring()
  expect(op.memberStandings(game.context, null)[0].toWrite.lines).toEqual(['Credits: 500 → 510'])
})
