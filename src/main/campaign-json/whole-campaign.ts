import { today } from '@shared/today'
import { campaignSchema, DOCUMENT_KINDS, sessionSchema, type Campaign, type Rules } from '@shared/model'
import { parseOrRefuse } from '@shared/model/fields'
import { mapReferences } from '@shared/model/references'
import { sceneOf } from './holders'
import { IDENTIFIED_KINDS, renameTakenIds } from './ids'
import { pictureId } from '../store/pictures'
import { Store } from '../store/store'
import type { Workspace } from '../store/workspace'
import { OUTSIDE, pay } from '../actions/purses'
import { putRun } from '../store/runs'

/** A campaign that is begun here counts in whole coins. */
export const emptyCampaign = (name: string, rules: Partial<Rules> = {}): Campaign =>
  parseOrRefuse(campaignSchema, { format: 'stowage-campaign', version: 1, name, rules: { ...rules, smallestCoin: 1 } })

function addContents(work: Workspace, campaign: Campaign): void {
  // A file may hold places overfull.
  work.forced = true
  work.totals.restateAll()
  const pictures = new Map(Object.entries(campaign.pictures).map(([id, data]) => [id, pictureId(data)]))
  if (pictures.size > 0)
    mapReferences(campaignSchema, campaign, (id, { to }) => (to === 'picture' ? pictures.get(id) : id))
  for (const data of Object.values(campaign.pictures)) work.pictures.add(data)
  work.addHolders(sceneOf(campaign).holders)
  for (const kind of DOCUMENT_KINDS.filter((one) => one !== 'runs'))
    for (const document of campaign[kind]) work.put(kind, document)
  for (const run of campaign.runs) putRun(work, run)
}

/** The campaign as a store in memory, ready to be read or to be saved with `saveCopy`. */
export function storeOf(campaign: Campaign): Store {
  const sessions =
    campaign.sessions.length > 0
      ? campaign.sessions
      : [sessionSchema.parse({ id: 'first-session', number: 1, date: today() })]
  return Store.inMemory(campaign, (work) => addContents(work, { ...campaign, sessions }))
}

/**
 * Adds another campaign's contents to this one, which keeps its own name, rules and game sessions. It alters `source`.
 */
export function addCampaign(work: Workspace, source: Campaign): void {
  const session = work.read.currentSession().id
  const campaign = {
    ...source,
    sessions: [],
    ledger: [],
    runs: source.runs.map((run) => ({ ...run, session })),
    preps: source.preps.map((prep) => ({ ...prep, session: undefined })),
  }
  const kinds = ['checkpoints', ...IDENTIFIED_KINDS] as const
  const isDocument = (id: string) =>
    kinds.some((kind) => work.writes.has(`${kind} ${id}`) || work.read.rows.one(kind, id))
  renameTakenIds(campaign, (id) => work.isTaken(id) || isDocument(id))
  addContents(work, campaign)
  pay(work, OUTSIDE, undefined, campaign.purse)
}
