import { parseXml, XmlElement, XmlText } from '@rgrove/parse-xml'
import { trimRows } from '../rules/board'
import { normaliseMarks } from './boards'
import { RefusedFileError, type Collection, type RawLevel, type ReadBudget } from './collection'

const childrenOf = (parent: XmlElement | null | undefined, name: string): XmlElement[] =>
  parent?.children.filter((child): child is XmlElement => child instanceof XmlElement && child.name === name) ?? []

/** Returns an element's own text. Including its children's would take a walk as deep as the file nests. */
const textOf = (element: XmlElement | undefined): string =>
  element?.children.map((child) => (child instanceof XmlText ? child.text : '')).join('') ?? ''

function rootOf(text: string): XmlElement | null {
  try {
    // The parser never fetches a DTD or expands its entities. A bare `&` is common in files that were edited by hand.
    const mended = text.slice(text.indexOf('<SokobanLevels')).replaceAll(/&(?!#?\w{1,10};)/g, '&amp;')
    return parseXml(mended, { ignoreUndefinedEntities: true }).root
  } catch (error) {
    throw error instanceof RangeError
      ? new RefusedFileError('too-much')
      : new RefusedFileError('bad-xml', (error as Error).message.replace(/ \(line[^]*/, ''))
  }
}

export function readSlc(text: string, budget: ReadBudget): Collection<RawLevel> {
  for (const _ of text.matchAll(/<Level[\s>]/g)) budget.countLevel()
  const root = rootOf(text)
  const groups = childrenOf(root, 'LevelCollection')
  const levels = groups.flatMap((group) =>
    childrenOf(group, 'Level').map((level) => ({
      title: level.attributes.Id ?? '',
      author: level.attributes.Copyright || (group.attributes.Copyright ?? ''),
      notes: '',
      rows: trimRows(childrenOf(level, 'L').map((row) => normaliseMarks(textOf(row)).replaceAll(/[^#@+$*.]/g, ' '))),
      moveLists: [],
    })),
  )
  const field = (name: string): string => textOf(childrenOf(root, name)[0]).trim()
  return { title: field('Title'), author: groups[0]?.attributes.Copyright ?? '', notes: field('Description'), levels }
}
