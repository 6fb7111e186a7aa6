import type { RunView } from '@main/contract'

export type RunTraveller = RunView['lanes'][number]

/** This is one kind of thing that the GM may have to do now. */
export type NowOf<Kind extends RunView['now']['kind']> = Extract<RunView['now'], { kind: Kind }>
