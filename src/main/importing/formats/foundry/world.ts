// A Foundry world is a folder whose users' characters are the party.
import { posix } from 'node:path'
import { amountOf, at, textAt } from '../../reading/json'
import { typeOf } from './document'

export interface WorldUser {
  id: string
  /** The id of the actor that the user plays. */
  character: string
  isGm: boolean
}

/** Foundry numbers its roles and its levels of ownership. */
const ASSISTANT_GM = 3
const OWNER = 3

export const userOf = (document: unknown): WorldUser => ({
  id: textAt(document, '_id'),
  character: textAt(document, 'character'),
  isGm: amountOf(at(document, 'role')) >= ASSISTANT_GM,
})

/** A player who has not been given a character plays those that they own. A vehicle is played by any owner. */
export function isPlayed(actor: unknown, users: readonly WorldUser[]): boolean {
  const owners = at(actor, 'ownership') ?? at(actor, 'permission')
  if (typeOf(actor) === 'vehicle')
    return ['default', ...users.flatMap(({ id, isGm }) => (isGm ? [] : id))].some((id) => at(owners, id) === OWNER)
  return users.some(({ id, character, isGm }) =>
    character
      ? character === textAt(actor, '_id') && (!isGm || typeOf(actor) === 'character')
      : !isGm && typeOf(actor) === 'character' && at(owners, id) === OWNER,
  )
}

export type WorldPart = 'users' | 'actors' | 'other'

/**
 * Gives the files of each world their parts, with the users first, and leaves out its scenes, chat and the like. Where
 * an upgrade of Foundry has left an old `.db` beside a database, the database counts.
 */
export function withWorldParts<File extends { place: string }>(
  files: readonly File[],
): (File & { part?: WorldPart; world?: string })[] {
  const places = new Set(files.map(({ place }) => place))
  const worlds = [...places].flatMap((place) => (place.endsWith('/world.json') ? posix.dirname(place) : []))
  const sorted = files.flatMap((file): (File & { part?: WorldPart; world?: string })[] => {
    const world = worlds.find((folder) => file.place.startsWith(`${folder}/`))
    if (world === undefined || file.place.startsWith(`${world}/packs/`)) return [file]
    const [, name, ending] = /^\/data\/(users|actors|items)(\.db)?$/.exec(file.place.slice(world.length)) ?? []
    if (!name || (ending && places.has(`${world}/data/${name}`))) return []
    return [{ ...file, world, part: name === 'items' ? 'other' : (name as WorldPart) }]
  })
  return sorted.sort((one, other) => Number(other.part === 'users') - Number(one.part === 'users'))
}
