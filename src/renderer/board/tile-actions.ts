import type { Tile } from '@shared/board'
import { act, runAction } from '../actions'
import { spellKeys } from '../keys'
import { useBoard } from '../stores/board'
import { useBasket } from '../stores/basket'
import { useCampaign } from '../stores/campaign'
import { useInspector } from '../stores/inspector'
import type { MenuEntry } from '../stores/menu'
import { useView } from '../stores/view'
import { pickJob, pickStackToHideIn } from '../trade/pickers'
import { pickPlaceToMoveTo } from './place-picker'
import { askCharges, askOwner, askSplit, pickHost, pickTag, reload } from './tile-dialogs'
import { followTiles, keepingFocus } from './tile-focus'

/** The selected tiles, with the facts about them that the actions test. */
interface Selection {
  tiles: Tile[]
  ids: string[]
  first: Tile
  /** All the tiles are items that can leave their place. */
  gear: boolean
  one: boolean
}

interface TileAction {
  label: string
  keys?: string
  apart?: boolean
  /** It is always in the menu, a link in the item's details, or a field there. By default it is in the menu if there is room. */
  place?: 'menu' | 'details' | 'field' | ((selection: Selection) => 'details' | 'field' | undefined)
  applies: (selection: Selection) => boolean
  run: (selection: Selection) => unknown
}

const all = (test: (tile: Tile) => unknown) => (selection: Selection) => selection.gear && selection.tiles.every(test)
const some = (test: (tile: Tile) => unknown) => (selection: Selection) => selection.gear && selection.tiles.some(test)
const oneItem = ({ one, first }: Selection) => one && first.kind === 'item'
const setState =
  (state: 'carried' | 'worn' | 'implanted') =>
  ({ ids }: Selection) =>
    act('setState', { ids, state }, followTiles)
const setFlag =
  (flag: 'pinned' | 'gmOnly', on: boolean) =>
  ({ ids }: Selection) =>
    act('setFlag', { ids, flag, on })

