import type { Game } from '@shared/game'
import type { ImportRow } from '@shared/import'

/** What the GM is told of a row. A plain sentence is something that they should check. */
export type Notice =
  | string
  | {
      text: string
      /** There is nothing for the GM to do about it. */
      isMinor?: true
      /** It means nothing in a game without Encumbrance. */
      isAboutLoad: true
    }

export const aboutLoad = (text: string): Notice => ({ text, isAboutLoad: true })

export const minorAboutLoad = (text: string): Notice => ({ text, isAboutLoad: true, isMinor: true })

export const prefixed = (name: string, notice: Notice): Notice =>
  typeof notice === 'string' ? `${name}: ${notice}` : { ...notice, text: `${name}: ${notice.text}` }

const textOf = (notice: Notice) => (typeof notice === 'string' ? notice : notice.text)

const inPlay = (notices: readonly Notice[], { measure }: Game) =>
  notices.filter((notice) => typeof notice === 'string' || measure === 'encumbrance')

export const pressingNotices = (notices: readonly Notice[], game: Game): string[] =>
  inPlay(notices, game).flatMap((notice) => (typeof notice !== 'string' && notice.isMinor ? [] : textOf(notice)))

/** A row's notices, without those about rules that the campaign does not use. */
export const noticesFor = (notices: readonly Notice[], game: Game): Pick<ImportRow, 'notices' | 'needsCheck'> => ({
  notices: inPlay(notices, game).map(textOf),
  needsCheck: pressingNotices(notices, game).length > 0,
})
