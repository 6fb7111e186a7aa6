import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { test } from 'vitest'
import { appCommand } from '../../build/electron.js'
import { scratchFolder } from '../support/campaigns'
import { command } from '../support/imported'
import { buildFloor } from './floor'
import { inTurns, ms, show, timed } from './measure'

/** Electron alone, with a new profile as the command has. The start of the command's own Node is not allowed for. */
function printEmptyPage() {
  const folder = scratchFolder()
  const [electron, ...flags] = appCommand({ watched: false }).filter((word) => word !== process.cwd())
  const args = ['tests/bench/bare/print.js', ...flags, `--user-data-dir=${folder}`, join(folder, 'empty.pdf')]
  execFileSync(electron, args, { stdio: 'ignore' })
}

test('the real party’s sheets from the command line', async () => {
  await buildFloor()
  const folder = scratchFolder()
  const path = join(folder, 'party.stowage')
  command('import', 'tests/cases/real-party.json', '--into', path)
  const [empty, sheets] = await inTurns(
    () => timed(1, printEmptyPage),
    () => timed(1, () => command('print', path, '-o', join(folder, 'sheets.pdf'))),
  )
  show('The real party’s PDF against an empty page', sheets / empty, 2, '×', `${ms(sheets)} against ${ms(empty)}`)
})
