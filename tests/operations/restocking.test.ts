import * as op from '@main/operations'
import { expect, test } from 'vitest'
import { openCampaign } from '../support/campaigns'

const stim = (id, fields = {}) => ({ id, name: 'Stim', consumable: true, ...fields })

function carrying(ilsa, bo = []) {
  const characters = [
    { id: 'ilsa', name: 'Ilsa', items: ilsa },
    { id: 'bo', name: 'Bo', items: bo },
  ]
  const context = openCampaign({ characters })
  const [{ id }] = characters
  const stims = () => context.store.read.scene([id]).holders[0].items.filter(({ name }) => name === 'Stim')
  return { context, counts: () => stims().map(({ quantity }) => quantity) }
}

test('only the last of several stacks of a supply leaves a reminder to restock', () => {
  const { context, counts } = carrying([stim('cheap', { price: 25 }), stim('dear', { price: 30 })])
  op.useUp(context, { id: 'dear' })
  expect(counts()).toEqual([1])
  const [{ id }] = op.changeLog(context, {})
  op.useUp(context, { id: 'cheap' })
  expect(counts()).toEqual([0])
  op.reverseChange(context, { id })
  expect(counts()).toEqual([1])
})

test.each([
  ['more of it', {}, {}, [1]],
  ['a secret one', {}, { gmOnly: true }, [0, 1]],
  ['more of it, if it has notes', { notes: 'From her mother.' }, {}, [0, 1]],
])('a reminder that is joined by %s', (_what, empty, more, counts) => {
  const game = carrying([stim('empty', { quantity: 0, ...empty })], [stim('more', { price: 30, ...more })])
  op.moveThings(game.context, { ids: ['more'], to: 'ilsa' })
  expect(game.counts()).toEqual(counts)
})
