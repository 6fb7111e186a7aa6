import { isSame } from '@shared/model/compact'
import { sceneOf } from '../../campaign-json/holders'
import { holdersIn } from '../../campaign-json/ids'
import { isBuiltIn } from '@shared/limits'
import type { ImportRow } from '@shared/import'
import type { Campaign } from '@shared/model'
import { newId } from '@shared/model/fields'
import { counted } from '@shared/words'
import type { ParsedImport } from '../reading/parsed'
import { everyItem } from '../../rules/tree'
import type { Reader } from '../../store/reader'
import type { Workspace } from '../../store/workspace'
import { coins } from '../../actions/purses'
import { addCampaign } from '../../campaign-json/whole-campaign'
import { leaveOutWhatIsHere } from './imported-before'

type Documents = Pick<Campaign, 'catalogue' | 'vehicleTemplates' | 'importRecords'>

/** Adds to `here` those that it lacks, under new ids where theirs mean something else, and returns them. */
function addMissing<Document extends { id: string }>(
  here: Document[],
  incoming: Document[],
  renamed = new Map<string, string>(),
): Document[] {
  const byId = new Map(here.map((document) => [document.id, document]))
  const added = incoming.filter((document) => {
    const namesake = byId.get(document.id)
    if (!namesake) return true
    if (isBuiltIn(document.id) || isSame(namesake, document)) return false
    const id = newId()
    renamed.set(document.id, id)
    document.id = id
    return true
  })
  for (const document of added) here.push(document)
  return added
}

/** Changes a campaign so that adding it overwrites none of these documents. */
function avoidCollisions(campaign: Campaign, here: Documents, read: Reader): void {
  const renamed = new Map<string, string>()
  campaign.catalogue = addMissing(here.catalogue, campaign.catalogue, renamed)
  for (const learned of campaign.learnedNames) learned.entry &&= renamed.get(learned.entry) ?? learned.entry
  campaign.learnedNames = campaign.learnedNames.filter(({ id }) => !read.find('learnedNames', id))
  campaign.sheetSources = campaign.sheetSources.filter(
    ({ id }) => !read.find('sheetSources', id) && !read.find('importRecords', id),
  )
  campaign.vehicleTemplates = addMissing(here.vehicleTemplates, campaign.vehicleTemplates)
  const lines = campaign.loadouts.flatMap(({ kits }) => kits.flatMap((kit) => kit.lines))
  for (const copy of [...everyItem(sceneOf(campaign)), ...lines]) copy.entry &&= renamed.get(copy.entry) ?? copy.entry

  const records = new Map(here.importRecords.map((record) => [record.id, record]))
  campaign.importRecords = campaign.importRecords.map(({ id, things }) => {
    const known = records.get(id)?.things ?? []
    const keys = new Set(known.map((thing) => thing.id))
    return { id, things: [...known, ...things.filter((thing) => !keys.has(thing.id))] }
  })
  here.importRecords = here.importRecords.concat(campaign.importRecords)
}

/** A second copy of an imported thing loses its key, so that importing that source again finds only the first. */
function unlinkCopies(work: Workspace, campaign: Campaign): void {
  const scene = work.loadAll()
  const taken = new Set([...scene.holders, ...everyItem(scene)].map(({ sourceKey }) => sourceKey))
  for (const thing of [...holdersIn(campaign), ...everyItem(sceneOf(campaign))])
    if (taken.has(thing.sourceKey)) thing.sourceKey = undefined
}

function rowOf(work: Workspace, campaign: Campaign, place: string, isAgain: boolean): ImportRow {
  const { name, rules, purse, characters, vehicles, stashes, catalogue } = campaign
  const parts = [
    counted(characters.length, 'character'),
    counted(vehicles.length, 'vehicle'),
    counted(stashes.length, 'stash', 'stashes'),
    counted(catalogue.length, 'catalogue entry', 'catalogue entries'),
  ]
  const notices: string[] = []
  if (isAgain) notices.push('It has been imported before. What is here already stays as it is, and so does the purse.')
  if (!isSame(rules, work.settings.rules)) notices.push('Its rules differ from this campaign’s, which stay.')
  if (purse > 0) notices.push(`Its purse of ${coins(work, purse)} is added to the party’s.`)
  const isEmpty = isAgain && holdersIn(campaign).length + catalogue.length === 0
  return { action: isEmpty ? 'unchanged' : 'add', sort: 'campaign', name, place, why: parts.join(', '), notices }
}

/** Adds campaign JSONs. Nothing that is here is replaced or doubled. */
export function addCampaigns(work: Workspace, found: ParsedImport['campaigns']): ImportRow[] {
  if (found.length === 0) return []
  const { read } = work
  const here: Documents = {
    catalogue: read.list('catalogue'),
    vehicleTemplates: read.list('vehicleTemplates'),
    importRecords: read.list('importRecords'),
  }
  return found.map(({ campaign: source, place }) => {
    const campaign = structuredClone(source)
    const isAgain = leaveOutWhatIsHere(work, campaign)
    avoidCollisions(campaign, here, read)
    unlinkCopies(work, campaign)
    const row = rowOf(work, campaign, place, isAgain)
    addCampaign(work, campaign)
    return row
  })
}
