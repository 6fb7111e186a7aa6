import { act } from '../actions'
import type { Feature } from '../features'
import { shownElements } from '../kept-panes'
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
  if (useView().screen !== 'party') return shownElements('main [type=search]')[0]?.focus()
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
