import { campaignIn } from '@main/campaign-json/holders'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { readSources } from '@main/importing/reading/sources'
import { runImport } from '@main/importing/apply'
import { encumbranceEach } from '@main/rules/effects'
import { reportOf } from '@main/rules/report'
import { allItems, contentsOf } from '@main/rules/tree'
import { holdersOf } from '../support/party'
import { openCampaign, scratchFolder } from '../support/campaigns'

/** Writes files into a folder that lasts as long as the test. */
export function folderOf(files = {}) {
  const folder = scratchFolder()
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

export function read(files, sources = {}) {
  const folder = folderOf(files)
  return readSources({ paths: Object.keys(files).map((name) => join(folder, name)), ...sources })
}

/** A campaign on a real file, and ways to import into it and to look at it. */
export function campaignFile(fields = {}) {
  const { store, path } = openCampaign(fields)
  /** Without the hiding place that every new character gets. */
  const holders = () =>
    holdersOf(campaignIn(store.read)).map((holder) =>
      'items' in holder ? { ...holder, items: holder.items.filter((item) => !item.container?.fixed) } : holder,
    )
  const items = () => holders().flatMap((holder) => allItems(contentsOf(holder)))
  return {
    store,
    path,
    items,
    bring: async (files, sources = {}, options = {}) =>
      runImport(store, await read(files, sources), 'files', options).rows,
    /** Returns the cards, and not the rows of the preview. */
    catchUp: async (files, answers = {}, sources = {}) =>
      runImport(store, await read(files, sources), 'files', { answers }).cards,
    edit: (act) =>
      store.change((work) => (work.totals.restateAll(), act(work), { label: 'Edit', sentence: 'Edited.' })),
    /** Of one unit of an item, with its attachments. */
    weighs: (name) => encumbranceEach(items().find((item) => item.name === name)),
    /** The rules' figures for a character or vehicle, with every effect in play. */
    figures(name) {
      const scene = store.read.wholeScene()
      const { id } = scene.holders.find((holder) => holder.name === name)
      const report = reportOf(scene, [])
      return report.characters[id] ?? report.vehicles[id]
    },
    holder: (name) => holders().find((holder) => holder.name === name),
    item: (name) => items().find((item) => item.name === name),
    entry: (name) => store.read.list('catalogue').find((entry) => entry.name === name),
  }
}

export const noticesIn = (rows) => rows.flatMap((row) => row.notices).join('\n')

export const actions = (rows) => Object.fromEntries(rows.map((row) => [row.name, row.action]))
