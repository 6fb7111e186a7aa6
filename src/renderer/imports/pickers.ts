// The two searches with which the GM puts a match right.
import type { CatchUpRow } from '@shared/catch-up'
import { folded } from '@shared/words'
import { call } from '../api'
import { openPicker } from '../components/shared-dialogs'

/** What the holder has comes before the catalogue. */
export const pickEntry = ({ name, holderId }: CatchUpRow, pick: (id: string) => void): Promise<void> =>
  openPicker({
    title: `Instead of ${name}`,
    label: 'Catalogue entry',
    hint: 'If you pick an entry, the campaign remembers what the player’s word means.',
    noMatch: 'No good match.',
    search: async (text) => {
      const { owned, entries } = await call('findGear', { text })
      const theirs = owned.filter((stack) => stack.holderId === holderId)
      return [
        ...theirs.map(({ id, name, icon }) => ({ id, name, icon, detail: 'They have this' })),
        ...entries.map(({ id, name, icon, facts }) => ({ id, name, icon, detail: facts.join(' · ') })),
      ].map(({ id, ...looks }) => ({ key: id, ...looks, run: () => pick(id) }))
    },
  })

export const pickOption = (
  { title, options }: Required<CatchUpRow>['pick'],
  pick: (id: string) => void,
): Promise<void> =>
  openPicker({
    title,
    label: 'Search the list',
    search: (text) =>
      options
        .filter(({ label }) => folded(label).includes(folded(text.trim())))
        .map(({ id, label, figure }) => ({ key: id, name: label, detail: figure, run: () => pick(id) })),
  })
