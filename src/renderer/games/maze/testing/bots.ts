// These bots walk a maze as people do: they look it over, pause at corners and forks, and take wrong turns.
import { DIRECTIONS, neighbour, type Direction } from '#engine/rules/grid'
import { fastRandom } from '#engine/rules/random'
import type { Run } from '#engine/session/run'
import { BOTH_PLAYERS } from '#shared/stored/players'
import { MARKS } from '../rules/maze'
import { oppositeOf } from '../rules/moves'
import { squareOf } from '../rules/nodes'
import type { Maze } from '../rules/puzzle'
import { solution } from '../rules/search'
import { runnerOf, type VersusState } from '../rules/versus'

/** Times are typical ones, in milliseconds. */
export interface Skill {
  /** A step along a corridor takes this long. A held key makes one in 95. */
  readonly stepMs: number
  readonly cornerMs: number
  readonly forkMs: number
  /** The bot looks at a new maze for this long. */
  readonly lookMs: number
  /** The bot takes a wrong turn at this share of forks. */
  readonly wrongTurns: number
  /** The bot sees its mistake within this many steps, if no dead end shows it sooner. */
  readonly wrongSteps: number
}

export const SKILLS = {
  expert: { stepMs: 100, cornerMs: 50, forkMs: 120, lookMs: 600, wrongTurns: 0.06, wrongSteps: 6 },
  adult: { stepMs: 110, cornerMs: 120, forkMs: 260, lookMs: 900, wrongTurns: 0.14, wrongSteps: 10 },
  teenager: { stepMs: 125, cornerMs: 170, forkMs: 360, lookMs: 1050, wrongTurns: 0.19, wrongSteps: 12 },
  child: { stepMs: 160, cornerMs: 260, forkMs: 520, lookMs: 1300, wrongTurns: 0.26, wrongSteps: 16 },
  youngChild: { stepMs: 240, cornerMs: 420, forkMs: 800, lookMs: 1700, wrongTurns: 0.36, wrongSteps: 22 },
} satisfies Record<string, Skill>

/** These are the standard deviations of the logarithms of a bot's form in one match, and of each of its pauses. */
const SPREAD = { form: 0.1, pause: 0.5 }

type Move = readonly [waitMs: number, direction: Direction]

const opposite = (direction: Direction): Direction => DIRECTIONS[oppositeOf(DIRECTIONS.indexOf(direction))]!

const waysFrom = (maze: Maze, square: number): Direction[] =>
  DIRECTIONS.filter((way) => (maze.tiles[neighbour(maze, square, way) ?? -1] ?? MARKS.wall) !== MARKS.wall)

/** Yields one player's moves for ever. Each is planned once the one before it has been made. */
export function* movesOf(skill: Skill, currentMaze: () => Maze, seed: string): Generator<Move, never> {
  const randomInt = fastRandom(seed)
  const random = (): number => (randomInt(1_000_000) + 0.5) / 1_000_000
  const logNormal = (spread: number): number =>
    Math.exp(spread * Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random()))
  const form = logNormal(SPREAD.form)
  let heading: Direction = 'right'

  function step(direction: Direction, thinkMs = 0): Move {
    const pause = thinkMs + (direction === heading ? 0 : skill.cornerMs)
    heading = direction
    return [Math.round(form * (skill.stepMs + pause * logNormal(SPREAD.pause))), direction]
  }

  function* wrongTurn(maze: Maze, fork: number, first: Direction): Generator<Move> {
    const taken: Direction[] = []
    const steps = 2 + randomInt(skill.wrongSteps - 1)
    let square = fork
    for (let way: Direction | undefined = first; way && taken.length < steps;) {
      yield step(way, taken.length === 0 ? skill.forkMs : 0)
      taken.push(way)
      square = neighbour(maze, square, way)!
      const onward = waysFrom(maze, square).filter((each) => each !== opposite(heading))
      way = onward[randomInt(onward.length)]
    }
    for (const [index, way] of taken.toReversed().entries()) yield step(opposite(way), index === 0 ? skill.forkMs : 0)
  }

  for (;;) {
    const maze = currentMaze()
    const route = solution(maze).map(squareOf)
    for (const [index, square] of route.slice(0, -1).entries()) {
      const ways = waysFrom(maze, square)
      const onward = ways.find((way) => neighbour(maze, square, way) === route[index + 1])!
      const wrong = ways.filter((way) => way !== onward && neighbour(maze, square, way) !== route[index - 1])
      if (wrong.length > 0 && random() < skill.wrongTurns)
        yield* wrongTurn(maze, square, wrong[randomInt(wrong.length)]!)
      yield step(onward, (index === 0 ? skill.lookMs : 0) + (wrong.length > 0 ? skill.forkMs : 0))
    }
  }
}

/** Returns a function that plays a run on until a time, with each list of moves as one player's. */
export function driverOf(run: Run, players: readonly Generator<Move, never>[]): (until: number) => void {
  const next = players.map((moves, index) => {
    const [wait, direction] = moves.next().value
    return { player: index + 1, moves, time: run.time + wait, direction }
  })
  return (until) => {
    while (!run.outcome) {
      const due = next.reduce((first, each) => (each.time < first.time ? each : first))
      if (due.time > until) return run.advanceTo(until)
      run.input(due.time, due.direction, [], due.player)
      const [wait, direction] = due.moves.next().value
      Object.assign(due, { time: due.time + wait, direction })
    }
  }
}

/** Returns a function that plays a new run for two on until a time. */
export function versusBots(run: Run, skills: readonly Skill[]): (until: number) => void {
  const mazeOf = (player: number): Maze => runnerOf(run.state as VersusState, player).board
  return driverOf(
    run,
    BOTH_PLAYERS.map((player) =>
      movesOf(skills[player - 1]!, () => mazeOf(player), `${run.header.seed} bot ${player}`),
    ),
  )
}
