import type { Dragged, RosterEntry } from '@main/contract'
import type { Tile } from '@shared/board'
import { counted } from '@shared/words'
import { call } from '../api'
import type { Picker } from '../components/dialog-types'
import { openPicker } from '../components/shared-dialogs'
import { useCampaign } from '../stores/campaign'
import { useSelection } from '../stores/selection'
import { putInBasket } from './move'
import { followTiles } from './tile-focus'

const MOST_OPTIONS = 30

interface PlaceQuestion extends Pick<Picker, 'title' | 'label' | 'quantity'> {
  what: Dragged
  /** Leaves out stashes and containers, which carry nobody. */
  forBeings?: boolean
  put: (to: string, quantity: number | undefined, close: () => void) => unknown
}

async function placesFor({ what, forBeings }: PlaceQuestion) {
  const campaign = useCampaign()
  const placeOf = ({ id, name, kind, parentId }: RosterEntry) => ({
    id,
    name,
    path: kind === 'panel' ? (campaign.entry(parentId ?? '')?.name ?? '') : '',
  })
  const holders = [
    ...campaign.party,
    ...campaign.vehicles.flatMap((vehicle) => [vehicle, ...campaign.panelsOf(vehicle.id)]),
    ...(forBeings ? [] : [...campaign.stashes, ...campaign.shops]),
  ]
  const containers = forBeings ? [] : await call('containers', null)
  const moving = new Set('ids' in what ? what.ids : [])
  return [...holders.map(placeOf), ...containers, ...campaign.others.map(placeOf)].filter(({ id }) => !moving.has(id))
}

/** Lists every place that something could go, with what it would do there. This stands in for a drag. */
export function pickPlace(question: PlaceQuestion): Promise<void> {
  const { title, label, what, put } = question
  const fetching = Promise.all([placesFor(question), import('fuzzysort')])
  return openPicker({
    title,
    label,
    quantity: question.quantity,
    placeholder: 'A character, vehicle, stash or container',
    noMatch: 'No place goes by that name.',
    width: 660,
    async search(text, quantity) {
      const [places, { default: fuzzysort }] = await fetching
      const key = ({ name, path }: (typeof places)[number]) => `${name} ${path}`.trim()
      const found = text
        ? fuzzysort.go(text, places, { key, limit: MOST_OPTIONS }).map(({ obj }) => obj)
        : places.slice(0, MOST_OPTIONS)
      const isCut = !text && found.length < places.length
      return found.map(({ id, name, path }) => ({
        key: id,
        group: isCut ? `${found.length} of ${counted(places.length, 'place')}. Type to find the others.` : undefined,
        name,
        note: path,
        run: ({ close }) => put(id, quantity, close),
      }))
    },
    async details(options, quantity) {
      const previews = await call('previewDrop', {
        dragged: { ...what, quantity },
        targets: options.map(({ key }) => key),
      })
      return previews.map(({ lines, tone }) => ({ detail: lines.join('; '), tone }))
    },
  })
}

export function pickPlaceToMoveTo(things: Pick<Tile, 'id' | 'name' | 'kind' | 'quantity' | 'soldBy'>[]): Promise<void> {
  const only = things.length === 1 ? things[0] : undefined
  const ids = things.map(({ id }) => id)
  return pickPlace({
    title: `Move ${only?.name ?? counted(things.length, 'thing')} to…`,
    label: 'Where to',
    quantity: only && only.quantity > 1 ? { initial: only.soldBy ? 1 : only.quantity, most: only.quantity } : undefined,
    what: { ids },
    forBeings: things.some(({ kind }) => kind === 'being'),
    async put(to, quantity, close) {
      const tiles = ids.flatMap((id) => useSelection().tiles.get(id) ?? [])
      if (putInBasket(tiles, { ids, quantity, to })) return
      const landed = await call('moveThings', { ids, quantity, to })
      close()
      await followTiles(landed)
    },
  })
}
