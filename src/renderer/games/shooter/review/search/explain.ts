// These functions compare what was played with a better line, for the sentence and the picture.
import { distance } from '#engine/rules/angles'
import type { Point } from '#engine/rules/grid'
import { TICK_MS } from '../../rules/tuning'
import { adapterOf, planeOf } from '../adapters'
import { ahead, wholePoint, type Threat } from '../adapters/adapter'
import type { Advice, Cause, MistakeDetail, Motion, Sketch } from '../detail'
import type { Incident } from '../incidents'
import { TRACK_MS, trackOf } from './excerpt'
import { VECTORS } from './moves'
import type { Remedy, Search } from './remedies'

/** A plane that has moved less than this has stood still. */
const STILL_DISTANCE = 12
/** A picture shows where its subject was this long before. */
const SOURCE_SECONDS = 0.8
const SUPPLY_HEIGHT = 88

const CLASSIC_PLANES: readonly Cause[] = ['small', 'medium', 'large']

const along = (from: Point, to: Point, way: Point): number =>
  ((to.x - from.x) * way.x + (to.y - from.y) * way.y) / Math.hypot(way.x, way.y)

/** Describes the better line by how it differs from what was played, so that nobody who flew left is only told to fly left. */
function adviceOf({ way, start, move }: Remedy, { played, better }: Sketch, time: number, bombs: number): Advice {
  const { heading } = move
  const earlierMs = time - move.at
  if (way === 'bomb') return { way, bombs }
  const origin = played[0]!
  if (!heading) return { way: distance(origin, played[2] ?? origin) > 2 ? 'stop' : 'stay', earlierMs }
  if (way === 'weave') return { way, heading, earlierMs }
  const went = along(origin, played.at(-1)!, VECTORS[heading])
  const needed = along(origin, better.at(-1)!, VECTORS[heading])
  const isSameWay = went > 2 * STILL_DISTANCE && went > 0.8 * distance(origin, played.at(-1)!)
  if (isSameWay && Math.abs(went - needed) > STILL_DISTANCE)
    return { way: went > needed ? 'shorter' : 'further', heading, earlierMs }
  const atMove = played[Math.round((move.at - start.time) / TRACK_MS)] ?? origin
  return { way: distance(origin, atMove) > 2 * STILL_DISTANCE ? 'turn' : 'move', heading, earlierMs }
}

function motionOf(track: readonly Point[], { figure, mover }: Threat): Motion {
  const before = track.at(-6) ?? track[0]!
  const at = track.at(-1)!
  const isHere = (point: Point): boolean => distance(point, at) < STILL_DISTANCE / 3
  if (track.slice(-4).every(isHere)) return track.every(isHere) ? 'still' : 'stopped'
  const isToward = mover && along(before, at, { x: figure.x - before.x, y: figure.y - before.y }) > 2 * STILL_DISTANCE
  return isToward ? 'toward' : 'moving'
}

export function detailOf(incident: Incident, remedy: Remedy, { objective: { until }, player }: Search): MistakeDetail {
  // What hit the plane is gone by the end of its tick, so the picture is of the tick before.
  const time = incident.time - TICK_MS
  const asPlayed = remedy.start.fork()
  const asBetter = remedy.start.fork(remedy.line)
  const kills: Point[] = []
  asBetter.onEvent = (event) => event.type === 'enemy-destroyed' && kills.push(event.at)
  const played = trackOf(asPlayed, time, player)
  const better = trackOf(asBetter, remedy.way === 'bomb' ? remedy.move.at : time, player)
  const adapter = adapterOf(asPlayed.state)
  const figures = adapter.figures((remedy.way === 'bomb' ? asPlayed : asBetter).state, player)
  const sketch = { figures, played, better }
  const advice = adviceOf(remedy, sketch, incident.time, planeOf(asPlayed.state, player).bombs)
  if (incident.type === 'chain') {
    const withShots = { ...sketch, figures: [...adapter.shots(asBetter.state), ...figures] }
    return { type: 'chain', chain: incident.chain, until, advice, sketch: withShots }
  }
  if (incident.type === 'supply') {
    // The supply is drawn just before it would have been caught, so that it does not hide the plane.
    const { cargo, figure, mover } = incident.supply
    const subject = { ...figure, y: better.at(-1)!.y - SUPPLY_HEIGHT }
    const source = wholePoint({ x: subject.x, y: subject.y - SOURCE_SECONDS * mover.vy })
    return { type: 'supply', cargo, until, advice, sketch: { ...sketch, subject, source } }
  }
  const culprit = adapter.threats(asPlayed.state, incident.at).reduce((a, b) => (b.room < a.room ? b : a))
  const source = culprit.mover && wholePoint(ahead(culprit.mover, -SOURCE_SECONDS))
  // A boss is drawn with its parts, and needs no pointing out.
  const subject = culprit.cause === 'boss' ? undefined : culprit.figure
  return {
    type: 'hit',
    cause: culprit.cause,
    loss: incident.loss,
    motion: motionOf(played, culprit),
    // Classic's planes fly straight down, so each is known by its column.
    isShotDown:
      remedy.way !== 'bomb' && CLASSIC_PLANES.includes(culprit.cause) && kills.some(({ x }) => x === culprit.mover?.x),
    until,
    advice,
    sketch: { ...sketch, ...(subject && { subject }), ...(source && { source }) },
  }
}
