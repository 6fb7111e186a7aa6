// These are the rows of the rules' tables, as options in a GM's words.
import { DIFFICULTY_NAMES } from '@shared/dice'
import type { Game } from '@shared/game'

export const difficulties = (game: Game | undefined) =>
  DIFFICULTY_NAMES.map(
    (name, dice) => [dice, game?.search === 'narrative' ? `${name} (${dice})` : String(dice)] as const,
  )

export const WEAPON_CLASSES = [
  [undefined, 'Not a weapon'],
  ['P', 'Fits a pocket (P)'],
  ['J', 'Fits under a jacket (J)'],
  ['L', 'Needs a long coat (L)'],
  ['N', 'Too big to hide (N)'],
] as const

export const MATERIALS = [
  ['metal', 'Metal'],
  ['lowMetal', 'Little metal, like a stun gun'],
  ['nonFerrous', 'Non-ferrous: plastic or ceramic'],
] as const

export const CHEMICALS = [
  [undefined, 'Nothing to smell'],
  ['clip', 'Clip of ammunition (not ETAE)'],
  ['explosiveClip', 'Clip of explosive ammunition'],
  ['grenade', 'Frag or concussion grenade'],
  ['smallGrenade', 'Smoke, flash or mini grenade'],
  ['explosive', 'Explosive, not plastique'],
  ['plastique', 'Plastique'],
  ['toxin', 'Dangerous gas or toxin'],
] as const

export const CYBERWARE_CLASSES = [
  [undefined, 'Not cyberware'],
  ['N', 'Negligible surgery: a neural option (N)'],
  ['M', 'Minor: a processor (M)'],
  ['MA', 'Major: an eye or a hand (MA)'],
  ['CR', 'Critical: a limb (CR)'],
  ['CRx2', 'Full-body conversion (CRx2)'],
  ['gemini', 'Lifelike full body (Gemini)'],
] as const

export const FITS = [
  [undefined, 'By its rating'],
  ['P', 'Pocket size (P)'],
  ['J', 'Jacket size (J)'],
  ['L', 'Long-coat size (L)'],
] as const
