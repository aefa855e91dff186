// This script makes the first 150 levels from the teaching levels and the generator, and prints each level's seed.
// Run it as `npx tsx tools/sokoban/make-levels.ts`, and look the levels over with `contact-sheet.ts`.
import { writeFileSync } from 'node:fs'
import { generate } from '../../src/renderer/games/sokoban/generator'
import type { GeneratorParams } from '../../src/renderer/games/sokoban/generator/params'
import { difficultyOf, type SolvedLevel } from '../../src/renderer/games/sokoban/levels/level'
import { pushesIn } from '../../src/renderer/games/sokoban/rules/lurd'
import { TEACHING_LEVELS } from './teaching-levels'

const BATCHES: readonly (GeneratorParams & { readonly count: number; readonly minPushes: number })[] = [
  { count: 16, boxes: [2, 2, 3], area: 30, maxPushes: 10, work: 12_000, minPushes: 7 },
  { count: 29, boxes: [3], area: 32, maxPushes: 16, work: 50_000, minPushes: 12 },
  { count: 28, boxes: [3, 4], area: 32, maxPushes: 22, work: 250_000, minPushes: 17 },
  { count: 28, boxes: [4, 4, 5], area: 30, maxPushes: 29, work: 700_000, minPushes: 23 },
  { count: 34, boxes: [4, 4, 5], area: 30, maxPushes: 90, work: 3_000_000, minPushes: 40 },
]

/**
 * These seeds are skipped, because their levels looked dull on the contact sheet: too cramped, or with a useless
 * corridor.
 */
const DULL = new Set(['1.6', '1.8', '1.9', '1.10', '2.6', '2.26', '3.6', '3.19', '3.22', '3.24', '4.1', '4.7'])

const generated = BATCHES.flatMap((batch, number) => {
  const levels: (SolvedLevel & { seed: string })[] = []
  for (let index = 0; levels.length < batch.count; index++) {
    const seed = `${number + 1}.${index}`
    const level = DULL.has(seed) ? undefined : generate(seed, batch)
    const halfSolved = (level?.rows.join().split('*').length ?? 0) > 2
    if (level && !halfSolved && pushesIn(level.solution) >= batch.minPushes) levels.push({ ...level, seed })
  }
  return levels
})

const all = [...TEACHING_LEVELS.map((level, tip) => ({ ...level, tip, seed: `tip ${tip + 1}` })), ...generated].sort(
  (a, b) => difficultyOf(a) - difficultyOf(b),
)
writeFileSync(
  'src/renderer/games/sokoban/levels/packs.json',
  JSON.stringify(
    all.map(({ rows, seed: _seed, ...rest }) => ({ rows: rows.join('|'), ...rest })),
    undefined,
    2,
  ) + '\n',
)

for (const [index, { seed }] of all.entries()) console.log(`Level ${index + 1}: ${seed}`)
