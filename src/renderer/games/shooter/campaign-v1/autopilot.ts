import { sine } from '#engine/rules/angles'
import { DIRECTIONS, type Point } from '#engine/rules/grid'
import { clamp } from '#engine/rules/numbers'
import { isOnField } from '../rules/movers'
import type { Mover } from '../rules/state'
import { FIELD } from '../rules/tuning'
import { SPEEDS } from '.'
import { CORE_RADIUS } from './combat'
import { FOES } from './foes'
import { BULLET_RADII } from './patterns'
import type { State } from './state'

export interface Skill {
  /** The autopilot waits this long between two decisions. */
  readonly everyMs: number
  readonly usesSlowAndBombs: boolean
  /** The autopilot may misjudge where a threat is by this many pixels. */
  readonly positionError: number
}

export const ACE: Skill = { everyMs: 50, usesSlowAndBombs: true, positionError: 0 }

const LOOKAHEAD_SECONDS = [0.04, 0.09, 0.15, 0.22, 0.3, 0.4]
const SIGHT_RANGE = 210
const MOVES = [0, -1, 1].flatMap((x) => [0, 1, -1].map((y) => ({ x, y })))

interface Threat {
  readonly mover: Mover
  readonly hitDistance: number
}

/** Returns where to fly: to a falling supply if there is one, or else low on the field under the next target. */
export function targetPosition({ player, supplies, boss, foes }: Readonly<State>): Point {
  const supply = supplies.find(({ y }) => y > 220)
  if (supply) return supply
  const cost = (foe: Mover): number => Math.abs(foe.x - player.x) - (foe.kind === 'courier' ? 400 : 0)
  const target =
    boss ?? foes.filter((foe) => isOnField(foe) && foe.y < player.y - 120).sort((a, b) => cost(a) - cost(b))[0]
  return {
    x: clamp(target ? target.x + target.vx * 0.35 : FIELD.width / 2, 40, FIELD.width - 40),
    y: FIELD.height - 130,
  }
}

function dangerOf(player: Point, velocity: Point, seconds: number, threats: readonly Threat[]): number {
  let danger = 0
  for (const time of LOOKAHEAD_SECONDS) {
    const x = clamp(player.x + velocity.x * Math.min(time, seconds), 0, FIELD.width)
    const y = clamp(player.y + velocity.y * Math.min(time, seconds), 44, FIELD.height - 44)
    for (const { mover, hitDistance } of threats) {
      const dx = mover.x + mover.vx * time - x
      const dy = mover.y + mover.vy * time - y
      const clearance = Math.sqrt(dx * dx + dy * dy) - hitDistance
      if (clearance < 26) danger += (clearance < 5 ? 900 : 0) / (1 + 12 * time) + (26 - clearance) / 2
    }
  }
  return danger
}

/** Returns the inputs that a pilot of this skill would give now. It sees only positions and velocities. */
function pilotInputs(state: Readonly<State>, { everyMs, usesSlowAndBombs, positionError }: Skill): string[] {
  const { player } = state
  const threats = [
    ...state.bullets.map((mover) => ({ mover, hitDistance: BULLET_RADII[mover.kind] + CORE_RADIUS })),
    ...state.foes.map((mover) => ({ mover, hitDistance: FOES[mover.kind].radius + CORE_RADIUS })),
  ].filter(({ mover }) => Math.abs(mover.x - player.x) < SIGHT_RANGE && Math.abs(mover.y - player.y) < SIGHT_RANGE)
  const seen = threats.map(({ mover, hitDistance }, index) => ({
    hitDistance,
    mover: { ...mover, x: mover.x + positionError * sine(state.time + 137 * index) },
  }))
  const wanted = targetPosition(state)
  const seconds = Math.max(0.14, everyMs / 1000)

  const options = (usesSlowAndBombs ? [false, true] : [false]).flatMap((slow) =>
    MOVES.map((move) => {
      const speed = (slow ? SPEEDS.slow : SPEEDS.usual) * (move.x && move.y ? Math.SQRT1_2 : 1)
      const velocity = { x: move.x * speed, y: move.y * speed }
      const danger = dangerOf(player, velocity, seconds, seen)
      const offTarget =
        Math.abs(player.x + velocity.x * seconds - wanted.x) + Math.abs(player.y + velocity.y * seconds - wanted.y)
      return { move, slow, danger, cost: danger + offTarget * 0.3 }
    }),
  )
  const { move, slow, danger } = options.reduce((best, each) => (each.cost < best.cost ? each : best))
  const held = { up: move.y < 0, right: move.x > 0, down: move.y > 0, left: move.x < 0 }
  return [
    ...DIRECTIONS.filter((direction) => held[direction] !== state.held[direction]).map(
      (direction) => (held[direction] ? '+' : '-') + direction,
    ),
    ...(slow === state.slow ? [] : [slow ? '+slow' : '-slow']),
    ...(usesSlowAndBombs && danger > 700 && state.time >= state.safeUntil ? ['bomb'] : []),
  ]
}

interface PilotedRun {
  readonly state: Readonly<State>
  readonly time: number
  readonly outcome: unknown
  advanceTo(time: number): void
  input(time: number, action: string): boolean
}

/** Flies a run up to a time, or to its end. */
export function flyUntil(run: PilotedRun, time: number, skill: Skill): void {
  while (!run.outcome && run.time < time) {
    if (run.time % skill.everyMs === 0) for (const action of pilotInputs(run.state, skill)) run.input(run.time, action)
    run.advanceTo(Math.min(time, (Math.floor(run.time / skill.everyMs) + 1) * skill.everyMs))
  }
}
