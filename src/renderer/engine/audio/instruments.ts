import type { Sound } from './tone'

/** An instrument makes the sound of one note from its frequency and its length in seconds. */
export type Instrument = (pitch: number, length: number) => Sound

export const pad: Instrument = (pitch, length) =>
  [0.998, 1.002].map((detune) => ({
    wave: 'triangle',
    pitch: pitch * detune,
    gain: 0.03,
    attack: length * 0.3,
    hold: length * 0.55,
    decay: length * 0.6,
  }))

export const bass: Instrument = (pitch, length) => [
  { wave: 'triangle', pitch, gain: 0.16, attack: 0.012, hold: length * 0.3, decay: length * 0.9 + 0.1 },
]

export const keys: Instrument = (pitch, length) => [
  { wave: 'sine', pitch, gain: 0.13, attack: 0.008, decay: length + 0.9 },
  { wave: 'sine', pitch: pitch * 2, gain: 0.035, decay: 0.7 },
  { wave: 'sine', pitch: pitch * 3, gain: 0.012, decay: 0.3 },
]

export const marimba: Instrument = (pitch) => [
  { wave: 'sine', pitch, gain: 0.17, decay: 0.7 },
  { wave: 'sine', pitch: pitch * 4, gain: 0.025, decay: 0.12 },
]

export const flute: Instrument = (pitch, length) => [
  { wave: 'sine', pitch, gain: 0.07, attack: 0.07, hold: length * 0.6, decay: length * 0.4 + 0.5 },
  { wave: 'triangle', pitch, gain: 0.02, attack: 0.12, hold: length * 0.4, decay: 0.5 },
]

export const pluck: Instrument = (pitch) => [{ wave: 'sawtooth', pitch, cutoff: pitch * 2.5, gain: 0.05, decay: 0.45 }]

/** The note sets how deep the kick drum is. */
export const kick: Instrument = (pitch) => [
  { wave: 'sine', pitch: pitch * 2, glide: pitch * 0.7, gain: 0.2, decay: 0.2 },
]

/** The note sets how bright the brush is. */
export const brush: Instrument = (pitch) => [{ wave: 'noise', pitch: pitch * 4, gain: 0.03, attack: 0.01, decay: 0.09 }]
