import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { chromium } from '@playwright/test'
import { ClassicLevel } from 'classic-level'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { ffgItem } from '../import/samples'
import { expect, test } from '../journeys/stowage'
import { textOfPdf } from './pdf'
import { LAYOUT } from './twin'

const { STOWAGE_HARDENED: hardened, STOWAGE_PACKAGED: twin } = process.env
const CAMPAIGN = {
  characters: [
    { id: 'ana', name: 'Ana', items: [{ name: 'Pistol', tags: ['weapon'], encumbrance: 1, bulk: 3 }] },
    { id: 'bo', name: 'Bo', items: [{ name: 'Boot', state: 'worn', container: { concealment: 3, capacity: 1 } }] },
  ],
  checkpoints: [{ name: 'Dock', bans: ['weapon'], travellers: ['ana', 'bo'], stages: [{ kind: 'look', dice: 1 }] }],
}

async function fusesOf(program) {
  const { version: _version, ...wire } = await getCurrentFuseWire(program)
  const isOn = (state) => String.fromCharCode(state) === '1'
  return Object.fromEntries(Object.entries(wire).map(([fuse, state]) => [FuseV1Options[fuse] ?? fuse, isOn(state)]))
}

/** Starts a program that Playwright cannot drive, checks that its window shows `text`, and closes it. */
async function expectWindow([program, ...args], text) {
  const child = spawn(program, [...args, '--remote-debugging-port=0'], { stdio: ['ignore', 'ignore', 'pipe'] })
  const exited = once(child, 'exit')
  try {
    let said = ''
    child.stderr.on('data', (chunk) => (said += chunk))
    await expect.poll(() => said, { timeout: 60_000 }).toMatch(/ws:\S+\s/)
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(said)[0])
    const [context] = browser.contexts()
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    await expect(page.locator('body')).toContainText(text)
    await page.close()
    expect(await exited).toEqual([0, null])
  } finally {
    child.kill()
  }
}

test('the fuses are hardened, and the twin differs in one', async () => {
  const fuses = await fusesOf(hardened)
  expect(fuses).toMatchObject({
    RunAsNode: false,
    EnableNodeOptionsEnvironmentVariable: false,
    EnableNodeCliInspectArguments: false,
    GrantFileProtocolExtraPrivileges: false,
    OnlyLoadAppFromAsar: true,
    EnableEmbeddedAsarIntegrityValidation: true,
  })
  expect(await fusesOf(twin)).toEqual({ ...fuses, EnableNodeCliInspectArguments: true })
})

test('the package holds only what runs', () => {
  const paths = listPackage(join(dirname(hardened), LAYOUT.resources, 'app.asar')).map((path) =>
    path.replaceAll('\\', '/'),
  )
  const inside = (folder) => paths.filter((path) => dirname(path) === folder).map((path) => basename(path))
  expect(inside('/').sort()).toEqual(['LICENSE', 'node_modules', 'out', 'package.json'])
  expect(inside('/out').sort()).toEqual(['main', 'preload', 'renderer'])
  expect(inside('/out/main').sort()).toEqual(['chunks', 'index.js', 'package.json'])
  expect(inside('/node_modules').sort()).toEqual([
    ...['@iconify-json', 'abstract-level', 'better-sqlite3', 'classic-level', 'is-buffer', 'level-supports'],
    ...['level-transcoder', 'maybe-combine-errors', 'module-error', 'node-gyp-build'],
  ])
  expect(paths.filter((path) => /classic-level.*\.node$/.test(path))).toEqual([
    expect.stringContaining(process.platform),
  ])
  expect(inside('/node_modules/better-sqlite3/prebuilds')).toEqual([`${process.platform}-${process.arch}.node`])
  expect(paths.filter((path) => /\.(ts|vue|map|c|h|cpp|hpp)$/.test(path))).toEqual([])
})

test('the import, planner and backup workers and printing run from the archive', async ({ stowage }) => {
  const page = await stowage.startWith(CAMPAIGN)
  expect(await stowage.app.evaluate(({ app }) => app.getAppPath())).toMatch(/app\.asar$/)

  await stowage.go('Checkpoints')
  await page.getByRole('button', { name: 'Pack for me' }).click()
  await expect(stowage.dialog()).toContainText('Move Pistol to Boot (Bo).')
  await stowage.dialog().getByRole('button', { name: 'Apply the plan' }).click()
  await expect(stowage.dialog()).toBeHidden()

  writeFileSync(stowage.path('party.csv'), 'Item,Qty,Enc,Owner\nTent,1,4,Teo')
  const pack = new ClassicLevel(stowage.path('pack'), { valueEncoding: 'json' })
  await pack.put('!items!l', ffgItem('system', 'Lamp', 'gear', 1, 5))
  await pack.close()
  writeFileSync(stowage.path('old.csv'), Buffer.from('Name,Enc\nCafé set,1', 'latin1'))
  await stowage.answerOpenDialog(...['party.csv', 'pack', 'old.csv'].map(stowage.path))
  await stowage.menu('importGear')
  await stowage
    .dialog()
    .getByRole('button', { name: /^Choose files/ })
    .click()
  await expect(stowage.dialog().getByRole('status')).toContainText(/2 catalogue entries.*Windows-1252/s)
  await stowage.dialog().getByRole('button', { name: 'Import', exact: true }).click()
  await expect(stowage.dialog()).toBeHidden()

  await stowage.answerSaveDialog(stowage.path('sheets.pdf'))
  await stowage.go('Sheets')
  await page.getByRole('button', { name: 'Save as PDF…' }).click()
  await expect(page.getByRole('contentinfo').first()).toContainText('sheets.pdf')
  expect(await textOfPdf(stowage.path('sheets.pdf'))).toContain('Tent')

  await stowage.app.close()
  expect(readdirSync(stowage.path('profile/backups'), { recursive: true })).toContainEqual(
    expect.stringMatching(/\d.*\.stowage/),
  )
})

test('the hardened program opens the campaign that it is handed, as by a double click', async ({ stowage }) => {
  await stowage.startWith(CAMPAIGN)
  await stowage.app.close()
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const profile = `--user-data-dir=${stowage.path('fresh-profile')}`
  await expectWindow([hardened, stowage.path('Test.stowage'), profile, ...sandbox], 'Pistol')
})
