import { capitalised } from '@shared/words'
import type { XmlElement } from '@rgrove/parse-xml'
import { skippedRow, type ParsedImport } from '../../reading/parsed'
import { completeItem } from '../../reading/validate'
import { templateFields } from '../../reading/models'
import { traitEntry } from '../../reading/traits'
import { numberFrom } from '../../reading/values'
import { all, lineAt, textAt } from '../../reading/xml'
import { withModifiers } from '../narrative/modifiers'
import { modifiersOf, readAttachment, readGear, type GearSection } from './gear'
import { oggDudeKey, type Section } from './keys'
import { traitFiguresOf } from './talents'
import { minorAboutLoad, type Notice } from '../../reading/notices'

export type DefinedSection = Exclude<Section, 'character'>

function identify(element: XmlElement, section: Section, file: string) {
  const key = textAt(element, 'key')
  const name = lineAt(element, 'name')
  if (!key && !name) return undefined
  const notices = name ? [] : ['It has no name, so it is called by its key.']
  return {
    name: name || key,
    found: { place: `${file}, ${key || name}`, key: oggDudeKey(section, key || name), notices },
  }
}

function gearEntry(element: XmlElement, kind: GearSection, name: string, notices: Notice[]) {
  if (!textAt(element, 'encumbrance')) notices.push(minorAboutLoad('It gives no Encumbrance, which stays unknown.'))
  const { fields, hints } = readGear(element, kind, notices)
  return completeItem(Object.assign(fields, { name }), hints, notices)
}

const pictureOf = (element: XmlElement, kind: GearSection) =>
  `EquipmentImages/${capitalised(kind)}${textAt(element, 'key').replace(/\W/g, '')}.png`

function attachmentEntry(element: XmlElement, name: string, notices: Notice[]) {
  const { fields, kind } = readAttachment(element, notices)
  const modified = withModifiers(fields, modifiersOf(element, notices), { kind, isFitted: true })
  return completeItem(Object.assign(modified, { name }), {}, notices)
}

export const vehicleFigures = (element: XmlElement, notices: Notice[]) => ({
  // Many vehicles also have an <Encumbrance> of 0, which is not what they hold.
  capacity: numberFrom(textAt(element, 'encumbrancecapacity'), 'Capacity', notices),
  silhouette: numberFrom(textAt(element, 'silhouette'), 'Silhouette', notices),
  description: lineAt(element, 'type') || undefined,
})

function readTemplate(element: XmlElement, name: string, notices: Notice[]) {
  if (!textAt(element, 'encumbrancecapacity'))
    notices.push(minorAboutLoad('It gives no capacity, which stays unknown.'))
  const price = numberFrom(textAt(element, 'price'), 'Price', notices)
  return templateFields({ name, price, ...vehicleFigures(element, notices) }, notices)
}

/** Reads one definition. It returns false for a talent or species that affects neither load nor hiding. */
export function readDefinition(
  element: XmlElement,
  section: DefinedSection,
  file: string,
  parsed: ParsedImport,
): boolean {
  const identity = identify(element, section, file)
  if (!identity) return parsed.skipped.push(skippedRow(file, 'part', '', 'It has neither a key nor a name.')) > 0
  const { name, found } = identity
  const { notices } = found
  if (section === 'vehicle') parsed.templates.push({ ...found, fields: readTemplate(element, name, notices) })
  else if (section === 'attachment') parsed.entries.push({ ...found, fields: attachmentEntry(element, name, notices) })
  else if (section !== 'talent' && section !== 'species')
    parsed.entries.push({
      ...found,
      picture: pictureOf(element, section),
      fields: gearEntry(element, section, name, notices),
    })
  else {
    const traitFigures = traitFiguresOf(element)
    const category = section === 'talent' ? 'Talents' : 'Species'
    if (traitFigures) parsed.entries.push({ ...found, fields: traitEntry(traitFigures, category, notices) })
    const kinds = all(element, 'subspecieslist', 'subspecies').map((kind) =>
      readDefinition(kind, section, file, parsed),
    )
    return traitFigures !== undefined || kinds.includes(true)
  }
  return true
}
