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

/** Starts a run, and gives short ways to play it and to read it as the GM does. */
export const begin = (context = atTheGate(), subjectId = 'gate') =>
  playing(context, api.startRun(context, { id: subjectId }))

export function playing(context, id) {
  const view = () => api.runDetails(context, { id })
  const act = (name, input = {}) => api[name](context, { id, ...input })
  const lane = (travellerId = 'ana') => view().lanes.find((one) => one.id === travellerId)
  return {
    ...{ context, id, view, act, lane },
    /** Enters what the table's dice show, roll after roll. */
    type: (...values) => values.forEach((value) => act('typeRoll', { value })),
    now: () => view().now,
    marks: (travellerId = 'ana') => lane(travellerId).marks.map(({ text }) => text),
    beats: () => view().beats.map(({ headline }) => headline),
    summary: () => api.runSummaries(context, { ids: [id] })[0].summary,
  }
}

/** Ana and Bo each have a pistol in a coat and 100 credits, and Cy is not in the queue. */
export function armedQueue(fields = {}) {
  const armed = (id, name) => ({
    ...{ id, name, purse: 100 },
    items: [
      {
        id: `${id}-coat`,
        name: 'Coat',
        state: 'worn',
        container: { concealment: 3 },
        contents: [{ ...pistol, id: `${id}-pistol` }],
      },
    ],
  })
  return atTheGate({ characters: [armed('ana', 'Ana'), armed('bo', 'Bo'), { id: 'cy', name: 'Cy' }], ...fields })
}

export const gateWith = (stages, fields = {}) => ({
  checkpoints: [{ id: 'gate', name: 'Gate', bans: ['weapon'], travellers: ['ana', 'bo'], stages, ...fields }],
})
