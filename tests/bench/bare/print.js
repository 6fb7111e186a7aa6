import { app, BrowserWindow } from 'electron'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'

void app.whenReady().then(async () => {
  const window = new BrowserWindow({ show: false })
  await window.loadFile(join(import.meta.dirname, '../../../out/bare/index.html'))
  writeFileSync(process.argv.at(-1), await window.webContents.printToPDF({ pageSize: 'A4', printBackground: true }))
  app.exit(0)
})
