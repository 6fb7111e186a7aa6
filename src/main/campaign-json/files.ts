import { campaignIn } from './holders'
import { LIMITS } from '@shared/limits'
import type { Campaign } from '@shared/model'
import { Refusal } from '@shared/refusal'
import { readFileSync, statSync } from 'node:fs'
import { readCampaignJson } from './text'
import { decodeText } from '../files/text'
import { isStowageFile } from '../files/kinds'
import { withFileErrors } from '../files/errors'
import { freePathIn } from '../files/names'
import { Store } from '../store/store'
import { storeOf } from './whole-campaign'

export function readCampaignJsonFile(path: string): Campaign {
  const bytes = withFileErrors(path, () => {
    if (statSync(path).size <= LIMITS.campaignJsonBytes) return readFileSync(path)
    throw new Refusal(`${path}: a campaign JSON may be at most ${LIMITS.campaignJsonBytes / 2 ** 20} MB.`)
  })
  try {
    return readCampaignJson(decodeText(bytes))
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${path}: ${error.message}`, { cause: error }) : error
  }
}

/** A `.stowage`, or a campaign JSON loaded into memory. Close it after use. */
export const openAnyCampaign = (path: string): Store =>
  isStowageFile(path) ? Store.peek(path) : storeOf(readCampaignJsonFile(path))

/** The whole of a `.stowage` or a campaign JSON. `leavesDraftOut` is asked if a draft with changes is open. */
export function readCampaignFile(path: string, leavesDraftOut?: () => boolean | undefined): Campaign {
  if (!isStowageFile(path)) return readCampaignJsonFile(path)
  const store = Store.peek(path)
  try {
    return store.reading(() => campaignIn(store.boardToExport(!!store.history.status().draft && leavesDraftOut?.())))
  } finally {
    store.close()
  }
}

/** Saves a campaign under its own name, closes it, and returns the path. */
export function saveInFolder(store: Store, folder: string): string {
  const path = freePathIn(folder, store.read.settings().name)
  store.saveCopy(path)
  store.close()
  return path
}
