import { sampleBeginning } from '../content/sample'
import { campaignFrom } from '../formats/campaign-json'
import type { Store } from '../store/store'
import { advanceRun, rollRun, startRun } from './checkpoints'
import type { Context } from './define'
import { addFromCatalogue } from './adding'
import { setState } from './gear'
import { saveLoadout } from './loadouts'
import { buy, payOrEarn, sell, splitMoney, useUp } from './money'
import { moveThings } from './moving'
import { startSession } from './sessions'
import { storeOf, today } from '../formats/whole-campaign'

const CREW = ['maren', 'dov', 'pell', 'suyin']

function playRun(context: Context, checkpointId: string): void {
  const id = startRun(context, { id: checkpointId })
  while (!context.store.read.get('runs', id).finished) {
    rollRun(context, { id, seed: 'The Salt Road' })
    advanceRun(context, { id })
  }
}

/** The sample's past is played through the real operations, so that its timeline, log and stories are true. */
export function sampleCampaign(): Store {
  const context = { store: storeOf(campaignFrom(sampleBeginning())) }
  const move = (to: string, ...ids: string[]) => moveThings(context, { ids, to })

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
  sell(context, { id: 'gold', quantity: 1, total: 2500 })
  splitMoney(context, { among: CREW, amount: 1802 })

  startSession(context, { number: 3, title: 'Ambush on the salt flats' })
  move('heron', 'formal')
  move('maren', 'carbine')
  move('dov', 'rifle', 'torch')
  move('pell', 'tools')
  useUp(context, { id: 'stims', quantity: 2 })
  sell(context, { id: 'parts', quantity: 1, total: 300 })
  payOrEarn(context, { direction: 'pay', amount: 450, reason: 'hull repairs' })

  startSession(context, {
    number: 4,
    title: 'Customs at Port Sorrow',
    date: today(),
    notes: 'Tamsin must reach the port unseen. Try her in the false bulkhead.',
  })
  move('heron', 'torch')
  moveThings(context, { ids: ['bricks'], to: 'galley', quantity: 2 })
  buy(context, { entryId: 'builtin:strong-cologne', to: 'pell', payer: 'pell', total: 40 })
  addFromCatalogue(context, { entryId: 'builtin:lantern', to: 'pell' })
  return context.store
}
