import type { Looks } from '@shared/board'
import { escapeUTF8 } from 'entities/escape'
import type { GearRow, HolderSheet } from '../holder-sheet'
import type { Packet } from '../packet'
import style from './phone.css?raw'
import { factsOf, figureOfRow, loadOf, nameOfRow, penaltyOf, remarksOn, whenOf } from './summary'

class Markup {
  constructor(readonly text: string) {}
}

type Part = string | number | Markup | false | undefined | Part[]

const spelt = (part: Part): string =>
  part instanceof Markup
    ? part.text
    : Array.isArray(part)
      ? part.map(spelt).join('')
      : escapeUTF8(part === false ? '' : String(part ?? ''))

/** Escapes every value that is put into the template, unless that value was itself made by `markup`. */
const markup = (pieces: TemplateStringsArray, ...parts: Part[]) =>
  new Markup(String.raw({ raw: pieces }, ...parts.map(spelt)))

/** One page that needs nothing else, and can fetch and run nothing. */
export function htmlOf(packet: Packet, sheet: HolderSheet): string {
  const drawing = ({ icon, picture = '' }: Looks) =>
    packet.pictures[picture]
      ? markup`<img src="${packet.pictures[picture]}" alt="">`
      : markup`<svg viewBox="0 0 512 512" aria-hidden="true"><path d="${packet.icons[icon]}"/></svg>`
  const entry = (name: string, small: string, rest?: Part) =>
    markup`<div><b>${name}</b>${small && markup`<small>${small}</small>`}${rest}</div>`
  const about = ({ description }: GearRow) =>
    description && markup`<details><summary>About it</summary><p>${description}</p></details>`
  const row = (gear: GearRow) =>
    markup`<li>${drawing(gear)}${entry(nameOfRow(gear), remarksOn(gear), about(gear))}<span>${figureOfRow(gear, packet)}</span></li>\n`
  const section = (heading: string, aside: string, rows: Markup[]) =>
    rows.length > 0 && markup`<section><h2>${heading} <small>${aside}</small></h2><ul>\n${rows}</ul></section>\n`
  const { used, limit, verdict } = sheet.main
  const locations = sheet.locations.map(({ heading, standing, rows, extras }) =>
    section(heading, standing, [
      ...rows.map(row),
      ...extras.map(
        ({ label, value }) => markup`<li>${entry(label, '')}<span>${value !== 0 && `Enc ${value}`}</span></li>`,
      ),
    ]),
  )
  return markup`<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="generator" content="Stowage">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>${sheet.name}</title>
<style>${new Markup(style)}</style>
<header>${drawing(sheet)}<div><h1>${sheet.name}</h1><small>${factsOf(sheet, packet)}</small></div></header>
<main>
<p class="load ${verdict?.tone}"><b>${loadOf(sheet)}</b>${limit !== undefined && markup`<progress aria-label="Load" max="${limit}" value="${used}"></progress>`}<small>${penaltyOf(sheet)}</small></p>
${section(
  'Traits',
  '',
  sheet.modifiers.map(({ name, does }) => markup`<li>${entry(name, does)}</li>`),
)}
${locations}
${section(
  'Owned, but elsewhere',
  '',
  sheet.elsewhere.map(({ where, things }) => markup`<li>${entry(where, things.join(', '))}</li>`),
)}
</main>
<footer><small>${whenOf(packet)}. Icons from game-icons.net, CC BY 3.0.</small></footer>
</html>
`.text
}
