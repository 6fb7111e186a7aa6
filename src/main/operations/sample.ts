import { sampleBeginning } from '../content/sample'
import { campaignFrom } from '../campaign-json/text'
import type { Store } from '../store/store'
import { rollRun, startRun } from './checkpoints'
import type { Context } from './define'
import { addFromCatalogue } from './adding'
import { setState } from './gear'
import { saveLoadout } from './loadouts'
import { useUp } from './charges'
import { addDebt, payOrEarn, saveUpkeep, splitMoney } from './money'
import { createFoes, editPrep, preparedSessions, putInPrep, rollLoot, saveKit } from './prep'
import { createJob, createShop, settleDeal } from './trade'
import { deleteHolder } from './holders'
import { SHOP_PRESETS } from '../content/shop-presets'
import { moveThings } from './moving'
import { startSession } from './sessions'
import { today } from '@shared/today'
import { storeOf } from '../campaign-json/whole-campaign'

const CREW = ['maren', 'dov', 'pell', 'suyin']

export const FIRST_TRY =
  'Pell is overloaded. Drag the Tool kit over the others to see who could take it, and drop it on the ship.'

function playRun(context: Context, checkpointId: string): void {
  const id = startRun(context, { id: checkpointId })
  rollRun(context, { id, everyone: true, seed: 'The Salt Road' })
}

function openShop(context: Context, presetName: string, name: string, prep?: string): void {
  const { shop, recipe } = SHOP_PRESETS.find((preset) => preset.name === presetName) ?? {}
  createShop(context, { name, prep, shop: { ...shop, recipe: { ...recipe, seed: name } } })
}

function prepareNext(context: Context): void {
  const prep = preparedSessions(context, null).at(-1)?.id ?? ''
  const notes =
    'Madame Orsolo wants her money, and has sent people to ask for it.\nIf the crew run, the only way out is through the night market.'
  editPrep(context, { id: prep, fields: { title: 'The night market', notes } })
  openShop(context, 'Black market', 'Under the viaduct', prep)
  saveKit(context, { id: 'collector' })
  createFoes(context, { model: { like: 'collector' }, count: 4, prep })
  deleteHolder(context, { id: 'collector', contents: 'delete' })
  rollLoot(context, {
    name: 'Orsolo’s strongroom',
    value: 3000,
    recipe: { size: 6, legality: 'any', seed: 'strongroom' },
    prep,
  })
  putInPrep(context, { ids: ['club'], prep })
}

/** The sample's past is played through the real operations, so that its timeline, log and stories are true. */
export function sampleCampaign(): Store {
  const context = { store: storeOf(campaignFrom({ ...sampleBeginning(), rules: { smallestCoin: 1 } })) }
  const move = (to: string, ...ids: string[]) => moveThings(context, { ids, to })
  const sell = (id: string, total: number) => settleDeal(context, { lines: [{ id, quantity: 1 }], total, payer: {} })

  saveLoadout(context, { name: 'Boarding party', characters: CREW })
  move('pell', 'plastique', 'gold')
  move('dov', 'bricks')
  useUp(context, { id: 'rations', quantity: 2 })

  startSession(context, { number: 2, title: 'A night at the Blue Lantern' })
  move('heron', 'carbine', 'rifle', 'tools', 'gold')
  move('maren', 'formal')
  setState(context, { ids: ['formal'], state: 'worn' })
  saveLoadout(context, { name: 'Night out', characters: ['maren'] })
  playRun(context, 'club')
  sell('gold', 2500)
  splitMoney(context, { among: CREW, amount: 1802 })

  startSession(context, { number: 3, title: 'Ambush on the salt flats' })
  move('heron', 'formal')
  move('maren', 'carbine')
  move('dov', 'rifle', 'torch')
  move('pell', 'tools')
  useUp(context, { id: 'stims', quantity: 2 })
  sell('parts', 300)
  payOrEarn(context, { direction: 'pay', amount: 450, reason: 'hull repairs' })
  addDebt(context, { debt: { other: 'Madame Orsolo', amount: 1500, reason: 'the new drive coil' }, cash: false })

  startSession(context, {
    number: 4,
    title: 'Customs at Port Sorrow',
    date: today(),
    notes: 'Tamsin must reach the port unseen. Try her in the false bulkhead.',
  })
  move('heron', 'torch')
  moveThings(context, { ids: ['bricks'], to: 'galley', quantity: 2 })
  settleDeal(context, { lines: [{ id: 'builtin:strong-cologne', isEntry: true, quantity: 1, to: 'pell' }], total: 40 })
  addFromCatalogue(context, { entryId: 'builtin:lantern', to: 'pell' })
  openShop(context, 'General store', 'Sorrow Chandlery')
  createJob(context, {
    terms: { name: 'Seed for Halcyon', client: 'The Growers’ Union', destination: 'Halcyon Station', fee: 1800 },
    goods: [{ name: 'Crate of seed grain', quantity: 10, encumbrance: 3, price: 120 }],
    to: 'heron',
  })
  saveUpkeep(context, { name: 'Ration pack', kind: 'supply', amount: 1, every: 'day', each: true })
  saveUpkeep(context, { name: 'Docking and fuel', kind: 'money', amount: 150, every: 'session' })
  prepareNext(context)
  return context.store
}
