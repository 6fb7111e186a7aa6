import type { Cargo } from '@main/contract'
import {
  draggable,
  dropTargetForElements,
  monitorForElements,
} from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter'
import type { Consequence, Tile } from '@shared/board'
import { defineStore } from 'pinia'
import { computed, shallowReactive, shallowRef, type Directive } from 'vue'
import { act } from '../act'
import { call } from '../api'
import { moveByHand } from '../board/move'
import { followTiles } from '../board/tile-focus'
import { useCampaign } from './campaign'
import { useSelection } from './selection'
import { useView } from './view'

/** Few enough that the main process stays free for the pointer between calls. */
const TARGETS_PER_CALL = 4

/** What is picked up. Of an attachment, the page needs to know what it could be dropped on. */
type Lifted = Cargo & Pick<Tile, 'attachesTo'>

const cargoOf = new WeakMap<Element, () => Lifted>()
const cleanUps = new WeakMap<Element, () => void>()

const placeOf = (target: { element: Element } | undefined) =>
  (target?.element as HTMLElement | undefined)?.dataset.place

function placesInView(): string[] {
  const visible = [...document.querySelectorAll<HTMLElement>('[data-place]')].filter((element) => {
    const { top, bottom, left } = element.getBoundingClientRect()
    return bottom > 0 && top < innerHeight && left < innerWidth
  })
  return [...new Set(visible.flatMap((element) => element.dataset.place ?? []))]
}

/** Where among a place's tiles the pointer is: before the tile under it, or after it if on its later half. */
function landingAt(target: Element, x: number, y: number): { before?: string; onto?: string } {
  const piece = document.elementsFromPoint(x, y).find((element) => element.matches('[data-piece]')) as
    HTMLElement | undefined
  if (!piece || piece.closest('[data-place]') !== target) return {}
  if (piece.classList.contains('heading')) return { onto: piece.dataset.piece }
  const { left, top, width, height } = piece.getBoundingClientRect()
  const isLater = piece.classList.contains('half') ? x > left + width / 2 : y > top + height / 2
  return { before: isLater ? piece.dataset.next : piece.dataset.piece, onto: piece.dataset.piece }
}

export const useDrag = defineStore('drag', () => {
  const cargo = shallowRef<Cargo>()
  const overId = shallowRef<string>()
  const pointer = shallowRef({ x: 0, y: 0 })
  /** What a drop would do, for every target in view. */
  const consequences = shallowReactive(new Map<string, Consequence>())

  let attachesTo: Tile['attachesTo']
  /** The item or vehicle that the attachment in hand is over, and what fitting it would do. */
  const hostId = shallowRef<string>()
  const fitting = shallowRef<Consequence>()

  function hostAt(target: Element | undefined, x: number, y: number): string | undefined {
    const to = target && placeOf({ element: target })
    if (attachesTo === 'vehicle') return useCampaign().entry(to ?? '')?.kind === 'vehicle' ? to : undefined
    const onto = attachesTo === 'item' && target ? landingAt(target, x, y).onto : undefined
    return cargo.value && 'ids' in cargo.value && cargo.value.ids.includes(onto ?? '') ? undefined : onto
  }

  async function hoverHost(onto: string | undefined) {
    if (onto === hostId.value) return
    hostId.value = onto
    fitting.value = undefined
    if (!onto || !cargo.value || !overId.value) return
    const [answer] = await call('previewDrop', { cargo: { ...cargo.value, onto }, targets: [overId.value] })
    if (hostId.value === onto) fitting.value = answer
  }

  async function preview(carried: Cargo, ids: string[]) {
    for (let start = 0; start < ids.length && cargo.value === carried; start += TARGETS_PER_CALL) {
      const targets = ids.slice(start, start + TARGETS_PER_CALL)
      const answers = await call('previewDrop', { cargo: carried, targets })
      if (cargo.value === carried) for (const answer of answers) consequences.set(answer.placeId, answer)
    }
  }

  function hover(id: string | undefined) {
    overId.value = id
    if (id && cargo.value && !consequences.has(id)) void preview(cargo.value, [id])
  }

  async function drop(carried: Cargo, target: Element, x: number, y: number): Promise<string[] | undefined> {
    const to = placeOf({ element: target }) ?? ''
    const host = hostAt(target, x, y)
    if (!('ids' in carried)) return act('addFromCatalogue', { ...carried, to, onto: host })
    const { before, onto } = landingAt(target, x, y)
    if (onto !== undefined && carried.ids.includes(onto)) return undefined
    // Within its shop, a stack that was lifted as a purchase of one moves whole.
    const quantity = useSelection().tiles.get(carried.ids[0] ?? '')?.soldBy === to ? undefined : carried.quantity
    return moveByHand({ ...carried, quantity, to, before, onto: host ?? onto })
  }

  function endPreview() {
    cargo.value = overId.value = hostId.value = fitting.value = undefined
    consequences.clear()
  }

  monitorForElements({
    canMonitor: ({ source }) => cargoOf.has(source.element),
    onDragStart({ source, location }) {
      endPreview()
      const { attachesTo: host, ...lifted } = source.data.cargo as Lifted
      attachesTo = host
      cargo.value = lifted
      overId.value = placeOf(location.current.dropTargets[0])
      void preview(cargo.value, placesInView())
    },
    onDropTargetChange: ({ location }) => hover(placeOf(location.current.dropTargets[0])),
    onDrag({ location: { current } }) {
      pointer.value = { x: current.input.clientX, y: current.input.clientY }
      void hoverHost(hostAt(current.dropTargets[0]?.element, pointer.value.x, pointer.value.y))
    },
    async onDrop({ location }) {
      const carried = cargo.value
      const { dropTargets, input } = location.current
      if (!dropTargets[0] || !carried) return endPreview()
      // The preview stays until the answer comes, so that the board is painted once and not twice.
      const landed = await drop(carried, dropTargets[0].element, input.clientX, input.clientY).finally(
        () => cargo.value === carried && endPreview(),
      )
      if ('ids' in carried) await followTiles(landed)
    },
  })

  /** What a drop here and now would do. */
  const current = computed(() => fitting.value ?? consequences.get(overId.value ?? ''))

  return { cargo, overId, hostId, pointer, consequences, current }
})

/** `v-cargo="() => ({ ids })"` or `"() => ({ entryId })"` lets an element be dragged onto any place. */
export const vCargo: Directive<HTMLElement, (() => Lifted) | undefined> = {
  mounted(element, { value }) {
    if (!value) return
    cargoOf.set(element, value)
    const canDrag = () => !useView().readOnly
    cleanUps.set(element, draggable({ element, canDrag, getInitialData: () => ({ cargo: cargoOf.get(element)?.() }) }))
  },
  updated(element, { value }) {
    if (value) cargoOf.set(element, value)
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
  dropCleanUps.set(element, dropTargetForElements({ element, canDrop: ({ source }) => cargoOf.has(source.element) }))
}

/** `v-place="id"` makes an element a drop target for that holder or container. */
export const vPlace: Directive<HTMLElement, string | undefined> = {
  mounted: (element, { value }) => offerAsTarget(element, value),
  updated: (element, { value, oldValue }) => value !== oldValue && offerAsTarget(element, value),
  unmounted: (element) => offerAsTarget(element, undefined),
}
