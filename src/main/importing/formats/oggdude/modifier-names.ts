// A data set gives an item's modifiers by their keys, and names those in other files.
import type { XmlElement } from '@rgrove/parse-xml'
import type { ParsedImport } from '../../reading/parsed'
import { statsOf } from '../../reading/values'
import { elementsIn, lineAt, textAt } from '../../reading/xml'

const NAMING = /^(itemdescriptors|skills|talents|forceabilities|characteristics)$/

export function noteModifierNames(root: XmlElement, { modifierNames }: ParsedImport): void {
  for (const element of NAMING.test(root.name) ? elementsIn(root) : []) {
    const name = lineAt(element, 'name').replace(/ Mod$/, '')
    if (name) modifierNames.set(textAt(element, 'key').toUpperCase(), name)
  }
}

/** Call this once all the files are read. */
export function nameModifiers({ entries, modifierNames }: ParsedImport): void {
  const named = (keys: string) => keys.replace(/\b[A-Z][A-Z\d]+\b/g, (key) => modifierNames.get(key) ?? key)
  for (const { fields } of modifierNames.size > 0 ? entries : [])
    fields.stats = fields.stats.flatMap((stat) =>
      stat.label === 'Modifiers' ? statsOf({ Modifiers: named(stat.value) }) : stat,
    )
}
