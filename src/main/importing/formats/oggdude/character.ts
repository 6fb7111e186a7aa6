import type { XmlElement } from '@rgrove/parse-xml'
import { keyCounter, plainName, skippedRow, type Findings } from '../../reading/findings'
import { flagFrom, numberFrom } from '../../reading/values'
import { oggDudeKey } from './keys'
import { all, elementsIn, lineAt, textAt } from './xml'

const LISTS = [
  ['weapon', 'weapons', 'charweapon'],
  ['armor', 'armor', 'chararmor'],
  ['gear', 'gear', 'chargear'],
] as const

/** A file has no totals. Injuries are stored positive but subtract, and non-career ranks repeat purchased ones. */
function rankOf(list: XmlElement[], key: string, notices: string[]): number | undefined {
  const rated = list.find((element) => textAt(element, 'key').toUpperCase() === key)
  if (!rated) return undefined
  let total = 0
  for (const part of all(rated, 'rank').flatMap(elementsIn)) {
    if (!part.name.endsWith('ranks') || part.name === 'noncareerranks') continue
    total += (numberFrom(part.text, `A rank of ${key}`, notices) ?? 0) * (part.name === 'injuryranks' ? -1 : 1)
  }
  return Math.max(0, total)
}

const attachmentsOn = (element: XmlElement): string[] =>
  all(element, 'purchasedattachments', 'charitemattachment')
    .map((attachment) => textAt(attachment, 'attachkey'))
    .filter(Boolean)
    .map((key) => oggDudeKey('attachment', key))

function readGear(parent: XmlElement, holder: string, owner: string | undefined, file: string, findings: Findings) {
  const unique = keyCounter()
  for (const [kind, list, tag] of LISTS) {
    for (const element of all(parent, list, tag)) {
      const notices: string[] = []
      const itemKey = textAt(element, 'itemkey')
      const copyKey = textAt(element, 'key')
      const renamed = lineAt(element, 'rename')
      const place = `${file}, ${itemKey || copyKey}`
      if (!(itemKey || renamed) || flagFrom(textAt(element, 'innate'), 'Innate', notices)) {
        const why = 'It is a natural attack or comes with something else, and is not gear of its own.'
        findings.skipped.push(skippedRow(place, 'part', renamed || itemKey || copyKey, why))
        continue
      }
      findings.items.push({
        place,
        key: unique(`${owner ?? holder}/${(copyKey || itemKey).slice(0, 200)}`),
        fields: {
          name: renamed,
          quantity: numberFrom(textAt(element, 'count'), 'Count', notices),
          notes: textAt(element, 'notes') || undefined,
        },
        notices,
        clues: { kind },
        holder,
        owner,
        equipped: flagFrom(textAt(element, 'equipped'), 'Equipped', notices) ?? false,
        entry: itemKey ? { key: oggDudeKey(kind, itemKey), bare: true } : undefined,
        attachments: attachmentsOn(element),
      })
    }
  }
}

/** Reads a vehicle with its cargo, and then the vehicles aboard it. */
export function readOwnedVehicle(
  element: XmlElement,
  owner: string | undefined,
  file: string,
  findings: Findings,
  unique = keyCounter(),
): void {
  const itemKey = textAt(element, 'itemkey')
  const key = unique(`oggdude:owned:${(textAt(element, 'key') || `${owner}/${itemKey}`).slice(0, 300)}`)
  findings.holders.push({
    kind: 'vehicle',
    place: `${file}, ${itemKey}`,
    key,
    fields: {
      name: lineAt(element, 'name') || lineAt(element, 'rename'),
      notes: textAt(element, 'notes') || undefined,
    },
    notices: [],
    owner,
    template: oggDudeKey('vehicle', itemKey || 'vehicle'),
    attachments: attachmentsOn(element),
  })
  readGear(element, key, owner, file, findings)
  for (const aboard of all(element, 'vehicles', 'charvehicle')) readOwnedVehicle(aboard, owner, file, findings, unique)
}

export function readCharacter(root: XmlElement, file: string, findings: Findings): void {
  const notices: string[] = []
  const [description = root] = all(root, 'description')
  const name = lineAt(description, 'charname') || lineAt(root, 'name') || 'Unnamed character'
  const key = oggDudeKey('character', textAt(root, 'key') || plainName(name))
  const characteristics = all(root, 'characteristics', 'charcharacteristic')
  const skills = all(root, 'skills', 'charskill')
  const fields = {
    name,
    brawn: rankOf(characteristics, 'BR', notices),
    agility: rankOf(characteristics, 'AG', notices),
    cunning: rankOf(characteristics, 'CUN', notices),
    skills: {
      athletics: rankOf(skills, 'ATHL', notices),
      stealth: rankOf(skills, 'STEAL', notices),
      perception: rankOf(skills, 'PERC', notices),
    },
    purse: numberFrom(textAt(root, 'credits'), 'Credits', notices),
  }
  const gear = LISTS.flatMap(([, list, tag]) => all(root, list, tag))
  if (gear.some((item) => textAt(item, 'itemkey') && /^false$/i.test(textAt(item, 'held')))) {
    notices.push('Some gear is not marked as held. The file does not say where that is kept, so it is carried.')
  }
  findings.holders.push({ kind: 'character', place: file, key, fields, notices })
  readGear(root, key, key, file, findings)
  const unique = keyCounter()
  for (const vehicle of all(root, 'vehicles', 'charvehicle')) readOwnedVehicle(vehicle, key, file, findings, unique)
}
