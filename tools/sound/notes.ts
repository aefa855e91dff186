// These checks read a piece's notes, and need no rendering.
import { PARTS } from '#engine/audio/music/parts'
import type { Intensity, Part, Piece, PitchedPart } from '#engine/audio/music/piece'
import { scoreOf, type PitchedNote } from '#engine/audio/music/score'

/** Returns a piece's pitched notes, each with its start in bars from the start of the piece. */
const pitchedNotesOf = (piece: Piece): PitchedNote[] =>
  scoreOf(piece).flatMap((notes, bar) =>
    notes.flatMap((note) => ('midi' in note ? [{ ...note, start: bar + note.start }] : [])),
  )

export const partsAt = (intensity: Intensity): Part[] =>
  (Object.keys(PARTS) as Part[]).filter((part) => PARTS[part].from <= intensity)

/**
 * Returns the most bars in a row that some parts play twice in one pass of a piece. Bars are the same if their notes
 * have the same pitches, starts and lengths. Another instrument, another loudness or other drums do not make them differ.
 */
export function longestRepeat(piece: Piece, parts: readonly Part[]): number {
  const bars = scoreOf(piece).map((notes) =>
    notes
      .flatMap((note) => ('midi' in note && parts.includes(note.part) ? [note] : []))
      .map(({ midi, start, length }) => `${midi} ${start.toFixed(3)} ${length.toFixed(3)}`)
      .sort()
      .join(),
  )
  let longest = 0
  for (let distance = 1; distance < bars.length; distance++) {
    let run = 0
    for (let bar = distance; bar < bars.length; bar++) {
      run = bars[bar] === bars[bar - distance] ? run + 1 : 0
      longest = Math.max(longest, run)
    }
  }
  return longest
}

const EPSILON = 1e-6
/** A note that is gone within this many seconds of a strong beat is heard as passing. */
const PASSING_SECONDS = 0.3

/** Lists the pairs of notes that are held together from the start or the middle of a bar, and that `isFault` picks out. */
function faultyPairs(piece: Piece, isFault: (low: number, high: number) => boolean): string[] {
  const notes = pitchedNotesOf(piece).filter(({ part }) => part !== 'double')
  const held = (PASSING_SECONDS * piece.tempo) / 60 / piece.beatsPerBar
  const faults = new Set<string>()
  for (let time = 0; time <= notes.at(-1)!.start; time += piece.beatsPerBar % 2 ? 1 : 0.5) {
    const sounding = notes.filter(({ start, length }) => start <= time + EPSILON && start + length > time + held)
    for (const low of sounding)
      for (const high of sounding.filter(({ midi }) => midi > low.midi && isFault(low.midi, midi)))
        faults.add(`bar ${time + 1}: ${low.part} ${low.midi} under ${high.part} ${high.midi}`)
  }
  return [...faults]
}

/** Lists the minor seconds and minor ninths, in any octave, on strong beats. */
export const clashesOf = (piece: Piece): string[] => faultyPairs(piece, (low, high) => (high - low) % 12 === 1)

/** Lists the intervals smaller than a fourth whose lower note is below C3, on strong beats. */
export const muddyIntervalsOf = (piece: Piece): string[] =>
  faultyPairs(piece, (low, high) => low < 48 && high - low < 5)

/** Each part keeps between these MIDI notes. */
const RANGES: Readonly<Record<PitchedPart, readonly [number, number]>> = {
  melody: [62, 88],
  double: [52, 93],
  bass: [33, 56],
  comp: [52, 76],
  counter: [52, 79],
  arpeggio: [52, 88],
}

export const notesOutOfRange = (piece: Piece): string[] =>
  pitchedNotesOf(piece)
    .filter(({ part, midi }) => midi < RANGES[part][0] || midi > RANGES[part][1])
    .map(({ part, midi, start }) => `bar ${Math.floor(start) + 1}: ${part} ${midi}`)
