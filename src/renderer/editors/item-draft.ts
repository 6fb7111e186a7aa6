import type { Input } from '../api'

/** An item's fields while they are being typed: the main process fills in the defaults and checks the rest. */
export type ItemDraft = Input<'addItem'>['item'] & { tags: string[]; estimated: string[] }
