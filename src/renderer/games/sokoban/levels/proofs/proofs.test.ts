import { expect, test } from 'vitest'
import { THEMED_PACKS } from '../themed'
import { clears, delivers, endsOn, gathers, leaves, pushes, shutsIn, takes } from './claims'
import { IDEAS } from './ideas'
import { Prover } from './prover'
import { isSetPiece, solutionShows } from './solution'

test('a claim holds only if no solution avoids it', () => {
  const corridor = new Prover(['#######', '#@$ . #', '#######'])
  const forced = [gathers(1, 'd2'), clears('c2'), leaves('c2:d2'), pushes('right', 'd2'), endsOn('e2')]
  for (const claim of [...forced, shutsIn(2), delivers('c2', 'e2'), takes('c2', 'd2')])
    expect(corridor.proves(claim)).toBe(true)
  const avoided = [gathers(1, 'f2'), clears('c2:e2'), leaves('goals'), pushes('left', 'd2'), endsOn('d2')]
  for (const claim of [...avoided, shutsIn(1), delivers('d2', 'e2'), takes('c2', 'f2')])
    expect(corridor.proves(claim)).toBe(false)

  const room = new Prover(['######', '#@   #', '# $  #', '#  . #', '#    #', '######'])
  expect(['d3', 'c4', 'd3 c4'].map((squares) => room.proves(gathers(1, squares)))).toEqual([false, false, true])
})

test('nothing is proved of a level that cannot be won', () => {
  expect(new Prover(['#####', '#$@.#', '#####']).proves(gathers(1, 'd2'))).toBe(false)
})

test('every themed level has claims, and nothing else has', () => {
  const ids = Object.values(THEMED_PACKS).flatMap((levels) => levels.map(({ id }) => id))
  expect(Object.keys(IDEAS).filter((id) => IDEAS[id].length > 0)).toEqual(ids)
})

// The larger levels take too long here. `tools/sokoban/prove-levels.ts` proves them all.
test.each(THEMED_PACKS.greenhouse)('$id cannot be won without its idea', ({ id, rows }) => {
  const prover = new Prover(rows)
  expect(IDEAS[id].filter((claim) => !prover.proves(claim))).toEqual([])
})

test('a solution shows only what it does', () => {
  const level = { rows: ['######', '#@   #', '# $  #', '#  . #', '#    #', '######'], solution: 'dRurD' }
  const claims = [gathers(1, 'd3'), takes('c3', 'd3'), endsOn('d4'), gathers(1, 'c4'), endsOn('d3'), shutsIn(3)]
  expect(claims.map((claim) => solutionShows(level, claim))).toEqual([true, true, true, false, false, false])
})

test('five set pieces close the last two packs, and each one’s solution shows its idea', () => {
  const setPieces = [...THEMED_PACKS.museum, ...THEMED_PACKS.observatory].filter(isSetPiece)
  expect(setPieces).toHaveLength(5)
  expect([THEMED_PACKS.museum.at(-1), THEMED_PACKS.observatory.at(-1)]).toEqual([setPieces[1], setPieces[4]])
  expect(setPieces.filter((level) => !IDEAS[level.id].every((claim) => solutionShows(level, claim)))).toEqual([])
})
