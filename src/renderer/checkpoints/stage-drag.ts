import { draggable, dropTargetForElements } from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter'
import type { Directive } from 'vue'

interface Slot {
  index: number
  move: (from: number, to: number) => unknown
}

const slots = new WeakMap<Element, Slot>()
const cleanUps = new WeakMap<Element, (() => void)[]>()

/** `v-stage-drag="{ index, move }"` lets a stage's heading be dragged onto another's, to take its place. */
export const vStageDrag: Directive<HTMLElement, Slot | undefined> = {
  mounted(element, { value }) {
    if (!value) return
    slots.set(element, value)
    const indexOf = (one: Element) => slots.get(one)?.index ?? 0
    const unmark = () => delete element.dataset.landing
    cleanUps.set(element, [
      draggable({ element }),
      dropTargetForElements({
        element,
        canDrop: ({ source }) => source.element !== element && slots.has(source.element),
        onDragEnter: ({ source }) =>
          (element.dataset.landing = indexOf(source.element) < indexOf(element) ? 'after' : 'before'),
        onDragLeave: unmark,
        onDrop({ source }) {
          unmark()
          slots.get(element)?.move(indexOf(source.element), indexOf(element))
        },
      }),
    ])
  },
  updated: (element, { value }) => void (value && slots.set(element, value)),
  unmounted: (element) => cleanUps.get(element)?.forEach((cleanUp) => cleanUp()),
}
