import type { XmlElement } from '@rgrove/parse-xml'
import { keyCounter, plainName, quoted, type ParsedImport, type ParsedTrait } from '../../reading/parsed'
import { proseFrom } from '../../reading/prose'
import { numberFrom, sum } from '../../reading/values'
import { all, elementsIn, lineAt, textAt } from '../../reading/xml'
import { talentKeyed } from '../narrative/talents'
import { isTrue } from './gear'
import { oggDudeKey } from './keys'
import { LISTS, readOwnedGear, readOwnedVehicle } from './owned'
import { noticeUnreadTags, portraitIn } from './parts'
import { grantedTalents, thresholdEffectsIn } from './talents'
import type { Notice } from '../../reading/notices'

const RATINGS = { brawn: 'BR', agility: 'AG', cunning: 'CUN', athletics: 'ATHL', stealth: 'STEAL', perception: 'PERC' }
const FROM_GEAR = /^(item|attach|cyber)ranks$/

/** A file has no totals. Injuries are stored positive but subtract, and non-career ranks repeat purchased ones. */
function ranksOf(root: XmlElement, key: string, notices: Notice[]): { total?: number; fromGear: number } {
  const ratings = [...all(root, 'characteristics', 'charcharacteristic'), ...all(root, 'skills', 'charskill')]
  const rated = ratings.find((element) => textAt(element, 'key').toUpperCase() === key)
  if (!rated) return { fromGear: 0 }
  const parts = all(rated, 'rank')
    .flatMap(elementsIn)
    .filter(({ name }) => name.endsWith('ranks') && name !== 'noncareerranks')
    .map(({ name, text }) => ({
      name,
      ranks: (numberFrom(text, `A rank of ${key}`, notices) ?? 0) * (name === 'injuryranks' ? -1 : 1),
    }))
  return {
    total: Math.max(0, sum(parts.map(({ ranks }) => ranks))),
    fromGear: sum(parts.map(({ name, ranks }) => (FROM_GEAR.test(name) ? ranks : 0))),
  }
}

/** A tree has a box for each rank of a talent. An adversary's talents are a plain list, with their ranks. */
function traitsOf(root: XmlElement): ParsedTrait[] {
  const boxes = [
    ...all(root, 'specializations', 'charspecialization').flatMap((tree) => all(tree, 'talents', 'chartalent')),
    ...all(root, 'forcepowers', 'charforcepower').flatMap((power) => all(power, 'forceabilities', 'charforceability')),
  ].filter((box) => isTrue(box, 'purchased'))
  const listed = new Set(all(root, 'talents', 'chartalent'))
  const talents = Map.groupBy([...boxes, ...listed], (talent) => textAt(talent, 'key').toUpperCase())
  const traitFor = (section: 'talent' | 'species', key: string, ranks = 1): ParsedTrait[] =>
    key ? [{ key: oggDudeKey(section, key), ranks, traitFigures: talentKeyed(key) }] : []
  const ranksIn = (talent: XmlElement) => (listed.has(talent) && Number(textAt(talent, 'ranks'))) || 1
  return [
    ...all(root, 'species').flatMap((species) => [
      ...['specieskey', 'subspecieskey'].flatMap((tag) => traitFor('species', textAt(species, tag))),
      ...all(species, 'selectedoptions', 'charoption').flatMap((option) => {
        const traitFigures = { name: 'Species option', effects: thresholdEffectsIn(option) }
        const key = oggDudeKey('species', textAt(option, 'optionkey'))
        return traitFigures.effects.length > 0 ? { key, ranks: 1, traitFigures } : []
      }),
    ]),
    ...grantedTalents(root).flatMap(({ key, ranks }) => traitFor('talent', key, ranks)),
    ...[...talents].flatMap(([key, same]) => traitFor('talent', key, sum(same.map(ranksIn)))),
  ]
}

const hasRatings = (element: XmlElement) => all(element, 'characteristics').length > 0

interface Role {
  /** The key of the character whose companion it is. */
  owner?: string
  isModel?: boolean
}

/** Reads a player's character, an adversary as a foe, or a companion. */
export function readCharacter(
  root: XmlElement,
  file: string,
  parsed: ParsedImport,
  { owner, isModel }: Role = {},
): void {
  const notices: Notice[] = []
  const isFoe = root.name === 'adversary' || owner !== undefined
  const [description = root] = all(root, 'description')
  const name = lineAt(description, 'charname') || lineAt(root, 'name') || 'Unnamed character'
  const key = oggDudeKey(
    'character',
    `${owner ? `companion ${owner.slice(-40)} ` : isFoe ? 'foe ' : ''}${textAt(root, 'key') || plainName(name)}`,
  )
  const ranks = Object.entries(RATINGS).map(([rating, key]) => ({ rating, ...ranksOf(root, key, notices) }))
  const { brawn, agility, cunning, ...skills } = Object.fromEntries(ranks.map(({ rating, total }) => [rating, total]))
  const fields = {
    ...{ name, brawn, agility, cunning, skills },
    purse: numberFrom(textAt(root, 'credits'), 'Credits', notices),
    ...(isFoe && { party: false, notes: proseFrom(textAt(root, 'description')) }),
  }
  const gear = LISTS.flatMap(([, list, tag]) => all(root, list, tag))
  if (!isFoe && gear.some((item) => textAt(item, 'itemkey') && /^false$/i.test(textAt(item, 'held'))))
    notices.push('Some gear is not marked as held. The file does not say where that is kept, so it is carried.')
  noticeUnreadTags(root, 'person', notices)
  const fromGear = Object.fromEntries(ranks.map(({ rating, fromGear }) => [rating, fromGear]))
  parsed.holders.push({
    kind: 'character',
    place: file,
    key,
    fields,
    notices,
    fromGear,
    owner,
    isModel,
    traits: traitsOf(root),
    picture: portraitIn(root),
  })
  const reading = { file, parsed, owner: owner ?? key, isFoe }
  readOwnedGear(root, key, reading)
  const unique = keyCounter()
  for (const vehicle of all(root, 'vehicles', 'charvehicle')) readOwnedVehicle(vehicle, reading, unique)
  for (const companion of all(root, 'npcs').flatMap(elementsIn)) {
    const defined = [...elementsIn(companion), companion].find(hasRatings)
    const called = quoted(lineAt(companion, 'name') || lineAt(companion, 'rename') || textAt(companion, 'key'))
    if (defined) readCharacter(defined, file, parsed, { owner: owner ?? key })
    else
      notices.push(`Its companion ${called} is not defined in this file. Export it as an adversary, and import that.`)
  }
}
