import { act } from '../actions'
import type { Feature } from '../features'
import { useInspector } from '../stores/inspector'
import { useSelection } from '../stores/selection'
import { useView } from '../stores/view'
import { inspect } from './tile-keys'

function toggleInspector() {
  const [inspector, selection] = [useInspector(), useSelection()]
  const [tile] = selection.tiles.values()
  if (inspector.subject) inspector.close()
  else if (tile) inspect(tile)
  else if (selection.holderId) inspector.open('holder', selection.holderId)
}

function focusFilter() {
  if (useView().screen !== 'party') return document.querySelector<HTMLElement>('main [type=search]')?.focus()
  document.querySelector<HTMLInputElement>('[data-filter]')?.select()
}

export default {
  commands: {
    filter: focusFilter,
    inspector: toggleInspector,
    returnToOwners: () => act('returnToOwners', {}),
    tableWindow: () => act('showTableWindow', null),
  },
} satisfies Feature
