import { distance } from '#engine/rules/angles'
import type { Hazard } from '../../bot/forecast'
import { SHAPES, shapesOverlap } from '../../rules/shapes'
import type { Enemy, State, Supply } from '../../rules/state'
import { FIELD, MAX_BOMBS, PLAYER_SPEED } from '../../rules/tuning'
import type { Figure } from '../detail'
import { ahead, figureOf, forecastOf, TICK_SECONDS, type Adapter } from './adapter'

const HOME_ROW = FIELD.height - 110
/** The plane's triangle reaches this far from a point a little ahead of its middle. */
const REACH = { across: 36, along: 35, forward: 9 }
const CORNER = 16

/** The whole plane can be hit, so an enemy's box is grown by the plane's own size. */
function hazardOf(enemy: Enemy, seconds: number): Hazard {
  const { x, y } = ahead(enemy, seconds)
  const { width, height } = SHAPES[enemy.kind]
  return {
    x,
    y: y + REACH.forward,
    halfWidth: width / 2 + REACH.across - CORNER,
    halfHeight: height / 2 + REACH.along - CORNER,
    radius: CORNER - 4,
  }
}

const supplyFigure = (supply: Supply): Figure => figureOf(`supply-${supply.cargo}`, supply)

export const classic: Adapter<State> = {
  plane: ({ player: { x, y }, lives, bombs, score, held }) => ({
    x,
    y,
    lives,
    bombs,
    score,
    held,
    chain: 0,
    slowHeld: false,
    slowLocked: false,
    speed: PLAYER_SPEED,
    slowSpeed: PLAYER_SPEED,
  }),
  supplies: ({ supplies, bombs }) =>
    supplies
      .filter(({ cargo }) => cargo !== 'bomb' || bombs < MAX_BOMBS)
      .map((mover) => ({ mover, cargo: mover.cargo, figure: supplyFigure(mover) })),
  threats: ({ enemies }, at) =>
    enemies.map((mover) => {
      const next = { ...ahead(mover, TICK_SECONDS), shape: SHAPES[mover.kind] }
      const room = shapesOverlap({ ...at, shape: SHAPES.player }, next) ? -1 : distance(at, next)
      return { cause: mover.kind, mover, figure: figureOf(mover.kind, mover), room }
    }),
  forecast: ({ enemies }) => forecastOf((seconds) => enemies.map((enemy) => hazardOf(enemy, seconds))),
  goal({ player, enemies, supplies }) {
    const offset = ({ x }: Enemy): number => Math.abs(x - player.x)
    const [target] = enemies.filter(({ y }) => y < player.y - 220).sort((a, b) => offset(a) - offset(b))
    return { x: (supplies.find(({ y }) => y > 200 && y < player.y) ?? target)?.x ?? FIELD.width / 2, y: HOME_ROW }
  },
  multiplier: () => 1,
  figures: ({ enemies, supplies }) => [
    ...enemies.map((enemy) => figureOf(enemy.kind, enemy)),
    ...supplies.map(supplyFigure),
  ],
  shots: ({ shots }) => shots.map((shot) => figureOf(shot.double ? 'double-shot' : 'shot', shot)),
  planeFigure: ({ player }) => figureOf('player', player),
}
