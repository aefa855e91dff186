import type { Point } from '#engine/rules/grid'
import { isOnField, filterInPlace } from '../rules/movers'
import { TICKS_PER_SECOND } from '../rules/ticks'
import { FIELD, TICK_MS } from '../rules/tuning'
import { ENEMIES, type EnemyKind } from './enemy-specs'
import { GROUND_START, MIDDLE, SCROLL_SPEED } from './field'
import { pointOn } from './paths'
import { isWave, type Cue, type Row, type Wave } from './stage-spec'
import { STAGES } from './stages'
import { NEVER_HIT, type Enemy, type Landmark, type Pending, type Side, type State } from './state'

/** Whatever is on the ground appears this long before it reaches the field. */
export const GROUND_LEAD_MS = (-1000 * GROUND_START) / SCROLL_SPEED
/** A fence lasts as long as its ends do, and none of those lasts this long. */
const FENCE_MS = 60_000

/** Converts seconds to milliseconds, rounded to a whole tick. */
const toMs = (seconds: number): number => TICK_MS * Math.round(TICKS_PER_SECOND * seconds)

/** Returns where an enemy's path has it at an age, or nothing once the path has ended. */
export function placeAt(
  { kind, path, side, offset }: Pick<Enemy, 'kind' | 'path' | 'side' | 'offset'>,
  age: number,
): Point | undefined {
  const point = pointOn(path, age / 1000)
  const ground = ENEMIES[kind].on ? GROUND_START + (SCROLL_SPEED * age) / 1000 : 0
  return point && { x: MIDDLE + side * (point.x + offset.x), y: point.y + offset.y + ground }
}

export const landmarkY = ({ y, since }: Landmark, time: number): number => y + (SCROLL_SPEED * (time - since)) / 1000

function scheduleWave(state: State, wave: Wave, start: number, mirror: Side): void {
  const { enemy, count = 1, path = 'still', x = 0, gap = 0, abreast = 0, column = 0, vee = 0, cargo } = wave
  const kinds: readonly EnemyKind[] = typeof enemy === 'string' ? Array.from({ length: count }, () => enemy) : enemy
  const sides = wave.side === 'both' ? [1, -1] : [wave.side === 'mirrored' ? -mirror : mirror]
  const size = kinds.length * sides.length
  const formation = state.nextId++
  state.formations.push({ id: formation, size, destroyed: 0, left: size })
  kinds.forEach((kind, index) => {
    const fromMiddle = index - (kinds.length - 1) / 2
    const offset = { x: x + fromMiddle * abreast + index * column, y: 0 - Math.abs(fromMiddle) * vee }
    const since = Math.max(state.time, start + toMs(wave.at + index * gap) - (ENEMIES[kind].on ? GROUND_LEAD_MS : 0))
    for (const side of sides as Side[]) {
      const id = state.nextId++
      const isJoined = wave.fence && (sides.length > 1 ? side === -1 : index > 0)
      const { health } = ENEMIES[kind]
      state.pending.push({
        at: since,
        enemy: { kind, id, health, hitAt: NEVER_HIT, since, path, side, offset, formation, cargo, shielded: false },
        fenceTo: isJoined ? id - 1 : undefined,
      })
      const pad = wave.on && { name: wave.on, x: MIDDLE + side * offset.x, y: GROUND_START + offset.y, since }
      if (pad) state.pending.push({ at: since, pad })
    }
  })
}

function scheduleCue(state: State, cue: Cue, start: number, mirror: Side): void {
  const at = start + toMs(cue.at)
  if ('wind' in cue) state.pending.push({ at, cue: { ...cue, wind: mirror * cue.wind + 0 } })
  else state.pending.push({ at: at - GROUND_LEAD_MS, cue: { ...cue, x: mirror * (cue.x ?? 0) + 0 } })
}

/** Queues rows whose seconds count from the play time `start`. */
export function schedule(state: State, rows: readonly Row[], start: number, mirror: Side = 1): void {
  for (const row of rows) {
    if (!isWave(row)) scheduleCue(state, row, start, mirror)
    else if (state.difficulty >= (row.from ?? 0)) scheduleWave(state, row, start, mirror)
  }
  state.pending.sort((a, b) => a.at - b.at)
}

function playCue(state: State, cue: Cue): void {
  if ('wind' in cue) return void (state.comingWind = cue.wind)
  const x = MIDDLE + (cue.x ?? 0)
  const y = GROUND_START
  const name = 'landmark' in cue ? cue.landmark : cue.on
  if (name) state.landmarks.push({ name, x, y, since: state.time })
  if ('landmark' in cue) return
  const afloat = STAGES[state.stage - 1]!.atSea === true && !cue.on
  state.survivors.push({ kind: 'survivor', x, y, vx: 0, vy: SCROLL_SPEED, afloat, lifted: 0 })
  state.tally.survivors++
}

function spawn(state: State, pending: Pending): void {
  if ('cue' in pending) return playCue(state, pending.cue)
  if ('pad' in pending) return void state.landmarks.push(pending.pad)
  const { enemy, fenceTo } = pending
  const { x, y } = placeAt(enemy, 0)!
  state.enemies.push({ x, y, vx: 0, vy: 0, ...enemy })
  state.tally.enemies++
  if (fenceTo === undefined) return
  const armedAt = state.time
  const endsAt = state.time + FENCE_MS
  state.beams.push({ owner: enemy.id, partner: fenceTo, x, y, reach: { x: 0, y: 0 }, turn: 0, armedAt, endsAt })
}

/** Spawns whatever is due, and forgets the scenery that has scrolled away. */
export function spawnDue(state: State): void {
  while (state.pending[0] && state.pending[0].at <= state.time) spawn(state, state.pending.shift()!)
  filterInPlace(state.landmarks, (landmark) => landmarkY(landmark, state.time) < FIELD.height - 2 * GROUND_START)
  filterInPlace(state.survivors, (survivor) => survivor.y < 0 || isOnField(survivor, 40))
}
