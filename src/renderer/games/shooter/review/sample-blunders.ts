// Each blunder takes over from a good bot, and is judged only by what the rules then say: a hit, or something lost.
import { distance } from '#engine/rules/angles'
import type { Point } from '#engine/rules/grid'
import { FIELD } from '../rules/tuning'
import { adapterOf, planeOf } from './adapters'
import { HitLog } from './hit-log'
import { flyWell, hold, type FlightRun } from './sample-pilots'
import { STILL } from './search/simulation'

/** A blunder returns the play times between which it was made, or nothing if it came to nothing. */
type Blunder = (run: FlightRun) => { readonly from: number; readonly to: number } | undefined

const STEP_MS = 50
const LONGEST_MS = 10_000

const toward = (from: Point, to: Point): Point => ({
  x: Math.abs(to.x - from.x) > 10 ? Math.sign(to.x - from.x) : 0,
  y: Math.abs(to.y - from.y) > 10 ? Math.sign(to.y - from.y) : 0,
})

function watchHits(run: FlightRun): HitLog {
  const log = new HitLog(1)
  run.onEvent = (event) => log.react(event, run.state.time)
  return log
}

function flyWellUntil(run: FlightRun, isReady: () => boolean): void {
  for (const limit = run.time + LONGEST_MS; !isReady() && !run.outcome && run.time < limit;)
    flyWell(run, run.time + 100)
}

/** Builds a blunder that flies in some way until the plane is hit. */
const untilHit =
  (moveOf: (run: FlightRun) => Point): Blunder =>
  (run) => {
    const log = watchHits(run)
    const start = run.time
    while (!log.hits[0]?.loss && !run.outcome && run.time < start + LONGEST_MS) hold(run, moveOf(run), STEP_MS)
    const [hit] = log.hits
    return hit && { from: hit.time - STEP_MS, to: hit.time + STEP_MS }
  }

const freeze = untilHit(() => STILL)
const sweep = untilHit(({ time }) => ({ x: Math.floor(time / 900) % 2 === 0 ? 1 : -1, y: 0 }))
const ram = untilHit(({ state }) => {
  const plane = planeOf(state, 1)
  const threats = adapterOf(state)
    .threats(state, plane)
    .map(({ figure }) => figure)
  const [nearest] = threats
    .filter(({ y }) => y > 0 && y < plane.y + 10)
    .sort((a, b) => distance(a, plane) - distance(b, plane))
  return nearest ? toward(plane, nearest) : STILL
})

/** The plane waits for a supply, and then leaves for the other side of the field until it has fallen. */
const shunSupply: Blunder = (run) => {
  const falling = (): Point | undefined =>
    adapterOf(run.state)
      .supplies(run.state, 1)
      .find(({ mover }) => mover.y > 250)?.mover
  flyWellUntil(run, () => falling() !== undefined)
  const supply = falling()
  const from = run.time
  const log = watchHits(run)
  if (!supply) return undefined
  const refuge = { x: supply.x + (supply.x > FIELD.width / 2 ? -170 : 170), y: FIELD.height - 110 }
  while (falling() === supply && !run.outcome && log.hits.length === 0)
    hold(run, toward(planeOf(run.state, 1), refuge), STEP_MS)
  return supply.y > FIELD.height && log.hits.length === 0 ? { from, to: run.time } : undefined
}

/** The plane builds a chain, and then leaves for the nearer side of the field until the chain has run out. */
const dropChain: Blunder = (run) => {
  const chain = (): number => planeOf(run.state, 1).chain
  flyWellUntil(run, () => adapterOf(run.state).multiplier(chain()) > 1)
  const from = run.time
  const log = watchHits(run)
  if (adapterOf(run.state).multiplier(chain()) === 1) return undefined
  const side = { x: planeOf(run.state, 1).x > FIELD.width / 2 ? 1 : -1, y: 0 }
  while (chain() > 0 && !run.outcome && run.time < from + LONGEST_MS / 2) hold(run, side, STEP_MS)
  return chain() === 0 && log.hits.length === 0 ? { from, to: run.time + STEP_MS } : undefined
}

/** Only the modes with waves drop supplies, and Classic has no chains. */
export function blundersFor(mode: string): readonly Blunder[] {
  const hits = [freeze, sweep, ram]
  if (mode === 'practice' || mode === 'boss-rush') return hits
  return [...hits, shunSupply, mode === 'classic' ? shunSupply : dropChain]
}
