import type { CollectionSummary } from '../listing'
import { fold, type LevelIndex, type Shapes } from './level-index'

export interface IndexedCollection {
  readonly summary: CollectionSummary
  readonly index: LevelIndex
  readonly shapes?: Shapes
}

export const FILTERS = ['all', 'unsolved', 'solved'] as const

export interface Query {
  readonly text: string
  readonly filter: (typeof FILTERS)[number]
  /** These are the ids of the boards that the player has solved. */
  readonly solved: ReadonlySet<string>
}

export interface FoundLevel {
  readonly collection: IndexedCollection
  /** This is the level's place in its collection, from 0. */
  readonly at: number
}

/** A duplicate is one of several copies of a puzzle. `likeness` compares it with the first of them. */
export interface Duplicate extends FoundLevel {
  readonly copy: number
  readonly copies: number
  readonly likeness: 'first' | 'same' | 'decorated' | 'turned'
}

interface Word {
  readonly number: number
  isIn(text: string): boolean
}

/** A number matches only a whole number, so that 12 does not find level 112. */
function wordsOf(text: string): Word[] {
  return (fold(text).match(/\S+/g) ?? []).map((word) => {
    const digits = /^#?0*(\d+)$/.exec(word)?.[1]
    if (digits === undefined) return { number: NaN, isIn: (each) => each.includes(word) }
    const whole = new RegExp(`(?:^|\\D)0*${digits}(?!\\d)`)
    return { number: Number(digits), isIn: (each) => whole.test(each) }
  })
}

/** Returns the words that a collection's own title and author do not account for. */
function wordsLeft(words: readonly Word[], { title, author }: CollectionSummary): Word[] {
  const credits = fold(`${title} ${author}`)
  return words.filter((word) => !word.isIn(credits))
}

/** A collection counts as solved when all of it is. */
export function findCollections(summaries: readonly CollectionSummary[], query: Query): CollectionSummary[] {
  const words = wordsOf(query.text)
  const passes = ({ boards }: CollectionSummary): boolean =>
    query.filter === 'all' || boards.every((board) => query.solved.has(board)) === (query.filter === 'solved')
  return summaries.filter((summary) => wordsLeft(words, summary).length === 0 && passes(summary))
}

/** Every word must be in a level's title, its author or its collection's, or be its number. */
function matcherFor(
  { summary, index }: IndexedCollection,
  query: Query,
  words: readonly Word[],
): (at: number) => boolean {
  const left = wordsLeft(words, summary)
  return (at) => {
    for (const word of left) if (word.number !== at + 1 && !word.isIn(index.keywords[at]!)) return false
    if (query.filter === 'all') return true
    return query.solved.has(summary.boards[at]!)
      ? query.filter === 'solved'
      : query.filter === 'unsolved' && !index.flaws.has(at)
  }
}

export function findLevels(collections: readonly IndexedCollection[], query: Query): FoundLevel[] {
  const [found, words] = [Array<FoundLevel>(), wordsOf(query.text)]
  for (const collection of collections) {
    const matches = matcherFor(collection, query, words)
    for (let at = 0; at < collection.index.titles.length; at++) if (matches(at)) found.push({ collection, at })
  }
  return found
}

function likenessOf(first: FoundLevel, { collection, at }: FoundLevel): Duplicate['likeness'] {
  if (collection.summary.boards[at] === first.collection.summary.boards[first.at]) return 'same'
  return collection.shapes?.uprights[at] === first.collection.shapes?.uprights[first.at] ? 'decorated' : 'turned'
}

/** Returns the copies of each puzzle that the library has more than once. */
export function groupDuplicates(collections: readonly IndexedCollection[]): Duplicate[][] {
  const byPuzzle = new Map<number, FoundLevel[]>()
  for (const collection of collections) {
    collection.shapes?.puzzles.forEach((puzzle, at) => {
      if (puzzle === 0) return
      if (!byPuzzle.has(puzzle)) byPuzzle.set(puzzle, [])
      byPuzzle.get(puzzle)!.push({ collection, at })
    })
  }
  return [...byPuzzle.values()]
    .filter((group) => group.length > 1)
    .map((group) =>
      group.map((level, place) => ({
        collection: level.collection,
        at: level.at,
        copy: place + 1,
        copies: group.length,
        likeness: place === 0 ? 'first' : likenessOf(group[0]!, level),
      })),
    )
}

/** Returns every copy of the puzzles of which any copy matches. */
export function findDuplicates(groups: readonly (readonly Duplicate[])[], query: Query): Duplicate[] {
  const [matchers, words] = [new Map<IndexedCollection, (at: number) => boolean>(), wordsOf(query.text)]
  function matches({ collection, at }: FoundLevel): boolean {
    if (!matchers.has(collection)) matchers.set(collection, matcherFor(collection, query, words))
    return matchers.get(collection)!(at)
  }
  return groups.filter((group) => group.some(matches)).flat()
}
