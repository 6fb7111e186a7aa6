import type { Looks } from '@shared/board'
import { escapeUTF8 } from 'entities/escape'
import type { HolderSheet } from '../holder-sheet'
import type { Packet } from '../packet'
import style from './phone.css?raw'
import { factsOf, loadOf, penaltyOf, sectionsOf, whenOf, type Entry } from './summary'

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
  // Each picture and icon is in the page once, however many rows show it.
  const [pictures, icons] = [Object.keys(packet.pictures), Object.keys(packet.icons)]
  const pictureRules = pictures.map(
    (id, at) => `.p${at}{background-image:url("${encodeURI(packet.pictures[id] ?? '')}")}`,
  )
  const outlines = icons.map((name, at) => markup`<path id="i${at}" d="${packet.icons[name]}"/>`)
  const drawing = ({ icon, picture = '' }: Partial<Looks>) =>
    packet.pictures[picture]
      ? markup`<i class="p${pictures.indexOf(picture)}"></i>`
      : icon && markup`<svg viewBox="0 0 512 512" aria-hidden="true"><use href="#i${icons.indexOf(icon)}"/></svg>`
  const row = ({ name, remarks, figure, description, ...looks }: Entry) => {
    const about = description && markup`<details><summary>About it</summary><p>${description}</p></details>`
    return markup`<li>${drawing(looks)}<div><b>${name}</b>${remarks && markup`<small>${remarks}</small>`}${about}</div><span>${figure}</span></li>\n`
  }
  const sections = sectionsOf(sheet).map(
    ({ heading, aside, entries }) =>
      markup`<section><h2>${heading} <small>${aside}</small></h2><ul>\n${entries.map(row)}</ul></section>\n`,
  )
  const { used, limit, verdict } = sheet.main
  return markup`<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="generator" content="Stowage">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>${sheet.name}</title>
<style>${new Markup(style + pictureRules.join('\n'))}</style>
<svg class="outlines" aria-hidden="true"><defs>${outlines}</defs></svg>
<header>${drawing(sheet)}<div><h1>${sheet.name}</h1><small>${factsOf(sheet, packet)}</small></div></header>
<main>
<p class="load ${verdict?.tone}"><b>${loadOf(sheet)}</b>${limit !== undefined && markup`<progress aria-label="Load" max="${limit}" value="${used}"></progress>`}<small>${penaltyOf(sheet)}</small></p>
${sections}
</main>
<footer><small>${whenOf(packet)}. Icons from game-icons.net, CC BY 3.0.</small></footer>
</html>
`.text
}
