import {
  draggable,
  dropTargetForElements,
  monitorForElements,
} from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter'
import type { Dragged } from '@main/contract'
import type { Consequence, PlaceView, Tile } from '@shared/board'
import { defineStore } from 'pinia'
import { computed, shallowReactive, shallowRef, watch, type Directive } from 'vue'
import { act } from '../actions'
import { call } from '../api'
import { shownElements } from '../kept-panes'
import { latestOnly } from '../latest-only'
import { useCampaign } from '../stores/campaign'
import { useSelection } from '../stores/selection'
import { useView } from '../stores/view'
import { moveByHand } from './move'

/** A call previews only a few targets, so that the main process stays free for the pointer between calls. */
const TARGETS_PER_CALL = 4

/** What a drag carries. `attachesTo` tells the page what an attachment could be dropped on. */
type Payload = Dragged & Pick<Tile, 'attachesTo'>

const payloadOf = new WeakMap<Element, () => Payload>()
const cleanUps = new WeakMap<Element, () => void>()

const placeOf = (target: { element: Element } | undefined) =>
  (target?.element as HTMLElement | undefined)?.dataset.place

function placesInView(): string[] {
  const visible = shownElements('[data-place]').filter((element) => {
    const { top, bottom, left } = element.getBoundingClientRect()
    return bottom > 0 && top < innerHeight && left < innerWidth
  })
  return [...new Set(visible.flatMap((element) => element.dataset.place ?? []))]
}

export type TileShape = 'row' | 'heading'

/** A tile, the place that it lies in, and how it is drawn. */
export interface DrawnTile {
  tile: Tile
  place: PlaceView
  shape: TileShape
}

const drawnTiles = new WeakMap<Element, () => DrawnTile>()

/** `v-tile="() => ({ tile, place, shape })"` tells a drop which tile an element draws. */
export const vTile: Directive<HTMLElement, () => DrawnTile> = (element, { value }) =>
  void drawnTiles.set(element, value)

/** Finds the tile under the pointer. A drop lands before that tile or, if it is on the tile's later half, after it. */
function landingAt(target: Element, x: number, y: number): { before?: string; onto?: Tile } {
  const element = document.elementsFromPoint(x, y).find((one) => drawnTiles.has(one))
  const drawn = element && drawnTiles.get(element)?.()
  if (!drawn || element.closest('[data-place]') !== target) return {}
  const { tile, place, shape } = drawn
  if (shape === 'heading') return { onto: tile }
  const { top, height } = element.getBoundingClientRect()
  const isLater = y > top + height / 2
  return { before: isLater ? place.tiles[place.tiles.indexOf(tile) + 1]?.id : tile.id, onto: tile }
}

