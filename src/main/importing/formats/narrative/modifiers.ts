// What the keyed modifiers of the narrative-dice games do. OggDude, Hyperdrive and Foundry share the keys.
import { containerSchema, type Container, type Effect, type ItemFields } from '@shared/model'
import { signed } from '@shared/words'
import type { StatedFields, Modifier } from '../../reading/parsed'
import { paragraphs } from '../../reading/prose'
import { effect } from '../../reading/rules-text'
import { IN_THE_BODY } from '../../../matching/name-patterns'
import { shotsOf, statsOf } from '../../reading/values'
import { qualityWords } from './qualities'
import { talentKeyed } from './talents'

/** What the modifiers act on, and whether they reach it through an attachment. */
export interface Host {
  kind: 'weapon' | 'armor' | 'gear' | 'vehicle'
  isFitted?: boolean
  silhouette?: number
}

export interface Modified {
  /** A field is absent unless a modifier changes it. */
  fields: Pick<StatedFields, 'thresholdBonus' | 'cumbersome' | 'charges' | 'container' | 'panel'> & {
    effects?: Effect[]
  }
  stats: ItemFields['stats']
  /** Rules that no figure expresses, for the description. */
  rules: string[]
  /** How many times the attachment is fitted: each builds one panel. */
  compartments: number
}

const COMPARTMENT = 25
const HIDDEN_STORAGE_DIFFICULTY = 5

const EFFECTS = new Map<string, [target: Effect['target'], each: number, min?: number]>([
  ['ENCTADD', ['threshold', 1]],
  ['ENCTADD3', ['threshold', 3]],
  ['ENCTBRADD', ['threshold', 1]],
  ['ENCTSUB', ['threshold', -1]],
  ['ENCTOTSUB', ['load', -1]],
  ['ENCADD', ['encumbrance', 1]],
  ['ENCSUB', ['encumbrance', -1]],
  ['ENCSUB2', ['encumbrance', -2, 1]],
  ['ENCCADD', ['capacity', 1]],
  ['ENCCADDCRAFT', ['capacity', 1]],
  ['ENCCADD100', ['capacity', 100]],
  ['ENCCSUB', ['capacity', -1]],
  ['SUBQUALCUMBERSOME', ['cumbersome', -1]],
  ['BR', ['brawn', 1]],
  ['AG', ['agility', 1]],
  ['CUN', ['cunning', 1]],
  ['ATHL', ['athletics', 1]],
  ['STEAL', ['stealth', 1]],
  ['PERC', ['perception', 1]],
])

/** Each of these keys gives a slot, in which a thing weighs nothing. */
const SLOTS = new Map<string, Partial<Container>>([
  ['CARRY0', { largest: 0 }],
  ['CARRY1', { largest: 1 }],
  ['HOLSTER3', { largest: 3, accepts: 'weapon' }],
  ['MOUNT3', { largest: 3, accepts: 'weapon' }],
  ['MOUNTRANGED4', { largest: 4, accepts: 'weapon' }],
])

/** The statistics that a key ending in ADD or SUB raises or lowers. */
const STAT_CHANGES = new Map<string, readonly [label: string, each: number]>(
  Object.entries({
    ...{ DAM: 'Damage', CRIT: 'Crit', RANGE: 'Range', SOAK: 'Soak', DEF: 'Defence', HP: 'Hard points' },
    ...{ MELEEDEF: 'Melee defence', RANGEDEF: 'Ranged defence', HANDLING: 'Handling', SSTRAIN: 'System strain' },
    ...{ HULL: 'Hull', ARMOR: 'Armour', SPEED: 'Speed', PASS: 'Passengers' },
  }).flatMap(([key, label]): [string, [string, number]][] => [
    [`${key}ADD`, [label, 1]],
    [`${key}SUB`, [label, -1]],
  ]),
)
  .set('DAMADDCRYS', ['Damage', 1])
  .set('DAMSUBCRYS', ['Damage', -1])
  .set('HPADD2', ['Hard points', 2])
const STAT_SETTINGS = new Map(Object.entries({ DAMSET: 'Damage', CRITSET: 'Crit', SOAKSET: 'Soak', DEFSET: 'Defence' }))

/** Sums the effects that are on the same figure. */
function summed(effects: readonly Effect[]): Effect[] {
  if (effects.length < 2) return [...effects]
  const groups = Map.groupBy(effects, ({ target, min, off }) => `${target} ${min} ${off}`)
  return [...groups.values()].map((same) => same.reduce((all, one) => ({ ...all, amount: all.amount + one.amount })))
}

/** A key's effect, where that depends on what it acts on. */
function effectOnHost(key: string, count: number, { kind, isFitted, silhouette }: Host): Effect | undefined {
  if (key === 'SUPERIOR' && kind === 'armor') return effect('encumbrance', -1)
  if (key === 'INFERIOR' && kind === 'armor') return effect('encumbrance', 1)
  if (key === 'CUMBERSOME' && isFitted) return effect('cumbersome', count)
  if (key === 'ENCCADDSIL' && silhouette !== undefined) return effect('capacity', count * silhouette)
  const [target, each = 0, min] = EFFECTS.get(key) ?? []
  return target && effect(target, each * count, min ? { min } : {})
}