/** Where the menu has too little room, the earlier actions get it. */
export const TILE_ACTIONS: TileAction[] = [
  {
    label: 'Move to…',
    place: 'menu',
    keys: 'M',
    applies: ({ tiles }) => !tiles.some((tile) => tile.fixed),
    run: ({ tiles }) => pickPlaceToMoveTo(tiles),
  },
  {
    label: 'Wear',
    place: ({ first: { look = 'gear' } }) => (['armor', 'container', 'gear'].includes(look) ? undefined : 'details'),
    keys: 'W',
    applies: all((tile) => tile.wearable && !tile.state),
    run: setState('worn'),
  },
  {
    label: 'Take off',
    keys: 'W',
    applies: all((tile) => tile.state === 'worn'),
    run: setState('carried'),
  },
  { label: 'Implant', applies: all((tile) => tile.implantable && !tile.state), run: setState('implanted') },
  { label: 'Take out', applies: all((tile) => tile.state === 'implanted'), run: setState('carried') },
  {
    label: 'Put down',
    keys: 'D',
    applies: ({ one, first }) => one && first.kind === 'being',
    run: ({ first }) => act('putDown', { id: first.id }),
  },
  {
    label: 'Use one',
    place: ({ first }) => (first.consumable || first.quantity > 1 ? undefined : 'details'),
    keys: 'U',
    applies: (selection) =>
      oneItem(selection) && selection.first.quantity > 0 && !selection.first.container && !selection.first.charges,
    run: ({ first }) => act('useUp', { id: first.id }),
  },
  ...[true, false].map((isGun): TileAction => ({
    label: isGun ? 'Fire a shot' : 'Spend a charge',
    keys: 'U',
    applies: ({ one, first }) => one && !!first.charges && isGun === (first.look === 'weapon'),
    run: ({ first }) => act('spendCharges', { id: first.id }, (id) => followTiles([id])),
  })),
  {
    label: 'Spend several…',
    place: 'details',
    keys: 'Shift+U',
    applies: ({ one, first }) => one && (first.charges?.left ?? 0) > 1,
    run: ({ first }) => askCharges(first),
  },
  {
    label: 'Reload',
    keys: 'L',
    applies: ({ one, first: { charges } }) => one && !!charges && charges.left < charges.max,
    run: ({ first }) => reload(first.id),
  },
  {
    label: 'Repair',
    applies: ({ one, first }) => one && !!first.damage,
    run: ({ first }) => act('repair', { id: first.id }),
  },
  {
    label: 'Switch on or off',
    keys: 'T',
    applies: ({ one, first }) => one && !!first.power,
    run: ({ first }) => act('switchItem', { id: first.id }),
  },
  {
    label: 'Fit to…',
    place: ({ first }) => (first.attachesTo ? undefined : 'details'),
    keys: 'F',
    applies: ({ one, gear }) => one && gear,
    run: ({ first }) => pickHost(first),
  },
  {
    label: 'Return to owner',
    keys: 'R',
    applies: some((tile) => tile.returnable),
    run: ({ ids }) => act('returnToOwners', { ids }, followTiles),
  },
  {
    label: 'Change owner…',
    // What was dragged to another member is lent, and this is how it becomes a gift.
    place: ({ one, first }) => (first.owner && first.wearable ? undefined : one ? 'field' : 'details'),
    keys: 'O',
    applies: ({ gear }) => gear,
    run: ({ ids }) => askOwner(ids),
  },
  { label: 'Reveal to players', applies: all((tile) => tile.gmOnly), run: setFlag('gmOnly', false) },
  { label: 'Reveal what it really is', applies: some((tile) => tile.face), run: ({ ids }) => act('unmask', { ids }) },
  { label: 'Unpin', keys: 'P', applies: all((tile) => tile.pinned), run: setFlag('pinned', false) },
  {
    label: 'Split…',
    keys: 'S',
    applies: (selection) => oneItem(selection) && selection.first.quantity > 1,
    run: ({ first }) => askSplit(first),
  },
  {
    label: 'Merge stacks',
    place: ({ one }) => (one ? 'details' : undefined),
    keys: 'J',
    applies: all((tile) => !tile.container),
    run: ({ ids }) => act('mergeStacks', { ids }, followTiles),
  },
  {
    label: 'Sell…',
    keys: 'V',
    applies: all((tile) => !tile.soldBy && !tile.fixed && tile.quantity > 0),
    run: ({ tiles }) => useBasket().add({}, tiles),
  },
  {
    label: 'Drop',
    keys: 'D',
    applies: all((tile) => tile.wearable),
    run: ({ ids }) =>
      act('dropThings', { ids }, () =>
        useBoard().show(useCampaign().stashes.find(({ role }) => role === 'ground')?.id),
      ),
  },
  { label: 'Hide from players', applies: some((tile) => !tile.gmOnly), run: setFlag('gmOnly', true) },
  {
    label: 'Duplicate',
    place: 'details',
    keys: 'CmdOrCtrl+D',
    applies: ({ gear }) => gear,
    run: ({ ids }) => act('duplicateItems', { ids }),
  },
  {
    label: 'Tag…',
    place: ({ one }) => (one ? 'field' : undefined),
    keys: 'G',
    applies: ({ gear }) => gear,
    run: ({ ids }) => pickTag(ids),
  },
  {
    label: 'Hide among cargo…',
    place: 'details',
    applies: ({ gear }) => gear && useCampaign().roster.some(({ kind, prep }) => kind === 'vehicle' || prep),
    run: ({ ids, one, first }) => pickStackToHideIn(ids, one ? first.quantity : undefined),
  },
  {
    label: 'Goods of a job…',
    place: 'details',
    applies: ({ gear }) => gear && useCampaign().hasJobs,
    run: ({ ids }) => pickJob(ids),
  },
  {
    label: 'Its story',
    place: 'field',
    keys: 'H',
    applies: oneItem,
    run: ({ first }) => useInspector().open('item', first.id, 'story'),
  },
  {
    label: 'Pin against the planner',
    place: 'details',
    keys: 'P',
    applies: some((tile) => !tile.pinned),
    run: setFlag('pinned', true),
  },
  {
    label: 'Details',
    place: 'menu',
    keys: 'I',
    apart: true,
    applies: ({ one }) => one,
    run: ({ first }) => useInspector().open(first.kind === 'item' ? 'item' : 'holder', first.id),
  },
  {
    label: 'Delete',
    place: 'menu',
    keys: 'Delete',
    applies: ({ gear }) => gear,
    run: ({ ids }) => act('deleteItems', { ids }),
  },
  {
    label: 'Delete with contents',
    place: 'details',
    keys: 'Shift+Delete',
    applies: some((tile) => tile.container),
    run: ({ ids }) => act('deleteItems', { ids, withContents: true }),
  },
]

export interface OfferedAction extends MenuEntry {
  accelerator?: string
  place?: 'menu' | 'details' | 'field'
}

const MOST_IN_MENU = 8

/** Lists all that can be done with these tiles. The keys, the menu and the details all draw on this list. */
export function actionsFor(tiles: Tile[]): OfferedAction[] {
  const [first] = tiles
  if (!first || useView().readOnly) return []
  const gear = tiles.every((tile) => tile.kind === 'item' && !tile.fixed)
  const selection: Selection = { tiles, ids: tiles.map(({ id }) => id), first, gear, one: tiles.length === 1 }
  const actions = TILE_ACTIONS.filter((action) => action.applies(selection)).map(
    ({ label, keys, apart, place, run }) => ({
      label,
      apart,
      place: typeof place === 'function' ? place(selection) : place,
      accelerator: keys,
      keys: keys && spellKeys(keys),
      run: () => keepingFocus(() => runAction(() => run(selection))),
    }),
  )
  let room = MOST_IN_MENU - actions.filter(({ place }) => place === 'menu').length
  return actions.map((action) => ({ ...action, place: action.place ?? (room-- > 0 ? 'menu' : 'details') }))
}

export const menuFor = (tiles: Tile[]): OfferedAction[] => actionsFor(tiles).filter(({ place }) => place === 'menu')
