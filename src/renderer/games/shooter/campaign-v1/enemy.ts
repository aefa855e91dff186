import { heading, rotated, sine } from '#engine/rules/angles'
import type { Point } from '#engine/rules/grid'
import type { Emit } from '#engine/rules/rules'
import { headFor, isOnField } from '../rules/movers'
import { FIELD } from '../rules/tuning'
import { BOSSES } from './bosses'
import { FOES } from './foes'
import { pointOn } from './paths'
import { chargeOf, forDifficulty, volleyOf, type Pattern } from './patterns'
import { ENTRANCES, type Entrance } from './stages'
import type { GameEvent, Foe, State } from './state'

const DIVE_SPEED = [250, 340, 400] as const
/** A foe holds its fire when it is nearer than this, since the player could not dodge. */
const MIN_FIRING_DISTANCE = 90
const BOSS_ROW = 150

export const entranceOf = ({ stage }: Readonly<State>, foe: Foe): Entrance => ENTRANCES[stage - 1]![foe.entrance]!

function placeAt({ path, side, offset }: Entrance, age: number): Point | undefined {
  const point = pointOn(path, age / 1000)
  return point && { x: FIELD.width / 2 + side * (point.x + offset), y: point.y }
}

export function spawnFoes(state: State): void {
  const entrances = ENTRANCES[state.stage - 1]!
  for (let next; (next = entrances[state.entered]) && next.at <= state.time - state.actAt; state.entered++) {
    const { kind } = next
    state.foes.push({
      kind,
      ...placeAt(next, 0)!,
      vx: 0,
      vy: 0,
      entrance: state.entered,
      health: FOES[kind].health,
      hitAt: -1000,
      since: state.time,
    })
  }
}

export function steerEnemies(state: State): void {
  state.foes = state.foes.filter((foe) => {
    const age = state.time - foe.since
    const { divesAt = Infinity } = FOES[foe.kind]
    if (age === divesAt) {
      const way = heading(foe, state.player)
      const speed = forDifficulty(DIVE_SPEED, state.setup.difficulty)
      Object.assign(foe, { vx: way.x * speed, vy: way.y * speed })
    }
    if (age >= divesAt) return isOnField(foe, 70)
    const next = placeAt(entranceOf(state, foe), age)
    if (next) headFor(foe, next)
    return next !== undefined
  })
  const { boss } = state
  if (boss) {
    const [pixels, seconds] = BOSSES[boss.kind].phases[boss.phase]!.swing
    const turn = (0.36 * Math.max(0, state.time - boss.since)) / seconds
    headFor(boss, { x: FIELD.width / 2 + pixels * sine(turn), y: BOSS_ROW + 14 * sine(2 * turn) }, 0.03)
  }
  for (const bullet of state.bullets) {
    if (bullet.curl === 0 || state.time >= bullet.straightAt) continue
    const { x, y } = rotated({ x: bullet.vx, y: bullet.vy }, bullet.curl)
    bullet.vx = x
    bullet.vy = y
  }
}

/** Fires a gun if a volley is due, and returns whether any bullet left it. */
export function fireGun(state: State, gun: Pattern, age: number, from: Point): boolean {
  const { player } = state
  const tooNear = Math.abs(from.x - player.x) < MIN_FIRING_DISTANCE && Math.abs(from.y - player.y) < MIN_FIRING_DISTANCE
  const bullets = volleyOf(gun, age, state.setup.difficulty, from, player, state.time)
  if (tooNear && from !== state.boss) return false
  state.bullets.push(...bullets)
  return bullets.length > 0
}

export function openFire(state: State, emit: Emit<GameEvent>): void {
  let fired = false
  for (const foe of state.foes) {
    if (!isOnField(foe) || foe.y > FIELD.height * 0.7) continue
    for (const gun of FOES[foe.kind].guns) fired = fireGun(state, gun, state.time - foe.since, foe) || fired
  }
  const { boss } = state
  for (const gun of boss ? BOSSES[boss.kind].phases[boss.phase]!.guns : []) {
    if (chargeOf(gun, state.time - boss!.since, state.setup.difficulty) === 0) emit({ type: 'charging' })
    fired = fireGun(state, gun, state.time - boss!.since, boss!) || fired
  }
  if (fired) emit({ type: 'volley' })
}
