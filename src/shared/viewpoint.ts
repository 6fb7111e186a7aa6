/** The players, who see nothing of the GM's; `character` names the one whose own hidden gear may show. */
export interface Audience {
  character?: string
  /** The audience knows all that any member of the party knows. */
  crew?: true
  /** Prepared stashes and shops whose handouts the GM is printing. */
  handouts?: readonly string[]
}

/** Which campaign a query looks at. By default: the present, as the GM sees it. */
export interface Viewpoint {
  /** With a game session's id, the query sees the board at the end of that game session. */
  session?: string
  /** With a change's id, it sees the board just after that change. */
  moment?: number
  players?: Audience
  showing?: Showing
}

/** What the second screen shows in place of the board. */
export interface Showing {
  kind: 'shop' | 'run'
  id: string
}
