import { parseXml, XmlError, type XmlElement, type XmlNode, type XmlText } from '@rgrove/parse-xml'
import { IMPORT_LIMITS } from '@shared/import-limits'
import { Refusal } from '@shared/refusal'
import { oneLine } from './values'

const isElement = (node: XmlNode): node is XmlElement => node.type === 'element'
const isCalled = (node: XmlNode, tag: string): node is XmlElement =>
  (node as XmlElement).name === tag && isElement(node)

const tooDeep = () => new Refusal(`Its XML is nested more than ${IMPORT_LIMITS.xmlDepth} deep.`)

const MOST_TAGS = 2000
const TAGS = new Map<string, string>()

function plainTag(written: string): string {
  // V8 interns a string that has been a property key, which makes comparing tags several times faster.
  const [tag = ''] = Object.keys({ [written.slice(written.indexOf(':') + 1).toLowerCase()]: true })
  if (TAGS.size < MOST_TAGS && written.length < 40) TAGS.set(written, tag)
  return tag
}

/** Puts every tag in lower case, without a namespace prefix, so that lookups need not mind either. */
function normalise(element: XmlElement, depth: number): void {
  if (depth > IMPORT_LIMITS.xmlDepth) throw tooDeep()
  element.name = TAGS.get(element.name) ?? plainTag(element.name)
  for (const node of element.children) if (isElement(node)) normalise(node, depth + 1)
}

/** No reader looks at these elements of OggDude's, which with the indentation are most of a data set's nodes. */
const UNREAD_TAGS = [
  'Sources?|AddedMods|(?:Category|Type|Item|Skill)Limit|Index|Size(?:Low|High)|VehicleWeapons|StarFighters',
  'Def(?:Fore|Aft|Port|Starboard)|Hyperdrive(?:Primary|Backup)|SensorRange(?:Value)?|NaviComputer|Crew|Passengers',
  'Consumables|Speed|Handling|HullTrauma|SystemStrain|MaxAltitude|SinglePilot|Starship|Massive',
].join('|')
const UNREAD = new RegExp(String.raw`\r?\n(?<=>\r?\n)\s*(?=<)|<(${UNREAD_TAGS})(?: Page="\w*")?>[^]*?(?:</\1>|$)`, 'g')

/** The whole text is parsed only after a fault, so that the message can name the right line. */
function parseDocument(text: string) {
  try {
    return parseXml(text.replace(UNREAD, ''))
  } catch {
    return parseXml(text)
  }
}

/** The parser knows only XML's five built-in entities: it never expands or fetches one that a file declares. */
export function readXml(text: string): XmlElement {
  try {
    const root = parseDocument(text.trimStart()).root as XmlElement
    normalise(root, 1)
    return root
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep()
    if (error instanceof XmlError) throw new Refusal(`Its XML is not well formed: ${error.message.split('\n')[0]}.`)
    throw error
  }
}

export const elementsIn = (parent: XmlElement): XmlElement[] => parent.children.filter(isElement)

/** Every element at a path of lower-case tags below a parent. */
export function all(parent: XmlElement, tag: string, inner?: string): XmlElement[] {
  const found: XmlElement[] = []
  for (const node of parent.children) {
    if (!isCalled(node, tag)) continue
    if (!inner) found.push(node)
    else for (const member of node.children) if (isCalled(member, inner)) found.push(member)
  }
  return found
}

/** The text of a child. Tags can repeat, and the first that says something counts. */
export function textAt(parent: XmlElement, tag: string): string {
  for (const node of parent.children) {
    if (!isCalled(node, tag)) continue
    const only = node.children.length === 1 ? (node.children[0] as Partial<XmlText>).text : undefined
    const text = (only ?? node.text).trim()
    if (text) return text
  }
  return ''
}

/** A name or category, which an editor may have wrapped over lines. */
export const lineAt = (parent: XmlElement, tag: string): string => oneLine(textAt(parent, tag))
