// Versions of starwarsffg state a modifier as a key, an attribute or an Active Effect, and may repeat one in another.
import type { Effect } from '@shared/model'
import type { Modifier } from '../../reading/parsed'
import { amountOf, at, isObject, isOn, listAt, textAt } from '../../reading/json'
import { effect } from '../../reading/rules-text'
import { applyModifiers, type Host } from '../narrative/modifiers'
import { qualityKey } from '../narrative/qualities'
import { changesIn, type Change, type Paths } from './active-effects'
import { nameOf, systemOf, typeOf, writerOf } from './document'
import type { Notice } from '../../reading/notices'

const CHARACTERISTICS = ['brawn', 'agility', 'cunning'] as const
const SKILLS = ['athletics', 'stealth', 'perception'] as const
const BASE_THRESHOLD = 5

const PATHS: Paths = new Map([
  ...CHARACTERISTICS.map((name) => [`characteristics.${name}.value`, name] as const),
  ...SKILLS.map((name) => [`skills.${name}.rank`, name] as const),
  ['stats.encumbrance.max', 'threshold'],
  ['stats.encumbrance.value', 'load'],
])

/** The targets are listed by an attribute's type, and then by what it modifies. */
const ATTRIBUTES: Paths = new Map([
  ...CHARACTERISTICS.map((name) => [`characteristic ${name}`, name] as const),
  ...SKILLS.map((name) => [`skill rank ${name}`, name] as const),
  ...['stat', 'threshold', 'vehicle stat'].map((type) => [`${type} encumbrancemax`, 'threshold'] as const),
  ...['threshold', 'vehicle stat'].map((type) => [`${type} encumbrance`, 'threshold'] as const),
  ...['weapon stat', 'armor stat'].map((type) => [`${type} encumbrance`, 'encumbrance'] as const),
])

export const importIdOf = (document: unknown): string =>
  textAt(document, 'flags', 'starwarsffg', 'ffgimportid') ||
  textAt(document, 'flags', 'ffgimportid') ||
  textAt(document, 'flags', 'importid')

/** The system writes a point of Brawn again as a point of threshold, and a species may add the base of 5. */
export function changesOf(document: unknown, notices: Notice[]): Change[] {
  return listAt(document, 'effects').flatMap((active) => {
    const changes = changesIn(active, PATHS, notices)
    const brawn = changes.find(({ target }) => target === 'brawn')
    const threshold = changes.find(({ target }) => target === 'threshold')
    if (brawn && threshold) threshold.amount -= brawn.amount
    if (brawn && threshold && typeOf(document) === 'species' && threshold.amount >= BASE_THRESHOLD)
      threshold.amount -= BASE_THRESHOLD
    return changes.filter(({ amount }) => amount !== 0)
  })
}

/** Reads the modifiers of one item, talent or species, and of what is fitted to it. */
export class Modifiers {
  private readonly changes: Change[]
  /** The attributes that have been read, whose Active Effects are named after them. */
  private readonly attributes = new Set<string>()
  private readonly isSecondEdition: boolean

  constructor(
    private readonly item: unknown,
    actor: unknown,
    notices: Notice[],
  ) {
    this.changes = changesOf(item, notices)
    this.isSecondEdition = parseInt(writerOf(actor, 'Version') || writerOf(item, 'Version')) >= 2
  }

  /** The stat "Encumbrance" was the threshold until version 2, and is the load since. */
  private encumbranceStat(name: string): Effect['target'] {
    const active = this.changes.find(({ source, target }) => source === name && /^(load|threshold)$/.test(target))
    return active?.target ?? (this.isSecondEdition ? 'load' : 'threshold')
  }

  attributesOf(system: unknown, count = 1): Modifier[] {
    const attributes = at(system, 'attributes')
    return Object.entries(isObject(attributes) ? attributes : {}).flatMap(([name, attribute]) => {
      const what = `${textAt(attribute, 'modtype')} ${textAt(attribute, 'mod')}`.toLowerCase()
      const target = what === 'stat encumbrance' ? this.encumbranceStat(name) : ATTRIBUTES.get(what)
      const amount = Math.round(amountOf(at(attribute, 'value')))
      if (target) this.attributes.add(name)
      if (target && amount) return { count, effect: effect(target, amount) }
      const [, dice, skill] =
        /^skill (boost|setback|remove setback|add upgrade) (athletics|stealth|perception)$/.exec(what) ?? []
      return dice && amount ? { count, text: `${textAt(attribute, 'mod') || skill} checks: ${dice} ${amount}.` } : []
    })
  }

  /** Reads the mods that one document lists, and its own attributes. In an attachment, only installed mods count. */
  of(bearer: unknown, host: Host): { listed: Modifier[]; own: Modifier[] } {
    const system = systemOf(bearer)
    const isInstalled = (modifier: unknown) => {
      const active = at(systemOf(modifier), 'active')
      return !host.isFitted || isOn(active) || (active === undefined && host.kind === 'vehicle' && !importIdOf(bearer))
    }
    const listed = listAt(system, 'itemmodifier')
      .filter(isInstalled)
      .flatMap((modifier) => {
        const count = amountOf(at(systemOf(modifier), 'rank')) || 1
        const name = nameOf(modifier)
          .replace(/ (Quality|Mod)$/, '')
          .slice(0, 100)
        const keyed = { key: importIdOf(modifier).toUpperCase() || qualityKey(name), name, count }
        const attributes = this.attributesOf(systemOf(modifier), count)
        return [keyed, ...withoutRepeats(attributes, [keyed], host)]
      })
    const keyed = listed.filter((modifier) => 'key' in modifier)
    const attributes = this.attributesOf(system)
    // An imported attachment's attributes are its base mods, to which the listed ones add.
    return { listed, own: host.isFitted && importIdOf(bearer) ? attributes : withoutRepeats(attributes, keyed, host) }
  }

  /** Reads the Active Effects that repeat no modifier. Foundry disables one while its item is not in use. */
  furtherThan(known: readonly Modifier[], host: Host, isInUse: boolean): Modifier[] {
    const own = amountOf(at(systemOf(this.item), 'encumbrance', 'value'))
    const isItsOwnWeight = ({ target, amount, source }: Change) =>
      target === 'load' && (source === '(inherent)' || amount === own)
    const further = this.changes
      .filter((change) => !this.attributes.has(change.source) && !isItsOwnWeight(change))
      .map(({ target, amount, isDisabled }) => ({
        count: 1,
        effect: effect(target, amount, { off: isDisabled && isInUse }),
      }))
    return withoutRepeats(further, known, host)
  }
}

/** Leaves out the effects on figures that the known modifiers change already. */
export function withoutRepeats(modifiers: Modifier[], known: readonly Modifier[], host: Host): Modifier[] {
  if (modifiers.length === 0) return modifiers
  const { effects = [], thresholdBonus } = applyModifiers(known, host).fields
  const targets = new Set(effects.map(({ target }) => target))
  if (thresholdBonus || targets.has('capacity')) targets.add('threshold')
  return modifiers.filter(({ effect }) => !effect || !targets.has(effect.target))
}
