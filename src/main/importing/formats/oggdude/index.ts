import type { XmlElement } from '@rgrove/parse-xml'
import { counted } from '@shared/words'
import { checkRowCount, skippedRow, type ParsedImport } from '../../reading/parsed'
import { all, elementsIn, lineAt, textAt } from '../../reading/xml'
import { readCharacter } from './character'
import { noteModifierNames } from './modifier-names'
import { readOwnedVehicle } from './owned'
import { readDefinition, type DefinedSection } from './data-set'

const SECTIONS = new Map<string, DefinedSection>([
  ...(['gear', 'weapon', 'armor', 'vehicle', 'talent', 'species'] as const).map((tag) => [tag, tag] as const),
  ['itemattachment', 'attachment'],
])

/** The rest of a data set, which has nothing to carry or hide. */
const OTHER_DATA =
  /^(itemdescriptors|career|specialization|skills|characteristics|force(power|abilities)|sigability(nodes)?|obligations|duties|(specific)?motivations|moralities|hooks|classes|attitudes|vehactions)$/

const hasKey = (element: XmlElement) => textAt(element, 'key') !== ''

/** Many tools have a <character>, and only OggDude has these inside it. */
const MARKS = [
  ['characteristics', 'charcharacteristic'],
  ['description', 'charname'],
  ['weapons', 'charweapon'],
  ['armor', 'chararmor'],
  ['gear', 'chargear'],
] as const
const isPerson = (element: XmlElement) =>
  /^(character|adversary)$/.test(element.name) && MARKS.some(([list, tag]) => all(element, list, tag).length > 0)

const isDefinition = (element: XmlElement) =>
  SECTIONS.has(element.name) &&
  (hasKey(element) || ['encumbrance', 'encumbrancecapacity'].some((tag) => textAt(element, tag)))

export function isOggDude(root: XmlElement): boolean {
  const elements = elementsIn(root)
  if (root.name === 'charvehicle' || isPerson(root) || isDefinition(root)) return true
  if (OTHER_DATA.test(root.name)) return hasKey(root) || elements.some(hasKey)
  if (root.name === 'adversaries') return elements.some(isPerson)
  return SECTIONS.has(root.name.slice(0, -1)) && (elements.length === 0 || elements.some(isDefinition))
}

/** Reads any XML file of OggDude's character generator. */
export function readOggDude(root: XmlElement, file: string, parsed: ParsedImport): void {
  const skip = (name: string, why: string) => void parsed.skipped.push(skippedRow(file, 'part', name, why))
  if (root.name === 'charvehicle') return readOwnedVehicle(root, { file, parsed })
  noteModifierNames(root, parsed)
  if (OTHER_DATA.test(root.name)) return skip(`<${root.name}>`, 'This part of a data set has no gear.')
  const isSingle = SECTIONS.has(root.name) || isPerson(root)
  const tag = isSingle ? root.name : root.name.replace(/ies$/, 'y').replace(/s$/, '')
  const section = SECTIONS.get(tag)
  const elements = isSingle ? [root] : elementsIn(root)
  checkRowCount(elements.length, file)
  const idle = elements.filter((element) => {
    if (element.name !== tag) return skip(`<${element.name}>`, `It lies outside any <${tag}>.`)
    return section
      ? !readDefinition(element, section, file, parsed)
      : readCharacter(element, file, parsed, { isModel: elements.length > 1 || undefined })
  })
  if (idle.length > 0)
    skip(isSingle ? lineAt(root, 'name') : counted(idle.length, tag), 'No bearing on load or hiding.')
}
