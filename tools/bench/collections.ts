import { importFile } from '../../src/renderer/games/sokoban/library/import-collection'
import { inRounds, ratio, relativeToSort, timed, type Reporter } from './support/measure'
import { collectionOf } from './support/samples'

const ROUNDS = 3
const OVERSIZED_FILES = {
  'A run-length bomb': '250#|248(#248-#|)#@$.245-#|250#\n\n'.repeat(50_000),
  'Deep nesting': `${'('.repeat(5_000_000)}#${')'.repeat(5_000_000)}`,
  'Too many levels': '#####\n#@$.#\n#####\n\n'.repeat(1_000_000),
}

export default async function collections(report: Reporter): Promise<void> {
  const open = (text: string): Promise<number[]> =>
    inRounds(ROUNDS, () => timed(() => importFile({ name: 'bench', content: text }, 0)))
  const [small, large] = [await open(collectionOf(10_000)), await open(collectionOf(50_000))]
  report('Reading and packing 10,000 levels, in the worker', relativeToSort(small))
  report('50,000 levels', ratio(large, small, 'for 10,000'))
  for (const [name, text] of Object.entries(OVERSIZED_FILES))
    report(`${name}, refused in`, ratio(await open(text), small, 'for 10,000 levels'))
}
