import type { Recording, RunPoint } from '#engine/review/recording'
import type { Point } from '#engine/rules/grid'
import type { GameEvent, State } from '../../rules'
import { planeOf } from '../adapters'
import { wholePoint } from '../adapters/adapter'
import { Simulation, type Meter } from './simulation'

export type FlightRecording = Recording<State, GameEvent>

/** A track has a point for each of these. */
export const TRACK_MS = 50
/** Going back to a point of the run costs about as much as simulating this long. */
const SEEK_MS = 5000

/** Returns the point of a run that comes after all of its inputs up to a time. */
export function pointAt({ log }: FlightRecording, time: number): RunPoint {
  let low = 0
  let high = log.length
  while (low < high) {
    const middle = (low + high) >> 1
    if (log[middle]!.time <= time) low = middle + 1
    else high = middle
  }
  return { inputs: low, time }
}

/** Returns a simulation that starts at a time of the run, with what was played up to `until` as its script. */
export function excerptOf(recording: FlightRecording, time: number, until: number, meter?: Meter): Simulation {
  const from = pointAt(recording, time)
  const script = recording.log.slice(from.inputs, pointAt(recording, until).inputs)
  if (meter) meter.ms += SEEK_MS
  return new Simulation(recording.runAt(from), script, meter)
}

/** Returns a copy of a simulation that has been played on to a time. */
export function playedTo(start: Simulation, time: number): Simulation {
  const simulation = start.fork()
  simulation.advanceTo(time)
  return simulation
}

/** Plays a simulation on to a time, and returns the way that a player's plane went. */
export function trackOf(simulation: Simulation, time: number, player: number): Point[] {
  const track = [wholePoint(planeOf(simulation.state, player))]
  while (simulation.time < time && !simulation.hasEnded) {
    simulation.advanceTo(Math.min(time, simulation.time + TRACK_MS))
    track.push(wholePoint(planeOf(simulation.state, player)))
  }
  return track
}
