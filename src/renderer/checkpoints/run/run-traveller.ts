import type { RunView } from '@main/contract'

export type RunTraveller = RunView['travellers'][number]
