import { sine } from '#engine/rules/angles'
import { DIRECTIONS, type Direction } from '#engine/rules/grid'
import { Run } from '#engine/session/run'
import { customMaze } from '../../../src/renderer/games/maze/maker/custom-maze'
import { BULLET_COLOURS, BULLET_RADII, type BulletKind } from '../../../src/renderer/games/shooter/campaign/patterns'
import type * as Campaign from '../../../src/renderer/games/shooter/campaign/state'
import { addBullet } from '../../../src/renderer/games/shooter/campaign/testing'
import { LEVELS } from '../../../src/renderer/games/sokoban/levels'
import { boardId } from '../../../src/renderer/games/sokoban/rules/board'
import { readMoves } from '../../../src/renderer/games/sokoban/rules/lurd'
import { campaignBot, flightOf, pathBot, runOf, blocksBot, mazeBot, sweepBot, type Bot } from '../../testing/bots'
import { hugeBoard } from './samples'

/** A scene is a run under way, and a bot to play on. */
export interface Scene {
  readonly run: Run
  readonly bot: Bot
}

/** Sets up a state that no bot reaches by itself. The saved run's snapshot carries it into the app. */
export function withState(run: Run, changes: object): Run {
  Object.assign(run.state as object, changes)
  return run
}

/** Makes a bot stop short of the goal and walk back, so that a small board lasts. */
const backAndForth =
  (bot: Bot): Bot =>
  (run, until) => {
    const trial = new Run(run.rules, run.header)
    bot(trial, until)
    const there = trial.log.slice(0, -1).map(({ action }) => action as Direction)
    const back = there.toReversed().map((direction) => DIRECTIONS[DIRECTIONS.indexOf(direction) ^ 2]!)
    pathBot([...there, ...back, ...there, ...back])(run, until)
  }

async function maze(width: number, height: number): Promise<Scene> {
  const options = { width, height, algorithm: 0 }
  return { run: await runOf('maze', 'custom', customMaze(options, 'bench'), { options }), bot: backAndForth(mazeBot) }
}

/** Starts Boss Rush at its last boss, whose fight is long enough to measure. */
async function lastBoss(): Promise<Run<Campaign.State>> {
  const run = await flightOf({ mode: 'boss-rush', difficulty: 2, plane: 0, start: 1 })
  return withState(run, { stage: 6 }) as Run<Campaign.State>
}

type Scenes = Readonly<Record<string, () => Promise<Scene>>>

/** These are each game's busiest ordinary play. */
export const ORDINARY_SCENES = {
  async 'Falling Blocks, versus'() {
    const run = await runOf('blocks', 'versus', { mode: 'versus', strength: 4 }, { options: { strength: 4 } })
    blocksBot(run, 20_000)
    return { run, bot: blocksBot }
  },
  async 'Sokoban, the longest room'() {
    const { rows, solution } = LEVELS.reduce((a, b) => (b.solution.length > a.solution.length ? b : a))
    const level = { number: LEVELS.findIndex((each) => each.rows === rows) + 1, id: boardId(rows) }
    return { run: await runOf('sokoban', 'levels', { rows }, { level }), bot: pathBot(readMoves(solution)) }
  },
  'Maze, 20 by 14 cells': () => maze(20, 14),
  async 'Plane Fight, the storm’s waves on Ace'() {
    const run = await flightOf({ mode: 'campaign', difficulty: 2, plane: 0, start: 5 })
    campaignBot(run, 20_000)
    return { run, bot: campaignBot }
  },
} satisfies Scenes

/** These are the largest boards, and the fullest skies. */
export const EXTREME_SCENES = {
  async 'Sokoban, 200 by 200 squares and 11,000 boxes'() {
    const run = await runOf('sokoban', 'endless', { rows: hugeBoard().split('\n') })
    return { run, bot: pathBot(readMoves(`${'r'.repeat(9)}${'dRlddrr'.repeat(40)}`)) }
  },
  'Maze, 200 by 200 cells': () => maze(200, 200),
  async 'Plane Fight, the last boss on Ace'() {
    const run = await lastBoss()
    campaignBot(run, 6000)
    return { run, bot: campaignBot }
  },
  async 'Plane Fight, over 1,000 bullets'() {
    const run = await lastBoss()
    run.advanceTo(5000)
    const kinds = Object.keys(BULLET_RADII) as BulletKind[]
    const swarm = Array.from({ length: 1000 }, (_, index) =>
      addBullet(run.state, 6 + 12 * (index % 40), 20 + 12 * Math.floor(index / 40), {
        kind: kinds[index % kinds.length],
        colour: BULLET_COLOURS[Math.floor(index / kinds.length) % BULLET_COLOURS.length],
        vx: sine(index),
        vy: sine(index + 90),
      }),
    )
    // A hit, or the end of the attack, would clear the bullets.
    run.state.boss!.health = 10_000
    run.state.pilots[0]!.safeUntil = 1e9
    const bot: Bot = (_run, until) => {
      sweepBot(run as Run, until)
      if (run.outcome || run.state.bullets.length < swarm.length) throw new Error('The swarm has thinned')
    }
    return { run: run as Run, bot }
  },
} satisfies Scenes

/** Returns the scenes whose names have the environment's `SCENE` in them. */
export const selectScenes = (scenes: Scenes): [name: string, make: () => Promise<Scene>][] =>
  Object.entries(scenes).filter(([name]) => name.includes(process.env.SCENE ?? ''))
