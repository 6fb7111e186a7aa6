// Recognises the files of tools that Stowage does not read, so that the refusal can name the tool.
import { Refusal } from '@shared/refusal'
import { at } from '../reading/json'
import type { TextFile } from '../reading/text-file'
import { all } from '../reading/xml'

const xmlOf =
  (root: string, ...tags: string[]) =>
  ({ xml }: TextFile) =>
    xml?.name === root && (tags.length === 0 || tags.some((tag) => all(xml, tag).length > 0))

const jsonWith =
  (...paths: string[]) =>
  ({ json }: TextFile) =>
    paths.every((path) => at(json, ...path.split('.')) !== undefined)

const TOOLS: [name: string, isIts: (file: TextFile) => boolean][] = [
  ['Chummer', xmlOf('character', 'gameedition', 'nuyen', 'metatype', 'appversion')],
  ['Chummer', xmlOf('chummer')],
  ['Hero Lab', ({ xml }) => xml?.name === 'document' && /hero lab/i.test(`${xml.attributes.signature}`)],
  ['Hero Lab', xmlOf('document', 'public')],
  ['Fantasy Grounds', xmlOf('root', 'character', 'charsheet', 'npc')],
  ['HERO Designer', xmlOf('character', 'basic_configuration')],
  ['Aurora', xmlOf('character', 'build')],
  ['GURPS Character Sheet', xmlOf('character', 'advantage_list', 'equipment_list')],
  ['GURPS Character Sheet', jsonWith('total_points', 'profile')],
  ['Pathbuilder', jsonWith('build.ancestry')],
  ['D&D Beyond', jsonWith('data.classes', 'data.inventory')],
  ['D&D Beyond', jsonWith('classes', 'inventory', 'currencies')],
  ['Roll20', jsonWith('character.attribs')],
  ['Roll20', jsonWith('schema_version', 'attribs')],
  ['Genesys Emporium', jsonWith('character.masterSkills')],
]

/** Why no format claimed a file. */
export function unsupportedToolRefusal(file: TextFile): Refusal {
  const [tool] = TOOLS.find(([, isIts]) => isIts(file)) ?? []
  if (tool)
    return new Refusal(`It is a file of ${tool}, which Stowage does not read. A table of its gear can be imported.`)
  return new Refusal(
    file.xml
      ? `It is XML about <${file.xml.name.slice(0, 60)}>, and not OggDude gear, vehicles or a character.`
      : 'It is JSON, but not a Stowage campaign, a Hyperdrive character, a bestiary, or a Foundry actor, item or pack.',
  )
}
