import * as api from '@main/operations'
import { allItems } from '@main/rules/tree'
import { openCampaign } from './campaigns'

export const pistol = {
  id: 'pistol',
  name: 'Pistol',
  tags: ['weapon'],
  encumbrance: 1,
  bulk: 3,
  weapon: { class: 'J' },
}

export function atTheGate(fields = {}) {
  const coat = { id: 'coat', name: 'Coat', state: 'worn', container: { concealment: 3 }, contents: [pistol] }
  const stages = [{ kind: 'look' }, { kind: 'detector', sensor: 'weapon' }, { kind: 'patDown', when: 'flagged' }]
  return openCampaign({
    characters: [
      { id: 'ana', name: 'Ana', items: [coat, { id: 'chip', name: 'Chip', bulk: 1, quantity: 3 }] },
      { id: 'bo', name: 'Bo' },
    ],
    checkpoints: [{ id: 'gate', name: 'Gate', bans: ['weapon'], travellers: ['ana', 'bo'], stages }],
    ...fields,
  })
}

export const gearOf = ({ store }, id) => allItems(store.read.scene([id]).holders[0].items)

export function begin(context = atTheGate()) {
  const id = api.startRun(context, { id: 'gate' })
  const view = () => api.runDetails(context, { id })
  const type = (rolled) => api.typeRoll(context, { id, travellerId: 'ana', check: 0, ...rolled })
  const next = (travellerId?: string) => api.advanceRun(context, { id, travellerId })
  const turns = (index = 0) => view().travellers[index].cells.flatMap(({ turn }) => turn ?? [])
  return { context, id, view, type, next, turns, turn: (index = 0) => turns(index).at(-1) }
}
