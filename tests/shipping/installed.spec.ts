import { expect, test } from '@playwright/test'
import { execSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { textOfPdf } from './pdf'

const CAMPAIGN = resolve('tests/cases/mixed-01.json')
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))
let folder

/** With a cache of its own on Linux, so that everything is set up as for a new user. */
const shell = (command, cwd = folder) =>
  execSync(command, { cwd, encoding: 'utf8', env: { ...process.env, XDG_CACHE_HOME: join(folder, 'cache') } })

test.beforeAll(() => void (folder = mkdtempSync(join(tmpdir(), 'stowage-installed-'))))
test.afterAll(() => rmSync(folder, { recursive: true, force: true }))
test.describe.configure({ timeout: 600_000 })

const installs = {
  'from the tarball, into a project'() {
    const tarball = shell(`npm pack --silent "${resolve('.')}"`).trim()
    mkdirSync(join(folder, 'project'))
    writeFileSync(join(folder, 'project/package.json'), '{}')
    shell(`npm install ../${tarball}`, join(folder, 'project'))
    return join(folder, 'project/node_modules/.bin/stowage')
  },
  'from the last commit’s git URL, globally'() {
    shell(`npm install --global --allow-git=root --prefix global "git+${pathToFileURL('.')}"`)
    return join(folder, 'global', process.platform === 'win32' ? '' : 'bin', 'stowage')
  },
}

for (const [how, install] of Object.entries(installs)) {
  test(`installed ${how}, it reports and prints, with only results on standard output`, async () => {
    const stowage = install()
    const report = JSON.parse(shell(`"${stowage}" report "${CAMPAIGN}" --json`))
    expect(report.characters).toMatchObject(readJson('tests/cases/mixed-01.expected.json').characters)

    const pdf = join(folder, `${how}.pdf`)
    expect(shell(`"${stowage}" print "${CAMPAIGN}" -o "${pdf}"`)).toBe('')
    expect(await textOfPdf(pdf)).toContain(readJson(CAMPAIGN).characters[0].name)
  })
}
