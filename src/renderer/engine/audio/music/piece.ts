import type { Key } from '../key'
import type { InstrumentName } from '../synth/instruments'

/** The levels are for thinking, calm play, busy play and danger. Each adds parts to the one below. */
export type Intensity = 0 | 1 | 2 | 3

export type PitchedPart = 'melody' | 'bass' | 'comp' | 'arpeggio' | 'counter' | 'double'
export type DrumPart = 'pulse' | 'drums' | 'drive'
export type Part = PitchedPart | DrumPart

/** Each part plays a line, which repeats until its section ends. `docs/development/sound.md` describes the notation. */
export type Lines = Readonly<Record<Exclude<Part, 'melody' | 'double'>, string>>

/** A section plays the piece's usual lines, except for those that it gives itself. */
export interface Section extends Partial<Lines> {
  readonly name: string
  readonly chords: string
  /** A melody has as many bars as the chords. */
  readonly melody: string
  /** This instrument takes the melody from the band's usual one. */
  readonly lead?: InstrumentName
  /** A section is `mf` unless it says otherwise. One that is `f` opens with a cymbal, if the piece has a fill. */
  readonly dynamic?: 'p' | 'mp' | 'mf' | 'f'
}

/** A piece is plain data, so that it can be sent to the worker that plays it. */
export interface Piece {
  /** A profile stores the ids of the pieces that it has heard, so an id must not change. */
  readonly id: string
  readonly key: Key
  /** The tempo is in beats a minute. */
  readonly tempo: number
  readonly beatsPerBar: number
  /** The first half of each beat takes this share of it. */
  readonly swing?: number
  /** The echo comes after this many beats. */
  readonly echoBeats: number
  /** This says how much reverb is heard, from 0 to 1. */
  readonly reverb: number
  /** Each intensity is played louder by this many decibels. `npm run bench -- music` says what they should be. */
  readonly trims: readonly [number, number, number, number]
  readonly band: Readonly<Record<PitchedPart, InstrumentName>>
  readonly lines: Lines
  /** The drums play this in the last bar of each section. */
  readonly fill?: string
  readonly sections: readonly Section[]
}

export const secondsPerBar = ({ beatsPerBar, tempo }: Piece): number => (60 * beatsPerBar) / tempo
