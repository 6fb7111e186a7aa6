import Database from 'better-sqlite3'
import { app, BrowserWindow, ipcMain } from 'electron'
import { join } from 'node:path'

void app.whenReady().then(() => {
  const window = new BrowserWindow({
    width: 1360,
    height: 820,
    webPreferences: { preload: join(import.meta.dirname, 'preload.cjs') },
  })
  void window.loadFile(join(import.meta.dirname, '../../../out/bare/index.html'))
  const db = new Database(process.argv.at(-1))
  db.exec(
    'PRAGMA synchronous = EXTRA; CREATE TABLE IF NOT EXISTS one (id INTEGER PRIMARY KEY, n); INSERT OR IGNORE INTO one VALUES (1, 0)',
  )
  const statements = {
    query: db.prepare('SELECT n FROM one'),
    commit: db.prepare('UPDATE one SET n = n + 1 RETURNING n'),
  }
  ipcMain.handle('call', (_event, request) => JSON.stringify({ value: statements[JSON.parse(request).name].all() }))
})
