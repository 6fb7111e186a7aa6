import type { Tone } from '@shared/board'

/** The words at the right of an option. */
export interface OptionDetail {
  detail?: string
  tone?: Tone
}

export interface PickOption extends OptionDetail {
  key: string
  name: string
  /** The heading that the option stands under. */
  group?: string
  icon?: string
  badge?: string
  /** Quiet words after the name. */
  note?: string
  /** Runs as an action, and the dialog closes afterwards unless it returns false. `close` closes the dialog sooner. */
  run: (picked: { close: () => void; event: KeyboardEvent | MouseEvent }) => unknown
}

export interface Picker {
  title: string
  /** The name of the search field. */
  label: string
  placeholder?: string
  hint?: string
  /** What to say when a search finds nothing. */
  noMatch?: string
  width?: number
  /** Adds a field that asks how many. */
  quantity?: { initial?: number; most?: number }
  search: (text: string, quantity?: number) => PickOption[] | Promise<PickOption[]>
  /** Fetches a detail for each option, in order, where the list should not wait for the details. */
  details?: (options: PickOption[], quantity?: number) => Promise<OptionDetail[]>
}

export interface QuantityQuestion {
  title: string
  label: string
  submitLabel: string
  initial: number
  most: number
  submit: (quantity: number) => unknown
}

export interface Confirmation<Choice> {
  title: string
  /** The label of the choice. */
  label: string
  submitLabel?: string
  options: readonly (readonly [Choice, string])[]
  initial: Choice
  hint?: (choice: Choice) => string | undefined
  /** Adds a text field with this label. */
  noteLabel?: string
  submit: (choice: Choice, note: string) => unknown
}
