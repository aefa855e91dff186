// The library cannot say where a fumen ends, and takes one that has lost its last pages for whole. This file walks the
// lengths of the pages, and leaves what they mean to the library.
import type { FoundFumen } from './find'

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'
/** Each version's field has this many cells, with those of the row under the floor. */
const CELLS: Readonly<Record<string, number>> = { '115': 240, '110': 220 }
/** A cell's change is stored with this added, so that it is never negative. */
const NO_CHANGE = 8
/** A word of this length is no part of a sentence, so it must be more of the fumen. */
const LONG_WORD = 25

interface Extent {
  /** This is the fumen alone, as the library reads it. */
  readonly fumen: string
  readonly pageCount: number
}

type Flaw = 'cutShort' | 'damaged'

/** Returns the count of pages at each length at which the data could end, and why it goes no further. */
function walkPages(data: string, cells: number): { pageCounts: Map<number, number>; flaw: Flaw } {
  const pageCounts = new Map<number, number>()
  let at = 0
  function take(digits: number): number {
    let value = 0
    for (let place = 0; place < digits; place++) value += DIGITS.indexOf(data.charAt(at++)) * DIGITS.length ** place
    return value
  }

  /** Returns how many more pages share this field, or nothing if it is no field. */
  function takeField(): number | undefined {
    for (let filled = 0; filled < cells;) {
      const run = take(2)
      const [change, length] = [Math.floor(run / cells), (run % cells) + 1]
      if (change === NO_CHANGE && length === cells && filled === 0) return take(1)
      filled += length
      if (at > data.length || change > 2 * NO_CHANGE || filled > cells) return undefined
    }
    return 0
  }

  /** An action holds a piece, its rotation and its cell, and then three flags before that of a comment. */
  function takeAction(): void {
    const hasComment = Math.floor(take(3) / (8 * 4 * cells * 2 ** 3)) % 2 === 1
    const commentLength = hasComment ? take(2) : 0
    at += 5 * Math.ceil(commentLength / 4)
  }

  for (let pageCount = 0; at < data.length;) {
    const repeats = takeField()
    if (repeats === undefined) return { pageCounts, flaw: at > data.length ? 'cutShort' : 'damaged' }
    for (let page = 0; page <= repeats; page++, pageCount++) takeAction()
    pageCounts.set(at, pageCount)
  }
  return { pageCounts, flaw: 'cutShort' }
}

/** Takes as many of the words as make whole pages. */
export function extentOf({ version, words }: FoundFumen): Extent | Flaw | 'unknownVersion' {
  const cells = CELLS[version]
  if (!cells) return 'unknownVersion'
  const data = words.join('')
  const { pageCounts, flaw } = walkPages(data, cells)
  let length = data.length
  for (const word of words.toReversed()) {
    const pageCount = pageCounts.get(length)
    if (pageCount) return { fumen: `v${version}@${data.slice(0, length)}`, pageCount }
    length -= word.length
    if (word.length >= LONG_WORD && pageCounts.has(length)) break
  }
  return flaw
}
