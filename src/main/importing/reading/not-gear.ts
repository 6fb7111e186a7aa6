// A stat block lists attacks and belongings that nobody could carry off.
import { withoutRemarks } from '../../matching/words'

const BODY_PARTS =
  /\b(unarmed|claws?|teeth|tooth|fangs?|bites?|jaws?|maw|beak|talons?|tail|horns?|tusks?|hoo(f|ves)|tentacles?|tendrils?|sting(er)?s?|mandibles?|pincers?|fists?|kicks?|headbutt|spit(tle)?|breath|venom|tongue|antlers?|paws?|stomp|trample)\b/i
const MADE_THINGS =
  /knuckle|glove|gauntlet|vibro|vamblade|cestus|boots?\b|blade|knife|dagger|sword|spear|staff|club|whip|dart|pistol|rifle|blaster|gun\b|grenade|cyber|implant|retractable|mechanical/i
const PEOPLE_AND_CRAFT =
  /\b(servants?|aides?|(body)?guards|retinue|entourage|assistants?|attendants?|slaves|flock|herd|(star|space)?ship|shuttle|freighter|yacht|(star)?fighter|(land|air)?speeder( bike)?|swoop( bike)?|podracer|skiff)( of \w+)?$/i

/** Whether a weapon that has neither a price nor an Encumbrance is part of the body. */
export const isNaturalAttack = (name: string, skill: string): boolean =>
  !MADE_THINGS.test(name) && (/^(brawl|discipline)/i.test(skill) || BODY_PARTS.test(name))

export const NATURAL_ATTACK = 'It is a natural attack, and is not gear.'

/** Why a thing that a stat block names, with no price or Encumbrance, is not gear. A weapon comes with its skill. */
export function whyNotGear(name: string, skill?: string): string | undefined {
  if (skill !== undefined) return isNaturalAttack(name, skill) ? NATURAL_ATTACK : undefined
  return PEOPLE_AND_CRAFT.test(withoutRemarks(name)) ? 'It is people, beasts or a vehicle, and is not gear.' : undefined
}
