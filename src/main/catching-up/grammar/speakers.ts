// Splits a message into the parts that different characters say.
import type { HolderNames } from './holders'

export interface Line {
  start: number
  end: number
}

export interface Speech {
  /** It is missing where nothing says whose the lines are. */
  speaker?: string
  /** The lines follow the speaker's name. */
  isHeaded: boolean
  lines: Line[]
}

const TIME = String.raw`(?:(?:today|yesterday|[\d./-]{6,10}),? (?:at )?)?\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m)?`
const LEADING = new RegExp(String.raw`^[\s>#*_•-]*(?:\[?${TIME}\]?[\s-]*)?[*_<[@]*`, 'i')
const AFTER_NAME = new RegExp(
  String.raw`^(?<name>[^:—–>\]*_(]{1,60}?)[*_]*(?: \([^)]{1,40}\))?[*_]*(?:[\s,—–[-]+${TIME}\]?:?|\s*[:>\]]|\s+[—–-](?=\s)|\s*$)[*_]*`,
  'i',
)
/** A chat's own heading has the player's nickname, which need not be any character's name. */
const CHAT_HEADING = new RegExp(String.raw`^.{1,40} [—–-] ${TIME}\s*$`, 'i')

/** The message's lines. In "Silk: used a stim; Kettle: found a comlink", the second name begins a line of its own. */
function linesIn(text: string, names: HolderNames): { line: string; index: number }[] {
  return [...text.matchAll(/^.*$/gm)].flatMap(({ 0: line, index }) => {
    const later = [...line.matchAll(/(?<=[.;,!/|] +)[*_@]*([^.;,!/|:*]{2,40})[*_]*:/g)].filter(
      ([, name = '']) => names.character(name)?.party,
    )
    const starts = [0, ...later.map((match) => match.index)]
    return starts.map((start, at) => ({ line: line.slice(start, starts[at + 1]), index: index + start }))
  })
}

/** `holder` says whose the lines are until a name heads them. */
export function speechesIn(text: string, holder: string | undefined, names: HolderNames): Speech[] {
  const speeches: Speech[] = [{ speaker: holder, isHeaded: false, lines: [] }]
  for (const { line, index } of linesIn(text, names)) {
    const lead = LEADING.exec(line)?.[0].length ?? 0
    const heading = AFTER_NAME.exec(line.slice(lead))
    const named = heading && names.character(heading.groups?.name ?? '')
    const isBullet = /^\s*[-*•]\s/.test(line) && !heading?.[0].includes(':')
    const end = index + line.length
    // Where nobody is speaking, a line such as "Silk used a stim" says whose it is.
    const [, first = ''] = /^(\S+) \p{Ll}/u.exec(line.slice(lead)) ?? []
    const subject = names.character(first)
    if (named?.party && !isBullet) {
      const start = index + lead + (heading?.[0].length ?? 0)
      speeches.push({ speaker: named.id, isHeaded: true, lines: [{ start, end }] })
    } else if (subject?.party && !speeches.at(-1)?.speaker) {
      speeches.push(
        { speaker: subject.id, isHeaded: true, lines: [{ start: index + lead, end }] },
        { isHeaded: false, lines: [] },
      )
    } else if (!CHAT_HEADING.test(line)) speeches.at(-1)?.lines.push({ start: index, end })
    else if (speeches.at(-1)?.isHeaded) speeches.push({ isHeaded: false, lines: [] })
  }
  return speeches.filter(({ lines }) => lines.some(({ start, end }) => text.slice(start, end).trim()))
}
