import vue from '@vitejs/plugin-vue'
import { join, resolve } from 'node:path'
import { build } from 'vite'
import { launchApp } from '../support/electron'
import { callTimes } from './measure'

let built

export const buildFloor = () =>
  (built ??= build({
    root: 'tests/bench/bare',
    base: './',
    configFile: false,
    logLevel: 'error',
    mode: 'production',
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [vue()],
    build: { outDir: resolve('out/bare'), emptyOutDir: true },
  }))

/** The floor that targets are ratios of: an empty window of the same stack, with SQLite open. */
export async function launchFloor(folder) {
  await buildFloor()
  return launchApp(folder, [join(folder, 'floor.db')], 'tests/bench/bare/main.js')
}

/** A bare IPC call with a query, and one with a durable one-row commit, in milliseconds. */
export async function floorCalls(folder) {
  const { app, page } = await launchFloor(folder)
  await page.getByText('Ready').waitFor()
  const [query, commit] = await callTimes(page, [{ name: 'query' }, { name: 'commit' }], 600)
  await app.close()
  return { query, commit }
}
