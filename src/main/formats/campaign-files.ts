import { campaignIn } from './campaign-holders'
import { LIMITS } from '@shared/limits'
import type { Campaign } from '@shared/model'
import { Refusal } from '@shared/refusal'
import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { readCampaignJson } from './campaign-json'
import { decodeText } from './text'
import { isStowageFile } from '../store/file'
import { withFileErrors } from '../store/file-errors'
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

/** The whole of a `.stowage` or a campaign JSON. */
export function readCampaignFile(path: string): Campaign {
  if (!isStowageFile(path)) return readCampaignJsonFile(path)
  const store = Store.peek(path)
  try {
    return store.reading(() => campaignIn(store.read))
  } finally {
    store.close()
  }
}

/** A user's words as a file name that every system takes, and that cannot leave its folder. */
export function fileNameOf(words: string): string {
  const safe = [...words.replace(/[<>:"/\\|?*\p{Cc}]+/gu, ' ').replace(/\s+/g, ' ')]
    .slice(0, 50)
    .join('')
    .replace(/^[. -]+|[. ]+$/g, '')
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(safe) ? `_${safe}` : safe || 'Campaign'
}

/** A path for a campaign of this name, which no other file has. */
export function freePathIn(folder: string, name: string): string {
  withFileErrors(folder, () => mkdirSync(folder, { recursive: true }))
  const stem = join(folder, fileNameOf(name))
  let path = `${stem}.stowage`
  for (let number = 2; existsSync(path) || existsSync(`${path}-backups`); number++) path = `${stem} ${number}.stowage`
  return path
}

/** Saves a campaign under its own name, closes it, and returns the path. */
export function saveInFolder(store: Store, folder: string): string {
  const path = freePathIn(folder, store.read.settings().name)
  store.saveCopy(path)
  store.close()
  return path
}
