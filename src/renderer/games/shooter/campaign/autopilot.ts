import { sine } from '#engine/rules/angles'
import { clamp, DIRECTIONS, type Point } from '#engine/rules/grid'
import type { Mover } from '../rules/state'
import { FIELD } from '../rules/tuning'
import { SPEEDS } from '.'
import { CORE_RADIUS } from './combat'
import { isOnField } from './enemy'
import { FOES } from './foes'
import { BULLET_RADII } from './patterns'
import type { State } from './state'

export interface Skill {
  /** The time between two decisions. */
  readonly everyMs: number
  /** Whether it flies slowly and drops bombs. */
  readonly practised: boolean
  /** By how many pixels it may misjudge where a threat is. */
  readonly blur: number
}

export const ACE: Skill = { everyMs: 50, practised: true, blur: 0 }
/** Slow to react, a poor judge of distance, and uses neither of the two tools. */
export const NEWCOMER: Skill = { everyMs: 350, practised: false, blur: 40 }

const GLANCES = [0.04, 0.09, 0.15, 0.22, 0.3, 0.4]
const SIGHT = 210
const WAYS = [0, -1, 1].flatMap((x) => [0, 1, -1].map((y) => ({ x, y })))

interface Threat {
  readonly mover: Mover
  readonly reach: number
}

/** Under a supply if one is falling, else under whatever is to be shot, and low on the field. */
function wantedPlace({ player, supplies, boss, foes }: Readonly<State>): Point {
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
  for (const time of GLANCES) {
    const x = clamp(player.x + velocity.x * Math.min(time, seconds), 0, FIELD.width)
    const y = clamp(player.y + velocity.y * Math.min(time, seconds), 44, FIELD.height - 44)
    for (const { mover, reach } of threats) {
      const [dx, dy] = [mover.x + mover.vx * time - x, mover.y + mover.vy * time - y]
      const clearance = Math.sqrt(dx * dx + dy * dy) - reach
      if (clearance < 26) danger += (clearance < 5 ? 900 : 0) / (1 + 12 * time) + (26 - clearance) / 2
    }
  }
  return danger
}

/** The inputs that a pilot of this skill would give now. It sees only where things are and how they are moving. */
function pilotInputs(state: Readonly<State>, { everyMs, practised, blur }: Skill): string[] {
  const { player } = state
  const threats = [
    ...state.bullets.map((mover) => ({ mover, reach: BULLET_RADII[mover.kind] + CORE_RADIUS })),
    ...state.foes.map((mover) => ({ mover, reach: FOES[mover.kind].radius + CORE_RADIUS })),
  ].filter(({ mover }) => Math.abs(mover.x - player.x) < SIGHT && Math.abs(mover.y - player.y) < SIGHT)
  const seen = threats.map(({ mover, reach }, index) => ({
    reach,
    mover: { ...mover, x: mover.x + blur * sine(state.time + 137 * index) },
  }))
  const wanted = wantedPlace(state)
  const seconds = Math.max(0.14, everyMs / 1000)

  const options = (practised ? [false, true] : [false]).flatMap((slow) =>
    WAYS.map((way) => {
      const speed = (slow ? SPEEDS.slow : SPEEDS.usual) * (way.x && way.y ? Math.SQRT1_2 : 1)
      const velocity = { x: way.x * speed, y: way.y * speed }
      const danger = dangerOf(player, velocity, seconds, seen)
      const astray =
        Math.abs(player.x + velocity.x * seconds - wanted.x) + Math.abs(player.y + velocity.y * seconds - wanted.y)
      return { way, slow, danger, cost: danger + astray * 0.3 }
    }),
  )
  const { way, slow, danger } = options.reduce((best, each) => (each.cost < best.cost ? each : best))
  const held = { up: way.y < 0, right: way.x > 0, down: way.y > 0, left: way.x < 0 }
  return [
    ...DIRECTIONS.filter((direction) => held[direction] !== state.held[direction]).map(
      (direction) => (held[direction] ? '+' : '-') + direction,
    ),
    ...(slow === state.slow ? [] : [slow ? '+slow' : '-slow']),
    ...(practised && danger > 700 && state.time >= state.safeUntil ? ['bomb'] : []),
  ]
}

interface Flight {
  readonly state: Readonly<State>
  readonly time: number
  readonly outcome: unknown
  advanceTo(time: number): void
  input(time: number, action: string): boolean
}

/** Flies a run up to a time, or to its end. */
export function flyUntil(run: Flight, time: number, skill: Skill): void {
  while (!run.outcome && run.time < time) {
    if (run.time % skill.everyMs === 0) for (const action of pilotInputs(run.state, skill)) run.input(run.time, action)
    run.advanceTo(Math.min(time, (Math.floor(run.time / skill.everyMs) + 1) * skill.everyMs))
  }
}
