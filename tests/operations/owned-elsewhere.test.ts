import { toWriteDown } from '@main/catching-up/to-write-down'
import * as op from '@main/operations'
import { describe, expect, test } from 'vitest'
import { tell } from '../catching-up/judge'
import { openCampaign } from '../support/campaigns'
import { begin } from '../support/gate'
import { parentOf } from '../support/party'

const own = (id, name, fields = {}) => ({ id, name, owner: 'ana', price: 10, ...fields })

function crew() {
  const pack = { id: 'pack', name: 'Pack', container: {}, bulk: 8 }
  const context = openCampaign({
    characters: [
      { id: 'ana', name: 'Ana', items: [own('rounds', 'Round', { quantity: 18 })] },
      { id: 'bo', name: 'Bo', items: [pack, { name: 'Round', owner: 'bo', quantity: 2 }] },
    ],
    vehicles: [
      {
        id: 'van',
        name: 'Van',
        capacity: 9,
        items: [own('helmet', 'Helmet'), own('gun', 'Gun', { tags: ['weapon'] })],
      },
    ],
    checkpoints: [{ id: 'gate', name: 'Gate', bans: ['weapon'], travellers: ['van'], stages: [{ kind: 'search' }] }],
  })
  op.startSession(context, { number: 2 })
  return context
}

const linesFor = ({ store }, id) => toWriteDown(store, id)?.lines ?? []

async function lentOut(context) {
  const { packet } = await op.previewPacket(context, { kinds: ['loadout'], only: 'ana' })
  const boxes = packet.sheets[0].elsewhere.filter(({ heading }) => heading !== 'Aboard Van')
  return boxes.map(({ heading, rows }) => `${heading}: ${rows.map(({ name, quantity }) => `${quantity} ${name}`)}`)
}

describe('what is lent out of sight', () => {
  test('is on its owner’s sheet without its bearer, and is not struck off', async () => {
    const context = crew()
    op.moveThings(context, { ids: ['rounds'], to: 'pack', quantity: 17 })
    expect(await lentOut(context)).toEqual(['Lent out: 17 Round'])
    expect([linesFor(context, 'ana'), linesFor(context, 'bo')]).toEqual([
      ['Lent out: Round ×17'],
      ['Borrowed from Ana: Round ×17'],
    ])
  })

  test('is not on it once it is a secret, or if the owner never handed it over', async () => {
    const context = crew()
    op.moveThings(context, { ids: ['rounds'], to: 'pack' })
    op.setFlag(context, { ids: ['rounds'], flag: 'gmOnly', on: true })
    op.addItem(context, { to: 'pack', item: { name: 'Locket', owner: 'ana' } })
    expect(await lentOut(context)).toEqual([])
  })
})

describe('what lay in the van', () => {
  function confiscated() {
    const context = crew()
    const { act, now } = begin(context)
    expect(now().kind).toBe('caught')
    act('confiscate')
    return context
  }

  test('is to be written down once it is sold or confiscated', () => {
    const context = confiscated()
    op.settleDeal(context, { lines: [{ id: 'helmet', quantity: 1 }], payer: {} })
    expect(linesFor(context, 'ana')).toEqual(['Confiscated: Gun', 'Strike off: Helmet'])
  })

  test('goes back there from the locker', () => {
    const context = confiscated()
    op.returnToOwners(context, { ids: ['gun'] })
    expect([parentOf(context, 'gun'), linesFor(context, 'ana')]).toEqual(['van', []])
  })
})

test('a member who leaves gives back what they have borrowed', () => {
  const context = crew()
  op.moveThings(context, { ids: ['rounds'], to: 'pack' })
  op.leaveParty(context, { id: 'bo' })
  expect(parentOf(context, 'rounds')).toBe('ana')
})

test('a player is not asked to write down what they have told of, nor what is fitted to a gun that has gone', () => {
  const context = crew()
  const gun = { name: 'Rifle', attachments: [{ name: 'Scope', attachesTo: 'item' }] }
  const ids = op.addItem(context, { to: 'ana', item: gun })
  op.startSession(context, { number: 3 })
  op.moveThings(context, { ids, to: 'van' })
  op.payOrEarn(context, { purse: 'ana', direction: 'earn', amount: 100 })
  tell(context.store, 'Ana', 'earned 30. bought a lamp for 10')
  expect(linesFor(context, 'ana')).toEqual(['Credits: 20 → 120', 'Left with Van: Rifle'])
})

test('a player who sends a list is told only what it lacks, and what has happened since', () => {
  const context = crew()
  op.payOrEarn(context, { purse: 'ana', direction: 'earn', amount: 100 })
  for (const name of ['Lamp', 'Rope']) op.addItem(context, { to: 'ana', item: { name } })
  tell(context.store, 'Ana', '18 rounds, lamp, a knife, 100 credits')
  op.useUp(context, { id: 'rounds', quantity: 3 })
  expect(linesFor(context, 'ana')).toEqual(['Round: 18 → 15', 'New: Rope'])
})

test('all that was lent is told, though they had only just got some of it', () => {
  const context = crew()
  tell(context.store, 'Ana', 'found 5 more rounds')
  op.moveThings(context, { ids: ['rounds'], to: 'pack', quantity: 22 })
  expect(linesFor(context, 'ana')).toEqual(['Lent out: Round ×22'])
})
