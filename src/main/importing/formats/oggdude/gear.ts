// Gear, weapons, armour and attachments as a data set defines them, and as other files embed them.
import { capitalised } from '@shared/words'
import type { XmlElement } from '@rgrove/parse-xml'
import type { Hints, StatedFields, Modifier } from '../../reading/parsed'
import { paragraphs, proseFrom } from '../../reading/prose'
import { flagFrom, numberFrom, statsOf } from '../../reading/values'
import { all, elementsIn, lineAt, textAt } from '../../reading/xml'
import { applyModifiers, withModifiers, type Host } from '../narrative/modifiers'
import type { Notice } from '../../reading/notices'

export type GearSection = 'gear' | 'weapon' | 'armor'

const CATEGORIES = { gear: 'Gear', weapon: 'Weapons', armor: 'Armour' }
const SKILLS = new Map(
  Object.entries({
    ...{ RANGLT: 'Ranged (Light)', RANGHVY: 'Ranged (Heavy)', GUNN: 'Gunnery', MELEE: 'Melee', BRAWL: 'Brawl' },
    ...{ LTSABER: 'Lightsaber', MECH: 'Mechanics', SKUL: 'Skulduggery' },
    ...{ ATHL: 'Athletics', STEAL: 'Stealth', PERC: 'Perception' },
  }),
)
const DICE = new Map(
  Object.entries({
    boostcount: 'boost',
    setbackcount: 'setback removed',
    addsetbackcount: 'setback',
    upgradeabilitycount: 'upgrade',
  }),
)

export const isTrue = (parent: XmlElement, tag: string): boolean => flagFrom(textAt(parent, tag), '', []) === true

/** What something does to the dice of the checks that lifting, hiding and searching use. */
export function diceRulesIn(parent: XmlElement): string | undefined {
  if (!textAt(parent, 'diemodifiers')) return undefined
  const rules = all(parent, 'diemodifiers', 'diemodifier').flatMap((modifier) => {
    const skill = textAt(modifier, 'skillkey').toUpperCase()
    const dice = elementsIn(modifier).filter(({ name, text }) => DICE.has(name) && Number(text) > 0)
    if (!/^(ATHL|STEAL|PERC)$/.test(skill) || dice.length === 0) return []
    return `${SKILLS.get(skill)} checks: ${dice.map(({ name, text }) => `${Number(text)} ${DICE.get(name)}`).join(', ')}.`
  })
  return paragraphs(rules)
}

export function modifierFrom(element: XmlElement, notices: Notice[]): Modifier {
  const key = textAt(element, 'key').slice(0, 100).toUpperCase()
  const count = numberFrom(textAt(element, 'count'), 'A modifier’s count', notices) || 1
  // Such a key opens a skill to training, and gives no rank in it.
  if (key && isTrue(element, 'skilliscareer')) return { count, text: `${SKILLS.get(key) ?? key} is a career skill.` }
  const text = textAt(element, 'miscdesc')
  return { key, count, text: text ? proseFrom(text) : diceRulesIn(element) }
}

/** Hyperdrive repeats an attachment's qualities among its host's. */
export const modifiersOf = (element: XmlElement, notices: Notice[]): Modifier[] =>
  [...all(element, 'basemods', 'mod'), ...all(element, 'mod'), ...all(element, 'qualities', 'quality')]
    .filter((modifier) => !textAt(modifier, 'fromattachment'))
    .map((modifier) => modifierFrom(modifier, notices))

function attackOf(element: XmlElement) {
  const [damage, added] = [textAt(element, 'damage'), textAt(element, 'damageadd')]
  const skill = textAt(element, 'skillkey')
  return {
    Skill: SKILLS.get(skill.toUpperCase()) ?? skill,
    Damage: Number(damage) || !added ? damage : `+${added}`,
    Crit: textAt(element, 'crit').replace(/^0$/, ''),
    Range: capitalised(textAt(element, 'rangevalue').replace(/^wr/, '') || textAt(element, 'range')),
  }
}

