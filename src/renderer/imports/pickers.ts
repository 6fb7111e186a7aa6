// The two searches with which the GM puts a match right.
import type { CatchUpRow } from '@shared/catch-up'
import { folded } from '@shared/words'
import { call } from '../api'
import { openPicker } from '../components/shared-dialogs'

export const pickEntry = ({ name }: CatchUpRow, pick: (id: string) => void): Promise<void> =>
  openPicker({
    title: `Instead of ${name}`,
    label: 'Catalogue entry',
    hint: 'The campaign remembers what the player’s word means.',
    noMatch: 'No good match.',
    search: async (text) =>
      (await call('findGear', { text })).entries.map(({ id, name, icon, facts }) => ({
        ...{ key: id, name, icon, detail: facts.join(' · ') },
        run: () => pick(id),
      })),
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
