import type { XmlElement } from '@rgrove/parse-xml'
import { attachmentSchema, vehicleTemplateSchema } from '@shared/model'
import { skippedRow, type Findings } from '../../reading/findings'
import { completeItem, mended } from '../../reading/mend'
import { flagFrom, numberFrom, proseFrom } from '../../reading/values'
import { effectsOf, isLoadModifier, oggDudeKey, type Section } from './keys'
import { all, lineAt, textAt } from './xml'

const templateFieldsSchema = vehicleTemplateSchema.omit({ id: true })

const modifiersOf = (element: XmlElement) => [...all(element, 'basemods', 'mod'), ...all(element, 'mod')]

function effectsIn(modifiers: XmlElement[], notices: string[]) {
  const relevant = modifiers.filter((modifier) => isLoadModifier(textAt(modifier, 'key')))
  return effectsOf(
    relevant.map((modifier) => [
      textAt(modifier, 'key'),
      numberFrom(textAt(modifier, 'count'), 'A modifier’s count', notices) || 1,
    ]),
  )
}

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

function readEntry(element: XmlElement, kind: 'gear' | 'weapon' | 'armor', name: string, notices: string[]) {
  const type = lineAt(element, 'type')
  const modifiers = modifiersOf(element)
  const categories = all(element, 'categories', 'category').map((category) => category.text)
  const encumbrance = textAt(element, 'encumbrance')
  if (!encumbrance) notices.push('It gives no Encumbrance, which stays unknown.')
  const prose = [textAt(element, 'description'), ...modifiers.map((modifier) => textAt(modifier, 'miscdesc'))]
  const draft = {
    name,
    category:
      type === 'Vehicle' ? 'Vehicle weapon' : type || { gear: 'Gear', weapon: 'Weapons', armor: 'Armour' }[kind],
    encumbrance: numberFrom(encumbrance, 'Encumbrance', notices),
    price: numberFrom(textAt(element, 'price'), 'Price', notices),
    thresholdBonus: effectsIn(modifiers, notices).thresholdBonus,
    tags: flagFrom(textAt(element, 'restricted'), 'Restricted', notices) ? ['restricted'] : [],
    notes: proseFrom(prose.join('\n')),
  }
  const isImplant = kind === 'gear' && /^c[yi]bern|^kybern/i.test(type)
  // "Explosives/Other" is where the data set puts anything odd, from nets to flame projectors.
  const words = [type.replace('Explosives/Other', ''), ...categories].join(' ')
  return completeItem(draft, { kind: isImplant ? 'cyberware' : kind, words }, notices)
}

function readTemplate(element: XmlElement, name: string, notices: string[]) {
  // Many vehicles also have an <Encumbrance> of 0, which is not what they hold.
  const capacity = textAt(element, 'encumbrancecapacity')
  if (!capacity) notices.push('It gives no capacity, which stays unknown.')
  const fields = {
    name,
    capacity: numberFrom(capacity, 'Capacity', notices),
    price: numberFrom(textAt(element, 'price'), 'Price', notices),
    description: lineAt(element, 'type') || undefined,
  }
  return mended(templateFieldsSchema, fields, notices, { capacity: null })
}

/** Reads one gear, weapon, armour, vehicle or attachment of a data set. */
export function readDefinition(
  element: XmlElement,
  section: Exclude<Section, 'character'>,
  file: string,
  findings: Findings,
): void {
  const identity = identify(element, section, file)
  if (!identity) return void findings.skipped.push(skippedRow(file, 'part', '', 'It has neither a key nor a name.'))
  const { name, found } = identity
  const { notices } = found
  if (section === 'vehicle') findings.templates.push({ ...found, fields: readTemplate(element, name, notices) })
  else if (section !== 'attachment')
    findings.entries.push({ ...found, fields: readEntry(element, section, name, notices) })
  else {
    const fields = mended(attachmentSchema, { name, ...effectsIn(modifiersOf(element), notices) }, notices)
    findings.attachments.push({ ...found, fields })
  }
}
