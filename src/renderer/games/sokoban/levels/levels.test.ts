import { expect, test } from 'vitest'
import game from '..'
import { sokoban } from '../rules'
import { readBoard } from '../rules/board'
import { pushesIn, simulateMoves, writeMoves } from '../rules/lurd'
import { en } from '../text/play/en'
import { LEVELS, PACK_IDS, packOf } from '.'
import { difficultyOf } from './level'
import { en as english } from './text/en'
import portuguese from './text/pt-BR'
import swahili from './text/sw'
import chinese from './text/zh-CN'
import { THEMED_PACKS } from './themed'

test('there are 210, and Home is told so', () => {
  expect([LEVELS.length, game.modes.levels.levelCount]).toEqual([210, 210])
})

test('each is solved by its solution, and not in under five moves', () => {
  const ways = [1, 2, 3, 4].reduce(
    (shorter) => shorter.flatMap((way) => ['l', 'u', 'r', 'd'].map((step) => way + step)),
    [''],
  )
  for (const { rows, solution } of LEVELS) {
    const board = readBoard(rows)
    const { steps, solves } = simulateMoves(board, sokoban.start(board), solution)
    expect([solves, writeMoves(steps)]).toEqual([true, solution])
    expect(ways.filter((way) => simulateMoves(board, sokoban.start(board), way).solves)).toEqual([])
  }
})

test('the first 150 come in order of difficulty, and their last pack needs 30 pushes a level', () => {
  const difficulties = LEVELS.slice(0, 150).map(difficultyOf)
  expect(difficulties).toEqual(difficulties.toSorted((a, b) => a - b))
  expect(Math.min(...LEVELS.slice(120, 150).map(({ solution }) => pushesIn(solution)))).toBeGreaterThanOrEqual(30)
})

test('the fifteen teaching levels are among them, each with its tip', () => {
  expect(LEVELS.flatMap(({ tip }) => (tip === undefined ? [] : [en.tips[tip]])).sort()).toEqual(en.tips.toSorted())
})

test('six themed packs of ten follow the five of thirty, and a board knows its pack', () => {
  expect(PACK_IDS.map((id) => LEVELS.filter(({ pack }) => pack === id).length)).toEqual([
    30, 30, 30, 30, 30, 10, 10, 10, 10, 10, 10,
  ])
  expect([1, 150, 151, 210].map((number) => packOf(readBoard(LEVELS[number - 1].rows)))).toEqual([
    'porch',
    'vault',
    'greenhouse',
    'observatory',
  ])
  expect(packOf(readBoard(['#####', '#@$.#', '#####']))).toBeUndefined()
})

test('each themed pack has more boxes than the one before, from 2 to 4 a level up to 8 to 15', () => {
  const counts = Object.values(THEMED_PACKS).map((levels) => levels.map(({ rows }) => readBoard(rows).boxes.length))
  const totals = counts.map((pack) => pack.reduce((a, b) => a + b))
  expect(totals).toEqual([...new Set(totals)].sort((a, b) => a - b))
  expect(counts[0].filter((count) => count < 2 || count > 4)).toEqual([])
  expect(
    counts
      .slice(4)
      .flat()
      .filter((count) => count < 8 || count > 15),
  ).toEqual([])
})

test('each themed level has a name, a teaser and an idea of its own in every language', () => {
  const catalogues = [english, chinese, portuguese, swahili]
  for (const { levels } of catalogues) {
    expect(Object.keys(levels)).toEqual(LEVELS.slice(150).map(({ id }) => id))
    expect(new Set(Object.values(levels).flat().filter(Boolean)).size).toBe(60 * 3)
  }
})
