import type { Cargo } from '@main/contract'
import {
  draggable,
  dropTargetForElements,
  monitorForElements,
} from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter'
import type { Consequence } from '@shared/board'
import { defineStore } from 'pinia'
import { shallowReactive, shallowRef, type Directive } from 'vue'
import { act } from '../act'
import { call } from '../api'
import { followTiles } from '../board/tile-focus'
import { useView } from './view'

/** Few enough that the main process stays free for the pointer between calls. */
const TARGETS_PER_CALL = 4

const cargoOf = new WeakMap<Element, () => Cargo>()
const cleanUps = new WeakMap<Element, () => void>()

const placeOf = (target: { element: Element } | undefined) =>
  (target?.element as HTMLElement | undefined)?.dataset.place

function placesInView(): string[] {
  const visible = [...document.querySelectorAll<HTMLElement>('[data-place]')].filter((element) => {
    const { top, bottom } = element.getBoundingClientRect()
    return bottom > 0 && top < innerHeight
  })
  return [...new Set(visible.flatMap((element) => element.dataset.place ?? []))]
}

/** Where among a place's tiles the pointer is: before the tile under it, or after it if on its later half. */
function landingAt(target: Element, x: number, y: number): { before?: string; onto?: string } {
  const piece = document.elementsFromPoint(x, y).find((element) => element.matches('[data-piece]')) as
    HTMLElement | undefined
  if (!piece || piece === target || piece.closest('[data-place]') !== target) return {}
  const { left, top, width, height } = piece.getBoundingClientRect()
  const isLater = piece.classList.contains('listed') ? y > top + height / 2 : x > left + width / 2
  return { before: isLater ? piece.dataset.next : piece.dataset.piece, onto: piece.dataset.piece }
}

export const useDrag = defineStore('drag', () => {
  const cargo = shallowRef<Cargo>()
  const overId = shallowRef<string>()
  const pointer = shallowRef({ x: 0, y: 0 })
  /** What a drop would do, for every target in view. */
  const consequences = shallowReactive(new Map<string, Consequence>())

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
    if (!('ids' in carried)) return act('addFromCatalogue', { ...carried, to })
    const landing = landingAt(target, x, y)
    const putBack = landing.onto !== undefined && carried.ids.includes(landing.onto)
    return putBack ? undefined : act('moveThings', { ...carried, to, ...landing })
  }

  function endPreview() {
    cargo.value = overId.value = undefined
    consequences.clear()
  }

  monitorForElements({
    canMonitor: ({ source }) => cargoOf.has(source.element),
    onDragStart({ source, location }) {
      endPreview()
      cargo.value = source.data.cargo as Cargo
      overId.value = placeOf(location.current.dropTargets[0])
      void preview(cargo.value, placesInView())
    },
    onDropTargetChange: ({ location }) => hover(placeOf(location.current.dropTargets[0])),
    onDrag: ({ location }) =>
      void (pointer.value = { x: location.current.input.clientX, y: location.current.input.clientY }),
    async onDrop({ source, location }) {
      const carried = source.data.cargo as Cargo
      const { dropTargets, input } = location.current
      if (!dropTargets[0]) return endPreview()
      // The preview stays until the answer comes, so that the board is painted once and not twice.
      const landed = await drop(carried, dropTargets[0].element, input.clientX, input.clientY).finally(
        () => cargo.value === carried && endPreview(),
      )
      if ('ids' in carried) await followTiles(landed)
    },
  })

  return { cargo, overId, pointer, consequences }
})

/** `v-cargo="() => ({ ids })"` or `"() => ({ entryId })"` lets an element be dragged onto any place. */
export const vCargo: Directive<HTMLElement, (() => Cargo) | undefined> = {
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