function containerOf(counts: ReadonlyMap<string, number>): Container | undefined {
  const hidden = counts.get('HIDD')
  if (hidden)
    return containerSchema.parse({ ...IN_THE_BODY, capacity: Math.abs(hidden), difficulty: HIDDEN_STORAGE_DIFFICULTY })
  let room: Partial<Container> | undefined
  for (const [key, slot] of SLOTS) {
    const count = counts.get(key)
    if (count) room = { ...slot, slots: Math.abs(count) + (room?.slots ?? 0), weightless: true }
  }
  return (
    room && containerSchema.parse({ ...room, largest: Math.abs((room.largest ?? 0) + (counts.get('MOUNTADDL') ?? 0)) })
  )
}

const MOST_OF_ONE = 1000
const HANDLED = new Set(['HIDD', 'MOUNTADDL', 'SMUGENC', 'HANGER', 'HANGERSIZE', 'ENCCADDSIL', ...SLOTS.keys()])

/** Adds the figures, statistics and rules of an item's modifiers to its fields. */
export function withModifiers(stated: StatedFields, modifiers: readonly Modifier[], host: Host): StatedFields {
  if (modifiers.length === 0) return { ...stated }
  const { fields, stats, rules } = applyModifiers(modifiers, host)
  const description = paragraphs([stated.description, ...rules.filter((rule) => !stated.description?.includes(rule))])
  return { ...stated, ...fields, stats: [...(stated.stats ?? []), ...stats], description }
}

/** Some sources put the rank in the name as well. */
const ranked = (name: string, count: number) => (count === 1 || name.endsWith(` ${count}`) ? name : `${name} ${count}`)

export function applyModifiers(modifiers: readonly Modifier[], host: Host): Modified {
  const counts = new Map<string, number>()
  const names = new Map<string, string>()
  const effects: Effect[] = []
  const rules: string[] = []
  for (const { key, name, count, text, effect } of modifiers) {
    if (text) rules.push(text)
    if (effect) effects.push({ ...effect, amount: effect.amount * count })
    if (!key) continue
    counts.set(key, Math.max(-MOST_OF_ONE, Math.min(MOST_OF_ONE, (counts.get(key) ?? 0) + Math.round(count))))
    if (name) names.set(key, name)
  }

  const stats: Record<string, string> = {}
  const [qualities, others]: [string[], string[]] = [[], []]
  for (const [key, count] of counts) {
    const own = effectOnHost(key, count, host)
    const quality = qualityWords(key, count)
    const [changed, each = 0] = STAT_CHANGES.get(key) ?? []
    const set = STAT_SETTINGS.get(key)
    const talent = talentKeyed(key)
    if (own) effects.push(own)
    if (talent && key !== 'HIDD')
      rules.push(
        `It gives the talent ${talent.name}: ${talent.description ?? 'it changes Encumbrance, so give it as a trait.'}`,
      )
    if (quality) qualities.push(quality)
    else if (changed || set) {
      const label = changed ?? set ?? ''
      stats[label] = `${stats[label] ?? ''} ${set ? `=${count}` : signed(each * count)}`
    } else if (!own && !HANDLED.has(key)) others.push(ranked(names.get(key) ?? key, count))
  }
  if (counts.has('HANGER') || counts.has('HANGERSIZE'))
    rules.push(`Its hangar bay takes craft by their silhouette, which is no Encumbrance.`)
  if (counts.has('ENCCADDSIL') && host.silhouette === undefined)
    rules.push(`The hold takes ${counts.get('ENCCADDSIL')} × silhouette more Encumbrance.`)

  const compartments = Math.max(0, counts.get('SMUGENC') ?? 0)
  const all = summed(effects)
  const bonus = all.find(({ target, off }) => target === 'threshold' && !off)
  // Armour makes its wearer stronger only under power.
  const isPowered = ({ target }: Effect) => host.kind === 'armor' && target === 'brawn'
  const rest = all
    .filter((one) => one !== bonus)
    .map((one): Effect => (isPowered(one) ? { ...one, powered: true } : one))
  if (compartments > 0) rest.push(effect('capacity', -COMPARTMENT))
  return {
    fields: {
      thresholdBonus: bonus?.amount,
      effects: rest.length > 0 ? rest : undefined,
      cumbersome: host.isFitted ? undefined : counts.get('CUMBERSOME'),
      charges: host.isFitted ? undefined : shotsOf(counts.get('LIMITEDAMMO')),
      container: counts.size > 0 ? containerOf(counts) : undefined,
      panel: compartments > 0 ? { capacity: COMPARTMENT } : undefined,
    },
    stats: statsOf({ ...stats, Qualities: qualities.join(', '), Modifiers: others.join(', ') }),
    rules,
    compartments,
  }
}
