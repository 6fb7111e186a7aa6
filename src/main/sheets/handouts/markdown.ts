import type { HolderSheet } from '../holder-sheet'
import type { Packet } from '../packet'
import { factsOf, figureOfRow, loadOf, nameOfRow, penaltyOf, remarksOn, whenOf } from './summary'

/**
 * Escapes a user's words, so that they make no markup, link or mention. A chat pings on "@everyone" even after a
 * backslash.
 */
const plain = (text: string) =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>|~#&!$]|^[-+=]|(?<=^\d+)[.)]|:(?=\S)|(?<=www)\./gi, '\\$&')
    .replaceAll('@', '@\u200b')

/** It uses only lists and bold, as chats have no tables. */
export function markdownOf(packet: Packet, sheet: HolderSheet): string {
  const list = (heading: string, aside: string, lines: string[]) =>
    lines.length === 0
      ? []
      : [
          [
            `**${plain(heading.trim())}**${aside && ` (${plain(aside)})`}`,
            ...lines.map((line) => `- ${plain(line)}`),
          ].join('\n'),
        ]
  const joined = (...parts: string[]) => parts.filter(Boolean).join(' — ')
  const blocks = [
    `# ${plain(sheet.name)}`,
    plain(joined(whenOf(packet), factsOf(sheet, packet))),
    joined(`**${loadOf(sheet)}**`, plain(penaltyOf(sheet))),
    ...list(
      'Traits',
      '',
      sheet.modifiers.map(({ name, does }) => joined(name, does)),
    ),
    ...sheet.locations.flatMap(({ heading, standing, rows, extras }) =>
      list(heading, standing, [
        ...rows.map((row) => joined(nameOfRow(row), figureOfRow(row, packet), remarksOn(row))),
        ...extras.map(({ label, value }) => joined(label, value ? `Enc ${value}` : '')),
      ]),
    ),
    ...list(
      'Owned, but elsewhere',
      '',
      sheet.elsewhere.map(({ where, things }) => `${where}: ${things.join(', ')}`),
    ),
  ]
  return `${blocks.join('\n\n')}\n`
}
