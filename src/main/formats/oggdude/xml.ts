import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml'
import { IMPORT_LIMITS } from '@shared/import'
import { Refusal } from '@shared/refusal'
import { oneLine } from '../import/values'

const tooDeep = () => new Refusal(`Its XML is nested more than ${IMPORT_LIMITS.xmlDepth} deep.`)

/** Puts every tag in lower case, without a namespace prefix, so that lookups need not mind either. */
function normalise(element: XmlElement, depth: number): void {
  if (depth > IMPORT_LIMITS.xmlDepth) throw tooDeep()
  element.name = element.name.slice(element.name.indexOf(':') + 1).toLowerCase()
  for (const node of element.children) if (node instanceof XmlElement) normalise(node, depth + 1)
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

export const elementsIn = (parent: XmlElement): XmlElement[] =>
  parent.children.filter((node) => node instanceof XmlElement)

/** Every element at a path of lower-case tags below a parent. */
export function all(parent: XmlElement, ...path: string[]): XmlElement[] {
  let level = [parent]
  for (const tag of path) {
    const next: XmlElement[] = []
    for (const { children } of level) {
      for (const node of children) if (node instanceof XmlElement && node.name === tag) next.push(node)
    }
    level = next
  }
  return level
}

/** The text at a path. Tags can repeat, and the first that says something counts. */
export function textAt(parent: XmlElement, ...path: string[]): string {
  for (const element of all(parent, ...path)) {
    const text = element.text.trim()
    if (text) return text
  }
  return ''
}

/** A name or category, which an editor may have wrapped over lines. */
export const lineAt = (parent: XmlElement, ...path: string[]): string => oneLine(textAt(parent, ...path))
