// The tests of the frozen release reach the games only through this file, so a renaming changes it and not them.
import { Run } from '#engine/session/run'
import { readCode } from '#shared/challenge-code'
import type { GameId } from '#shared/games'
import { gameOf } from '../../src/renderer/games'
import CLASSIC from '../../src/renderer/games/maze/levels/classic.json'
import { customMaze } from '../../src/renderer/games/maze/maker/custom-maze'
import { isBossPart, stageOf } from '../../src/renderer/games/shooter/campaign-v1/parts'
import { generate } from '../../src/renderer/games/sokoban/generator'
import { ENDLESS_PARAMS } from '../../src/renderer/games/sokoban/generator/params'
import { LEVELS } from '../../src/renderer/games/sokoban/levels'
import { modeOf } from '../../src/renderer/shell/app/runs/modes'
import { rulesOf } from '../tool/replay'

/** A start is all that decides a new run. */
export interface Start {
  readonly game: GameId
  readonly mode: string
  readonly seed: string
  readonly options: Readonly<Record<string, number>>
  readonly level?: number
  readonly setup?: unknown
}

export function startOfCode(code: string): Start {
  const challenge = readCode(code)
  if (typeof challenge === 'string') throw new Error(`${code} is ${challenge}`)
  const { game, mode, rules, seed, level, setup } = challenge
  if (rules !== 1) throw new Error(`${code} names version ${rules} of the rules`)
  const names = Object.keys(modeOf({ game, mode }, rules).options ?? {})
  const options = Object.fromEntries(names.map((name, index) => [name, challenge.options[index]!]))
  return { game, mode, seed, options, level: level || undefined, setup }
}

export function startOfDaily(game: GameId, date: string): Start {
  return { game, seed: `daily ${date}`, ...gameOf(game).firstDaily(Date.parse(date) / 86_400_000) }
}

/** The games' own modules need a window and workers, so this calls what they call. */
function setupOf({ game, mode, seed, options, level = 1 }: Start): unknown {
  const { difficulty = 1, stage, part = 1 } = options
  if (game === 'blocks') return { mode, ...options }
  if (mode === 'levels') return { rows: LEVELS[level - 1]!.rows }
  if (mode === 'endless') {
    const { rows, solution } = generate(seed, ENDLESS_PARAMS[difficulty - 1]!)
    return { rows, par: solution.length }
  }
  if (mode === 'journey') return CLASSIC[level - 1]
  if (mode === 'time-attack') return { race: true }
  if (mode === 'custom') return customMaze(options, seed)
  if (mode === 'campaign') return { mode, difficulty, stage, bossOnly: false }
  if (mode === 'practice') return { mode, difficulty, stage: stageOf(part), bossOnly: isBossPart(part) }
  return {}
}

/** The same few inputs are given to every run of a game, a second apart. */
const INPUTS: Readonly<Record<GameId, string>> = {
  blocks: 'drop +left -left drop cw drop hold drop +right -right drop ccw drop drop drop',
  sokoban: 'up left down right right up up left down down',
  maze: 'right down right down left up right right down down',
  shooter: '+left -left +right +up -up -right bomb +left -left +down -down +right -right bomb +left -left',
}

/** Plays the opening of a run, and returns what it was dealt and where that led. */
export async function playOpening(start: Start): Promise<Record<string, unknown>> {
  const { game, mode, seed, setup = setupOf(start) } = start
  const rules = await rulesOf({ game, mode, rules: 1 })
  const run = new Run(rules, { id: 'release', game, mode, rules: 1, seed, seedChosen: true, setup })
  const checksums = [run.checksum()]
  const pieces: unknown[] = []
  for (const [index, action] of INPUTS[game].split(' ').entries()) {
    if (action === 'drop') pieces.push((rules.digest(run.state) as unknown[][])[0]![1])
    run.input(1000 * (index + 1), action)
    checksums.push(run.checksum())
  }
  return { setup, pieces: pieces.join(''), checksums: checksums.join(' '), values: run.values }
}
