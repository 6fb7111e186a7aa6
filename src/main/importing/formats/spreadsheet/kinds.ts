import type { GearKind } from '../../reading/parsed'
import { firstMatch, type Table } from '../../../matching/name-patterns'

const KIND_WORDS: Table<GearKind> = [
  [
    /^(w|arma|waffen?|melee|ranged|firearms?|guns?|pistols?|handguns?|rifles?|smgs?|shotguns?|grenades?|slugthrowers?|lightsabers?|brawling|thrown|([a-z]+ )?weapons?)$/,
    'weapon',
  ],
  [/^(a|([a-z]+ )?armou?rs?|armadura|rüstung)$/, 'armor'],
  [/^(cyberware|cybernetics?|implants?|bioware)$/, 'cyberware'],
  [/^(m|g|gear|mods?|attachments?|ammo|ammunition)$/, 'gear'],
]

/** Headings of figures that only one kind of gear has. */
export const KIND_FIGURES: Table<GearKind> = [
  [/^(damage|dmg|dam|crit|critical|rof|dano|schaden)$/, 'weapon'],
  [/^(soak|sp|stoppingpower|proteccion)$/, 'armor'],
  [/^(hl|hc|humanityloss|humanitycost)$/, 'cyberware'],
]

const CATEGORY_WORDS =
  /^(equipment|items?|misc\w*|others?|general|tools?|medical|consumables?|drugs?|supplies|provisions|survival|electronics|comms?|communications?|clothing|clothes|explosives?|containers?|storage|valuables|treasure|loot|inventory|sheet ?\d*|.* (gear|equipment|items|supplies|weapons|tools))$/

/** Whether a heading names a sort of gear, as against a person. */
export const isCategory = (heading: string): boolean =>
  heading
    .slice(0, 60)
    .toLowerCase()
    .split(/ (?:and|&) |[/,] ?/)
    .some((part) => CATEGORY_WORDS.test(part.trim()) || (part.length > 1 && kindCalled(part) !== undefined))

export const isOneThing = (heading: string): boolean =>
  /^(pistol|handgun|gun|rifle|smg|shotgun|grenade|slugthrower|lightsaber|implant|tool|drug|container|explosive)$/i.test(
    heading,
  )

export const kindCalled = (category: string): GearKind | undefined =>
  firstMatch(KIND_WORDS, category.trim().slice(0, 60).toLowerCase())
