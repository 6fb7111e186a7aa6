import { openCampaign } from './campaigns'

/** Ana and Bo pass a lobby, pick a prototype up in the lab, and pass the lobby again. Only Bo's heel would hide it. */
export const jobCampaign = (stop = {}, prototype = {}) => ({
  characters: [
    {
      id: 'ana',
      name: 'Ana',
      items: [
        { id: 'coat', name: 'Coat', state: 'worn', container: { concealment: 5 } },
        { id: 'flask', name: 'Flask', bulk: 4.5 },
      ],
    },
    {
      id: 'bo',
      name: 'Bo',
      items: [{ id: 'heel', name: 'Heel', state: 'worn', container: { concealment: 2, difficulty: 3 } }],
    },
  ],
  stashes: [
    {
      id: 'lab',
      name: 'Lab',
      party: false,
      items: [{ id: 'prototype', name: 'Prototype', tags: ['restricted'], bulk: 2, ...prototype }],
    },
  ],
  checkpoints: [
    { id: 'lobby', name: 'Lobby', bans: ['restricted'], travellers: ['ana', 'bo'], stages: [{ kind: 'patDown' }] },
  ],
  routes: [
    {
      id: 'job',
      name: 'The job',
      checkpoints: ['lobby', 'lobby'],
      stops: [{ kind: 'pickUp', after: 0, item: 'prototype', name: 'Prototype', place: 'ana', ...stop }],
    },
  ],
})

export const theJob = (stop = {}, prototype = {}) => openCampaign(jobCampaign(stop, prototype))
