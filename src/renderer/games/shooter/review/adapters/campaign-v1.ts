import type { Hazard } from '../../bot/forecast'
import { SPEEDS } from '../../campaign-v1'
import { targetPosition } from '../../campaign-v1/autopilot'
import { BOSSES } from '../../campaign-v1/bosses'
import { FOES } from '../../campaign-v1/foes'
import { BULLET_RADII } from '../../campaign-v1/patterns'
import { multiplierOf } from '../../campaign-v1/score'
import type { Boss, Bullet, Foe, State, Supply } from '../../campaign-v1/state'
import { MAX_POWER } from '../../campaign-v1/weapons'
import { MAX_BOMBS } from '../../rules/tuning'
import { FACES_HEADING, PLANE_SCALE, SUPPLY_SCALE } from '../../view/campaign-v1/appearances'
import type { Cause, Figure } from '../detail'
import { circleAt, courseOf, figureOf, forecastOf, roomFrom, TICK_SECONDS, type Adapter } from './adapter'

type Harmful = Bullet | Foe | Boss

const BULLET_COLOURS = { orb: 'pink', needle: 'red', heavy: 'orange' } as const
/** The plane hits a foe, or a boss, only within this share of its size. */
const SOLID_SHARE = { foe: 0.7, boss: 0.8 }

const harmfulOf = ({ boss, foes, bullets }: Readonly<State>): Harmful[] => [
  ...(boss ? [boss] : []),
  ...foes,
  ...bullets,
]

function hazardOf(mover: Harmful, seconds: number): Hazard {
  if ('grazed' in mover) return circleAt(mover, BULLET_RADII[mover.kind] + 1, seconds)
  if ('entrance' in mover) return circleAt(mover, SOLID_SHARE.foe * FOES[mover.kind].radius + 1, seconds)
  const [across, along] = BOSSES[mover.kind].hitRadii
  return { ...circleAt(mover, SOLID_SHARE.boss * along, seconds), halfWidth: SOLID_SHARE.boss * (across - along) }
}

function causeOf(mover: Harmful): Cause {
  if ('grazed' in mover) return BULLET_COLOURS[mover.kind]
  if ('phase' in mover) return 'boss'
  return mover.kind === 'mine' ? 'mine' : 'aircraft'
}

const harmfulFigure = (mover: Harmful): Figure =>
  figureOf(
    'grazed' in mover ? mover.kind : `foe-${mover.kind}`,
    mover,
    mover.kind === 'needle' || FACES_HEADING.has(mover.kind) ? courseOf(mover) : 0,
  )

const supplyFigure = (supply: Supply): Figure => ({
  ...figureOf(`supply-${supply.cargo}`, supply),
  scale: SUPPLY_SCALE,
})

/** Every weapon also adds power, and at full power is only a matter of taste. */
function isOfUse({ cargo }: Supply, { bombs, shield, power }: Readonly<State>): boolean {
  if (cargo === 'bomb') return bombs < MAX_BOMBS
  return cargo === 'shield' ? !shield : power < MAX_POWER
}

export const campaignV1: Adapter<State> = {
  plane: ({ player: { x, y }, lives, bombs, score, chain, held, slow }) => ({
    x,
    y,
    lives,
    bombs,
    score,
    chain,
    held,
    slowHeld: slow,
    slowLocked: false,
    speed: SPEEDS.usual,
    slowSpeed: SPEEDS.slow,
  }),
  supplies: (state) =>
    state.supplies
      .filter((supply) => isOfUse(supply, state))
      .map((mover) => ({ mover, cargo: mover.cargo, figure: supplyFigure(mover) })),
  threats: (state, at) =>
    harmfulOf(state).map((mover) => ({
      cause: causeOf(mover),
      mover,
      figure: harmfulFigure(mover),
      room: roomFrom(hazardOf(mover, TICK_SECONDS), at),
    })),
  forecast(state) {
    const { player } = state
    const near = harmfulOf(state).filter(({ x, y }) => Math.abs(x - player.x) < 260 && Math.abs(y - player.y) < 260)
    return forecastOf((seconds) => near.map((mover) => hazardOf(mover, seconds)))
  },
  goal: targetPosition,
  multiplier: multiplierOf,
  figures: (state) => [...state.supplies.map(supplyFigure), ...harmfulOf(state).map(harmfulFigure)],
  shots: ({ shots }) => shots.map((shot) => figureOf(shot.kind, shot, courseOf(shot) + Math.PI)),
  planeFigure: ({ player }) => ({ ...figureOf('player', player), scale: PLANE_SCALE }),
}
