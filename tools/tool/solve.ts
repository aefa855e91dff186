import type { Level } from '../../src/renderer/games/sokoban/files/collection'
import { readBoard } from '../../src/renderer/games/sokoban/rules/board'
import { solve as solveBoard, type Answer } from '../../src/renderer/games/sokoban/solver'
import { en } from '../../src/renderer/games/sokoban/text/play/en'
import { UsageError, type Options } from './input'
import { openCollection } from './levels'

const DEFAULT_SECONDS = 5
/** This leaves room within 1 GB for what Node itself needs. */
const MEGABYTES = 900

export interface Attempt {
  readonly result: Answer['result']
  readonly moves: string | null
  readonly seconds: number
}

export function attempt({ rows, flaw }: Level, seconds: number): Attempt {
  if (flaw) return { result: 'unsolvable', moves: null, seconds: 0 }
  const start = performance.now()
  const answer = solveBoard(readBoard(rows), { seconds, megabytes: MEGABYTES })
  return {
    result: answer.result,
    moves: answer.result === 'solved' ? answer.moves : null,
    seconds: Number(((performance.now() - start) / 1000).toFixed(4)),
  }
}

function levelNumber(option: string, text: string | undefined, otherwise: number): number {
  if (text === undefined) return otherwise
  if (!/^\d+$/.test(text) || Number(text) < 1)
    throw new UsageError(`--${option} takes a level’s number, not “${text}”.`)
  return Number(text)
}

export function secondsOf(options: Options): number {
  const seconds = Number(options.seconds ?? DEFAULT_SECONDS)
  if (!Number.isFinite(seconds) || seconds <= 0)
    throw new UsageError(`--seconds takes a number above 0, not “${options.seconds}”.`)
  return seconds
}

/** Yields the levels that `--from` and `--to` choose, with their numbers, and reports any flaw. */
export function* chosenLevels(file: string, options: Options): Generator<[number, Level]> {
  const [from, to] = [levelNumber('from', options.from, 1), levelNumber('to', options.to, Infinity)]
  if (from > to) throw new UsageError(`--from ${from} is after --to ${to}.`)
  const { levels } = openCollection(file)
  if (from > levels.length) throw new UsageError(`There is no level ${from}: the last is ${levels.length}.`)
  for (let number = from; number <= Math.min(to, levels.length); number++) {
    const level = levels[number - 1]!
    if (level.flaw) console.error(`Level ${number}: ${en.flaws[level.flaw]}`)
    yield [number, level]
  }
}

export function* solve(file: string, options: Options): Generator<string> {
  const seconds = secondsOf(options)
  for (const [number, level] of chosenLevels(file, options))
    yield JSON.stringify({ number, ...attempt(level, seconds) })
}
