import { writeHandouts } from '@main/files/handouts'
import { makeHandouts } from '@main/operations'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openCampaign, scratchFolder } from '../support/campaigns'

test('handouts replace earlier handouts, and never the GM’s own notes on a character', async () => {
  const handouts = await makeHandouts(openCampaign({ characters: [{ name: 'Ada' }, { name: 'Dov' }] }), {})
  const [again, notes] = [scratchFolder(), scratchFolder()]
  expect(writeHandouts(again, handouts, [])).toEqual(writeHandouts(again, handouts, []))
  writeFileSync(join(notes, 'Dov.md'), 'A spy')
  expect(() => writeHandouts(notes, handouts, [])).toThrow(/Dov\.md is not a handout/)
  expect([readdirSync(notes), readFileSync(join(notes, 'Dov.md'), 'utf8')]).toEqual([['Dov.md'], 'A spy'])
})