export const useDrag = defineStore('drag', () => {
  const dragged = shallowRef<Dragged>()
  const overId = shallowRef<string>()
  const pointer = shallowRef({ x: 0, y: 0 })
  /** What a drop would do, for every target in view. */
  const consequences = shallowReactive(new Map<string, Consequence>())

  let attachesTo: Tile['attachesTo']
  /** The item or vehicle that the dragged attachment is over, and what fitting it would do. */
  const hostId = shallowRef<string>()
  const fitting = shallowRef<Consequence>()
  const fittingRequests = latestOnly()
  const previewRequests = latestOnly()
  let targetsInView: string[] = []

  function hostAt(target: Element | undefined, x: number, y: number): string | undefined {
    const to = target && placeOf({ element: target })
    if (attachesTo === 'vehicle') return useCampaign().entry(to ?? '')?.kind === 'vehicle' ? to : undefined
    const onto = attachesTo === 'item' && target ? landingAt(target, x, y).onto?.id : undefined
    return dragged.value && 'ids' in dragged.value && dragged.value.ids.includes(onto ?? '') ? undefined : onto
  }

  async function hoverHost(onto: string | undefined) {
    if (onto === hostId.value) return
    hostId.value = onto
    fitting.value = undefined
    const [what, over] = [dragged.value, overId.value]
    await fittingRequests.run(
      () => (onto && what && over ? call('previewDrop', { dragged: { ...what, onto }, targets: [over] }) : []),
      ([answer]) => (fitting.value = answer),
    )
  }

  /** Previews a drop on every target in view that has no preview yet, beginning with the one under the pointer. */
  function previewTargets() {
    const what = dragged.value
    const unknown = new Set([overId.value ?? [], targetsInView].flat().filter((id) => !consequences.has(id)))
    if (!what || unknown.size === 0) return
    void previewRequests.run(
      () => call('previewDrop', { dragged: what, targets: [...unknown].slice(0, TARGETS_PER_CALL) }),
      (answers) => {
        for (const answer of answers) consequences.set(answer.placeId, answer)
        previewTargets()
      },
    )
  }

  function hover(id: string | undefined) {
    overId.value = id
    if (id && !consequences.has(id)) previewTargets()
  }

  async function drop(what: Dragged, target: Element, x: number, y: number): Promise<unknown> {
    const to = placeOf({ element: target }) ?? ''
    const host = hostAt(target, x, y)
    if (!('ids' in what)) return act('addFromCatalogue', { ...what, to, onto: host })
    const { before, onto } = landingAt(target, x, y)
    if (onto && what.ids.includes(onto.id)) return undefined
    // Within its shop, a stack that was picked up as a purchase of one moves whole.
    const quantity = useSelection().tiles.get(what.ids[0] ?? '')?.soldBy === to ? undefined : what.quantity
    return moveByHand({ ...what, quantity, to, before, onto: host ?? onto?.id }, onto)
  }

  function endPreview() {
    fittingRequests.cancel()
    previewRequests.cancel()
    dragged.value = overId.value = hostId.value = fitting.value = undefined
    consequences.clear()
  }

  monitorForElements({
    canMonitor: ({ source }) => payloadOf.has(source.element),
    onDragStart({ source, location }) {
      endPreview()
      const { attachesTo: host, ...what } = source.data.payload as Payload
      attachesTo = host
      dragged.value = what
      overId.value = placeOf(location.current.dropTargets[0])
      targetsInView = placesInView()
      previewTargets()
    },
    onDropTargetChange: ({ location }) => hover(placeOf(location.current.dropTargets[0])),
    onDrag({ location: { current } }) {
      pointer.value = { x: current.input.clientX, y: current.input.clientY }
      void hoverHost(hostAt(current.dropTargets[0]?.element, pointer.value.x, pointer.value.y))
    },
    async onDrop({ location }) {
      const what = dragged.value
      const { dropTargets, input } = location.current
      if (!dropTargets[0] || !what) return endPreview()
      previewRequests.cancel()
      // The preview goes in the same render as the change comes, so that the board is laid out once and not twice.
      const finish = () => dragged.value === what && endPreview()
      const stopWatching = watch(() => useCampaign().revision, finish, { flush: 'sync' })
      await drop(what, dropTargets[0].element, input.clientX, input.clientY).finally(() => (stopWatching(), finish()))
    },
  })

  /** What a drop at the pointer would do. */
  const current = computed(() => fitting.value ?? consequences.get(overId.value ?? ''))

  return { dragged, overId, hostId, pointer, consequences, current }
})

/** `v-draggable="() => ({ ids })"` or `"() => ({ entryId })"` lets an element be dragged onto any place. */
export const vDraggable: Directive<HTMLElement, (() => Payload) | undefined> = {
  mounted(element, { value }) {
    if (!value) return
    payloadOf.set(element, value)
    const canDrag = () => !useView().readOnly
    cleanUps.set(
      element,
      draggable({ element, canDrag, getInitialData: () => ({ payload: payloadOf.get(element)?.() }) }),
    )
  },
  updated(element, { value }) {
    if (value) payloadOf.set(element, value)
  },
  unmounted: (element) => cleanUps.get(element)?.(),
}

const dropCleanUps = new WeakMap<Element, () => void>()

function offerAsTarget(element: HTMLElement, placeId: string | undefined): void {
  dropCleanUps.get(element)?.()
  dropCleanUps.delete(element)
  delete element.dataset.place
  if (!placeId) return
  element.dataset.place = placeId
  dropCleanUps.set(element, dropTargetForElements({ element, canDrop: ({ source }) => payloadOf.has(source.element) }))
}

/** `v-place="id"` makes an element a drop target for that holder or container. */
export const vPlace: Directive<HTMLElement, string | undefined> = {
  mounted: (element, { value }) => offerAsTarget(element, value),
  updated: (element, { value, oldValue }) => value !== oldValue && offerAsTarget(element, value),
  unmounted: (element) => offerAsTarget(element, undefined),
}
