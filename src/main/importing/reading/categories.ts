// Files imported gear under the category that Stowage already has for it, so that no filter lists one category twice.
import { builtInCatalogue } from '../../catalogue/built-in'
import { nameKey } from '../../matching/words'
import { once } from '../../store/tables'

/** Each key is a usual category, and its value lists other names for it. Case, number and spelling need no listing. */
const OTHER_NAMES = {
  Ammunition: 'reloads, reloads/ammo, ammo/reloads, munitions',
  Armour: 'a, body armour',
  Attachments: 'm, mods, modifications',
  Cargo: 'freight, trade goods',
  Clothing: 'clothes, apparel',
  'Drugs and toxins': 'drugs, toxins, poisons, drugs and poisons',
  Electronics: 'electronic gear, electronic devices',
  Gear: 'g, general gear',
  Implants: 'cyberware, cybernetics',
  Medical: 'medicine, medical gear, medical supplies',
  'Packs and bags': 'bags, packs, bags and packs',
  Pistols: 'handguns',
  Survival: 'survival gear',
  Weapons: 'w',
}

const keyOf = (category: string) => nameKey(category.replaceAll('&', ' and '))

const usualByKey = once(() => {
  const builtIn = new Set(builtInCatalogue().flatMap(({ category }) => category ?? []))
  return new Map([
    ...Object.entries(OTHER_NAMES).flatMap(([usual, others]) =>
      [usual, ...others.split(', ')].map((name) => [keyOf(name), usual] as const),
    ),
    ...[...builtIn].map((usual) => [keyOf(usual), usual] as const),
  ])
})

export const usualCategory = (category: string): string => usualByKey().get(keyOf(category)) ?? category
