// Proves the idea of each themed level, or of those whose ids are given: `npx tsx tools/sokoban/prove-levels.ts [ID…]`.
import { IDEAS } from '../../src/renderer/games/sokoban/levels/proofs/ideas'
import { Prover } from '../../src/renderer/games/sokoban/levels/proofs/prover'
import { isSetPiece, solutionShows } from '../../src/renderer/games/sokoban/levels/proofs/solution'
import { THEMED_PACKS } from '../../src/renderer/games/sokoban/levels/themed'

const levels = Object.values(THEMED_PACKS).flat()
const wanted = process.argv.length > 2 ? process.argv.slice(2) : levels.map(({ id }) => id)

for (const id of wanted) {
  const level = levels.find((each) => each.id === id)
  if (!level) {
    console.error(`No themed level has the id ${id}.`)
    process.exit(1)
  }
  const prover = isSetPiece(level) ? undefined : new Prover(level.rows)
  const failed = IDEAS[id]!.flatMap((claim, index) =>
    (prover?.proves(claim) ?? solutionShows(level, claim)) ? [] : [index + 1],
  )
  const success = prover ? 'proved' : 'shown by its solution'
  console.log(`${id}: ${failed.length === 0 ? success : `claim ${failed.join(' and ')} is false`}`)
  if (failed.length > 0) process.exitCode = 1
}
