// The system's importer keeps an attachment's base mods only as lines of its description, and drops a vehicle's.
import type { Modifier } from '../../reading/parsed'
import { firstMatch, type Table } from '../../../matching/name-patterns'
import { proseFrom } from '../../reading/prose'
import { qualityKey } from '../narrative/qualities'

/** A mod's key, by its English name. A key that ends in a sign is completed by whether the mod raises or lowers. */
const KEYS: Table<string> = [
  [/smuggling compartment/, 'SMUGENC'],
  [/brawn .*encumbrance/, 'ENCTBRADD'],
  [/encumbrance threshold by 3/, 'ENCTADD3'],
  [/encumbrance threshold/, 'ENCT±'],
  [/encumbrance capacity by silhouette/, 'ENCCADDSIL'],
  [/encumbrance capacity by 100/, 'ENCCADD100'],
  [/encumbrance capacity/, 'ENCC±'],
  [/^carry .*encumbrance 0/, 'CARRY0'],
  [/^carry .*encumbrance 1/, 'CARRY1'],
  [/^hol?ster .*encumbrance 3/, 'HOLSTER3'],
  [/^decreases? encumbrance by 2/, 'ENCSUB2'],
  [/^(in|de)creases? encumbrance$/, 'ENC±'],
  [/^(decrease|reduce)s? cumbersome/, 'SUBQUALCUMBERSOME'],
  [/^(additional|(in|de)creases?) damage$/, 'DAM±'],
  [/^(in|de)creases? critical$/, 'CRIT±'],
  [/^(in|de)creases? soak$/, 'SOAK±'],
  [/^(in|de)creases? defen[cs]e$/, 'DEF±'],
  [/^(in|de)creases? range$/, 'RANGE±'],
]

/** The one vehicle attachment whose whole purpose is to hide things. */
const BY_ATTACHMENT = new Map([['SMUG', [{ key: 'SMUGENC', count: 1 }]]])

/** A line is as "Name - What it does Count 2". Any other is a rule in words. */
function modifierIn(line: string): Modifier {
  const [, name, sort] = /^(.{1,100}?) (Mod|Quality)(?: -|$)/.exec(line) ?? []
  if (!name) return { count: 1, text: line }
  const count = Number(/ Count (\d{1,3})$/.exec(line)?.[1] ?? 1)
  const key = firstMatch(KEYS, name.toLowerCase())?.replace('±', /^de/i.test(name) ? 'SUB' : 'ADD')
  return { count, name, key: (sort === 'Mod' && key) || qualityKey(name) }
}

export function baseModsIn(description: string, attachmentKey: string): Modifier[] {
  const [, block] = description.split(/<h\d>\s*Base Mods\s*<\/h\d>/i)
  if (block === undefined) return BY_ATTACHMENT.get(attachmentKey) ?? []
  const lines = (block.split(/<h\d>/i)[0] ?? '').split(/<\/(?:div|li)>/i)
  return lines.flatMap((line) => proseFrom(line)?.replaceAll('\n', ' ') ?? []).map(modifierIn)
}