/** Something that is no weapon may be used as one, or have one built in. */
function attacksOf(element: XmlElement, notices: Notice[]) {
  return all(element, 'weaponmodifiers', 'weaponmodifier').flatMap((attack) => {
    const { fields, stats } = applyModifiers(modifiersOf(attack, notices), { kind: 'weapon' })
    const figures = statsOf(attackOf(attack)).map(({ label, value }) =>
      label === 'Skill' ? value : `${label} ${value}`,
    )
    const value = [...figures, ...stats.map((stat) => stat.value)].join(', ')
    const name = lineAt(attack, 'unarmedname')
    const label = name && name !== lineAt(element, 'name') ? name.slice(0, 100) : 'As a weapon'
    return figures.length > 0 ? { cumbersome: fields.cumbersome, stats: statsOf({ [label]: value }) } : []
  })
}

/** Reads the fields that all kinds of gear share. The modifiers' figures and rules are left to the caller. */
function plainFields(element: XmlElement, notices: Notice[]) {
  return {
    name: lineAt(element, 'name'),
    encumbrance: numberFrom(textAt(element, 'encumbrance'), 'Encumbrance', notices),
    price: numberFrom(textAt(element, 'price'), 'Price', notices),
    rarity: numberFrom(textAt(element, 'rarity'), 'Rarity', notices),
    tags: flagFrom(textAt(element, 'restricted'), 'Restricted', notices) ? ['restricted'] : [],
    description: proseFrom(textAt(element, 'description')),
  }
}

export function readGear(
  element: XmlElement,
  kind: GearSection,
  notices: Notice[],
): { fields: StatedFields; hints: Hints } {
  const type = lineAt(element, 'type')
  const attacks = attacksOf(element, notices)
  const stats = statsOf({
    ...(kind === 'weapon' && attackOf(element)),
    Soak: textAt(element, 'soak'),
    Defence: textAt(element, 'defense'),
    'Hard points': kind === 'gear' ? Number(textAt(element, 'hp')) || '' : textAt(element, 'hp'),
  })
  const isImplant = kind === 'gear' && /^c[yi]bern|^kybern/i.test(type)
  // "Explosives/Other" is where the data set puts anything odd, from nets to flame projectors.
  const words = [
    type.replace('Explosives/Other', ''),
    ...all(element, 'categories', 'category').map(({ text }) => text),
  ]
  const category = type === 'Vehicle' ? 'Vehicle weapon' : type || CATEGORIES[kind]
  const stated = { ...plainFields(element, notices), category, stats }
  const fields = withModifiers(stated, modifiersOf(element, notices), { kind })
  for (const attack of attacks) {
    fields.stats?.push(...attack.stats)
    if (kind === 'gear') fields.cumbersome ??= attack.cumbersome
  }
  return { fields, hints: { kind: isImplant ? 'cyberware' : kind, words: words.join(' ') } }
}

/** An attachment without its modifiers, and the kind of thing that it is made for. */
export function readAttachment(element: XmlElement, notices: Notice[]): { fields: StatedFields; kind: Host['kind'] } {
  const type = lineAt(element, 'type').toLowerCase()
  const kind = (['weapon', 'armor', 'vehicle'] as const).find((known) => known === type) ?? 'gear'
  const plain = plainFields(element, notices)
  const stats = statsOf({ 'Hard points needed': Number(textAt(element, 'hp')) || '' })
  return {
    kind,
    fields: {
      ...plain,
      encumbrance: plain.encumbrance ?? 0,
      category: `${capitalised(type.replace('armor', 'armour')) || 'Gear'} attachments`,
      attachesTo: kind === 'vehicle' ? 'vehicle' : 'item',
      suits: kind === 'weapon' || kind === 'armor' ? kind : undefined,
      stats: [...stats, ...attacksOf(element, notices).flatMap((attack) => attack.stats)],
    },
  }
}
