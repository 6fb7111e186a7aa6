import { WRITE_DOWN, type ToWriteDown } from '@shared/catch-up'
import type { HolderSheet } from '../holder-sheet'
import type { Packet } from '../packet'
import { factsOf, loadOf, penaltyOf, sectionsOf, whenOf } from './summary'

/** A chat takes messages of under 2,000 characters, and each part needs room for its number. */
const LONGEST_PART = 1980

/**
 * Escapes a user's words, so that they make no markup, link or mention. A chat pings on "@everyone" even after a
 * backslash.
 */
const plain = (text: string) =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>|~#!$]|&(?=#?\w+;)|^[-+=]|(?<=^\d+)[.)]|:(?=\S)|(?<=www)\./gi, '\\$&')
    .replaceAll('@', '@\u200b')

const joined = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(' — ')

/** Breaks a line that is too long for any part, at a space where it can. */
const PIECES = new RegExp(`\\n?.{1,${LONGEST_PART - 1}}(?: |$)|\\n?.{1,${LONGEST_PART - 1}}`, 'g')

export const chatToWrite = (name: string, { lines }: ToWriteDown): string =>
  [`**${joined(plain(name), WRITE_DOWN)}**`, ...lines.map((line) => `- ${plain(line)}`)].join('\n')

/** The sheet as messages for a chat. It uses only lists and bold, as chats have no tables. */
export function chatParts(packet: Packet, sheet: HolderSheet): string[] {
  const lines = [
    `# ${plain(sheet.name)}`,
    plain(joined(whenOf(packet), factsOf(sheet, packet))),
    `\n${joined(`**${loadOf(sheet)}**`, plain(penaltyOf(sheet)))}`,
    ...sectionsOf(sheet).flatMap(({ heading, aside, entries }) => [
      `\n**${plain(heading.trim())}**${aside && ` (${plain(aside)})`}`,
      ...entries.map(({ name, figure, remarks }) => `- ${plain(joined(name, figure, remarks))}`),
    ]),
  ]
  const parts: string[] = []
  for (const line of lines.flatMap((one) => one.match(PIECES) ?? [])) {
    const last = parts.at(-1)
    if (last !== undefined && last.length + line.length < LONGEST_PART) parts[parts.length - 1] = `${last}\n${line}`
    else parts.push(line.trimStart())
  }
  return parts.length > 1 ? parts.map((part, at) => `${part}\n(${at + 1} of ${parts.length})`) : parts
}
