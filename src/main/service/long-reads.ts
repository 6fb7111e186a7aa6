// The jobs that read much of a campaign. They need only a store, so that the reading worker can run them on the mirror.
import type { Viewpoint } from '@shared/viewpoint'
import { campaignIn } from '../campaign-json/holders'
import { writeCampaignJson } from '../campaign-json/text'
import { catalogueOf } from '../catalogue/search'
import { writeWhole } from '../files/write-whole'
import { catalogueTable, inventoryTable, toCsv, toXlsx } from '../importing/formats/spreadsheet/export'
import * as operations from '../operations'
import type { Operation } from '../operations/define'
import type { Store } from '../store/store'
import { loadTable } from '../views/timeline/table'

interface Export {
  path: string
  beforeDraft?: boolean
}

export const LONG_READS = {
  operation(store: Store, { name, viewpoint, input }: { name: string; viewpoint?: Viewpoint; input: unknown }) {
    const operation = Reflect.get(operations, name) as Operation<unknown>
    return operation({ store, viewpoint }, input)
  },

  writeJson(store: Store, { path, beforeDraft }: Export) {
    writeWhole(path, writeCampaignJson(store.reading(() => campaignIn(store.boardToExport(beforeDraft)))))
  },

  writeLoads(store: Store, { path }: Export) {
    writeWhole(path, toCsv(store.reading(() => loadTable(store))))
  },

  async writeSpreadsheet(store: Store, request: Export & { what: 'catalogue' | 'inventory'; isCsv: boolean }) {
    const isCatalogue = request.what === 'catalogue'
    const table = store.reading(() => {
      const read = store.boardToExport(request.beforeDraft)
      return isCatalogue ? catalogueTable(catalogueOf(read)) : inventoryTable(read.wholeScene())
    })
    writeWhole(
      request.path,
      request.isCsv ? toCsv(table) : await toXlsx(table, isCatalogue ? 'Catalogue' : 'Inventory'),
    )
  },
}

export type LongRead = keyof typeof LONG_READS
export type LongReadInput<Kind extends LongRead> = Parameters<(typeof LONG_READS)[Kind]>[1]
