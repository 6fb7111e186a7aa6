import { useEventListener } from '@vueuse/core'

/** The slowest double click that a system can be set to. A click that comes later is a new gesture. */
const LONGEST_DOUBLE_CLICK_MS = 1000

const CONTROLS = 'button, label, summary, [role=button], [role=row], [role=option], [role=menuitem]'

/**
 * Makes a double click, or a held Enter, act once. By the second click the first has often shifted the rows or closed
 * a dialog, so that it would land on a control that the GM never chose.
 *
 * A control that is meant to be pressed again and again, such as Undo, has the attribute `data-repeats`. If what the
 * control does can change between two presses, the attribute's value says what it does now.
 */
export function guardAgainstDoubleClicks(): void {
  let first: { control: Element; repeats: string | null; at: number } | undefined
  let verdict: 'acts' | 'same control' | 'other control' = 'acts'

  function drop(event: Event) {
    event.preventDefault()
    event.stopImmediatePropagation()
  }

  function onMouseDown(event: MouseEvent) {
    const target = event.target as Element
    const control = target.closest(CONTROLS) ?? target
    const repeats = control.getAttribute('data-repeats')
    const earlier =
      event.detail > 1 && first && event.timeStamp - first.at < LONGEST_DOUBLE_CLICK_MS ? first : undefined
    if (!earlier || (control === earlier.control && repeats !== null && repeats === earlier.repeats)) {
      first = { control, repeats, at: event.timeStamp }
      verdict = 'acts'
      return
    }
    verdict = earlier.control.contains(target) ? 'same control' : 'other control'
    // The focus stays where the first click put it. Anything but a button may still select a word or start a drag.
    if (verdict === 'other control' || control.matches('button')) drop(event)
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.repeat && event.key === 'Enter' && !(event.target as Element).matches('textarea, [data-repeats]'))
      drop(event)
  }

  const capture = { capture: true }
  useEventListener('mousedown', onMouseDown, capture)
  // A click that the keyboard or a script makes has a `detail` of 0.
  useEventListener('click', (event) => event.detail > 0 && verdict !== 'acts' && drop(event), capture)
  useEventListener('dblclick', (event) => verdict === 'other control' && drop(event), capture)
  useEventListener('keydown', onKeyDown, capture)
}
