import { parseOrRefuse } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { openAnyCampaign } from '../campaign-json/files'
import type { Packet } from '../sheets/packet'
import { pageSchema } from '../sheets/request'
import type { Store } from '../store/store'
import { runApp } from './electron'

export interface PageOptions {
  session?: string
  paper: string
}

export function pageOf({ read }: Store, options: PageOptions) {
  const session = read.list('sessions').find(({ number }) => String(number) === options.session)
  if (options.session !== undefined && !session)
    throw new Refusal(`--session: there is no game session ${options.session}.`)
  const paper = options.paper.charAt(0).toUpperCase() + options.paper.slice(1).toLowerCase()
  return parseOrRefuse(pageSchema, { session: session?.id, paper })
}

/** Puts the file's name in front of any refusal. */
export async function readFrom<Result>(file: string, read: (store: Store) => Promise<Result>): Promise<Result> {
  const store = openAnyCampaign(file)
  try {
    return await read(store)
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${file}: ${error.message}`) : error
  } finally {
    store.close()
  }
}

export function renderPdfs(packets: readonly Packet[]): Buffer[] {
  const folder = mkdtempSync(join(tmpdir(), 'stowage-print-'))
  try {
    const job = join(folder, 'packets.json')
    writeFileSync(job, JSON.stringify(packets))
    // Electron gets its own profile, so that it neither waits for an open window nor disturbs it. Its log shows only on
    // failure.
    const { status, stderr, error } = runApp([`--print-job=${job}`, `--user-data-dir=${join(folder, 'profile')}`], {
      stdio: 'pipe',
    })
    if (status !== 0) throw new Refusal(`Electron could not make the PDF.\n${error?.message ?? String(stderr)}`)
    return packets.map((_, at) => readFileSync(`${job}.${at}.pdf`))
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}
