import { campaignSchema, type Campaign } from '@shared/model'
import { mapReferences } from '@shared/model/references'
import { holdersIn, IDENTIFIED_KINDS } from '../../campaign-json/ids'
import type { Workspace } from '../../store/workspace'

interface Named {
  id: string
  name?: string
}

/** Finds a thing among these by its id or, as a JSON need not have ids, by its name. */
function finderAmong<Thing extends Named>(here: readonly Thing[]): (thing: Named) => Thing | undefined {
  const [byId, byName] = [new Map(here.map((one) => [one.id, one])), new Map(here.map((one) => [one.name, one]))]
  return ({ id, name }) => {
    const [same, namesake] = [byId.get(id), name === undefined ? undefined : byName.get(name)]
    return same && same.name === name ? same : (namesake ?? same)
  }
}

/**
 * Takes out of a campaign JSON what an earlier import of it has brought, and says whether there was one. It is known
 * by a holder with the same id and name, or by all of its holders having namesakes.
 */
export function leaveOutWhatIsHere(work: Workspace, campaign: Campaign): boolean {
  const findHolder = finderAmong(work.loadAll().holders)
  const pairs = holdersIn(campaign).map((holder) => ({ holder, here: findHolder(holder) }))
  const namesakes = pairs.filter(({ holder, here }) => here?.name === holder.name)
  const hasOnlyNamesakes = pairs.length > 0 && namesakes.length === pairs.length
  if (!hasOnlyNamesakes && !namesakes.some(({ holder, here }) => here?.id === holder.id)) return false
  const ids = new Map<string, string>()
  const lacking = <Thing extends Named>(things: Thing[], find: (thing: Named) => Named | undefined) =>
    things.filter((thing) => {
      const here = find(thing)
      if (here) ids.set(thing.id, here.id)
      return !here
    })
  campaign.characters = lacking(campaign.characters, findHolder)
  campaign.vehicles = lacking(campaign.vehicles, findHolder)
  campaign.stashes = lacking(campaign.stashes, findHolder)
  for (const kind of ['checkpoints', ...IDENTIFIED_KINDS] as const)
    Object.assign(campaign, { [kind]: lacking<Named>(campaign[kind], finderAmong<Named>(work.read.list(kind))) })
  campaign.purse = 0
  mapReferences(campaignSchema, campaign, (id, { to }) => (to !== 'entry' && ids.get(id)) || id)
  return true
}
