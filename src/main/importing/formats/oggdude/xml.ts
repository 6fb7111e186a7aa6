import { parseXml, XmlError, type XmlElement, type XmlNode } from '@rgrove/parse-xml'
import { IMPORT_LIMITS } from '@shared/import'
import { Refusal } from '@shared/refusal'
import { oneLine } from '../../reading/values'

const isElement = (node: XmlNode): node is XmlElement => node.type === 'element'

const tooDeep = () => new Refusal(`Its XML is nested more than ${IMPORT_LIMITS.xmlDepth} deep.`)

/** Puts every tag in lower case, without a namespace prefix, so that lookups need not mind either. */
function normalise(element: XmlElement, depth: number): void {
  if (depth > IMPORT_LIMITS.xmlDepth) throw tooDeep()
  element.name = element.name.slice(element.name.indexOf(':') + 1).toLowerCase()
  for (const node of element.children) if (isElement(node)) normalise(node, depth + 1)
}

/** The parser knows only XML's five built-in entities: it never expands or fetches one that a file declares. */
export function readXml(text: string): XmlElement {
  try {
    const root = parseXml(text.trimStart()).root as XmlElement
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
  for (const node of parent.children) if (isElement(node) && node.name === tag) found.push(node)
  return inner ? found.flatMap((element) => all(element, inner)) : found
}

/** The text of a child. Tags can repeat, and the first that says something counts. */
export function textAt(parent: XmlElement, tag: string): string {
  for (const node of parent.children) {
    const text = isElement(node) && node.name === tag && node.text.trim()
    if (text) return text
  }
  return ''
}

/** A name or category, which an editor may have wrapped over lines. */
export const lineAt = (parent: XmlElement, tag: string): string => oneLine(textAt(parent, tag))
