import { Refusal } from '@shared/refusal'
import { counted } from '@shared/words'
import { checkRowCount, skippedRow, type Findings } from '../../reading/findings'
import { readCharacter, readOwnedVehicle } from './character'
import { readDefinition } from './data-set'
import { elementsIn, readXml } from './xml'

const SECTIONS = new Map(
  Object.entries({
    gear: 'gear',
    weapon: 'weapon',
    armor: 'armor',
    vehicle: 'vehicle',
    itemattachment: 'attachment',
  } as const),
)

/** Reads any XML file of OggDude's character generator. */
export function readOggDude(text: string, file: string, findings: Findings): void {
  const root = readXml(text)
  if (root.name === 'character') return readCharacter(root, file, findings)
  if (root.name === 'charvehicle') return readOwnedVehicle(root, undefined, file, findings)
  const single = SECTIONS.get(root.name)
  if (single) return readDefinition(root, single, file, findings)

  const elements = elementsIn(root)
  if (root.name === 'itemdescriptors') {
    const why = 'These describe modifiers and are not gear. Those that affect a load are applied without them.'
    return void findings.skipped.push(skippedRow(file, 'file', counted(elements.length, 'descriptor'), why))
  }
  const tag = root.name.slice(0, -1)
  const section = SECTIONS.get(tag)
  if (!section) throw new Refusal(`It is XML about <${root.name}>, and not OggDude gear, vehicles or a character.`)
  checkRowCount(elements.length, file)
  for (const element of elements) {
    if (element.name === tag) readDefinition(element, section, file, findings)
    else findings.skipped.push(skippedRow(file, 'part', `<${element.name}>`, `It lies outside any <${tag}>.`))
  }
}
