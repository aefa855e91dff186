import type { Instrument } from './instruments'
import { hertz, type Sound } from './tone'

/**
 * `score` has a token a step: a note, notes joined by `+`, `-` to hold the last one, or `.` to rest. A `|` only
 * helps the reader. Each part repeats at its own length, so parts drift against each other and the loop stays fresh.
 */
export interface Part {
  readonly instrument: Instrument
  /** A step lasts this many eighth notes. */
  readonly step: number
  readonly score: string
}

export interface Tune {
  /** The tempo is in quarter notes a minute. */
  readonly tempo: number
  readonly parts: readonly Part[]
}

export const secondsPerEighth = (tune: Tune): number => 30 / tune.tempo

/** Returns a function that gives the sound that begins on any eighth note, counted from the tune's start. */
export function arrange(tune: Tune): (eighth: number) => Sound {
  const parts = tune.parts.map(({ instrument, step, score }) => {
    const tokens = score.split(/[\s|]+/).filter(Boolean)
    const sounds = tokens.map((token, index): Sound => {
      if (token === '.' || token === '-') return []
      let steps = 1
      while (tokens[index + steps] === '-') steps++
      return token.split('+').flatMap((note) => instrument(hertz(note), steps * step * secondsPerEighth(tune)))
    })
    return { step, sounds }
  })
  return (eighth) =>
    parts.flatMap(({ step, sounds }) => (eighth % step ? [] : sounds[(eighth / step) % sounds.length]!))
}
