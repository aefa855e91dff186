import { hertz } from '#engine/audio/pitch'
import { chime, type Sound } from '#engine/audio/tone'
import { clearRank } from '../clear-rank'
import type { Clear } from '../rules/scoring'

const sweep = (gain: number, decay: number): Sound => [
  { wave: 'noise', pitch: 900, glide: 6000, gain, attack: 0.02, decay },
]
const boom = (gain: number, decay: number): Sound => [{ wave: 'sine', pitch: 147, glide: 49, gain, hold: 0.04, decay }]

/** Each clear is longer and fuller than that of the rank below. */
const CLEARS: readonly Sound[] = [
  [...chime('D4 A4', 0.045, 0.17, 0.28), ...sweep(0.04, 0.12)],
  [...chime('D4 A4 D5', 0.045, 0.18, 0.34), ...sweep(0.06, 0.18)],
  [...chime('D4 A4 D5 F5', 0.045, 0.18, 0.42), ...sweep(0.08, 0.26), ...boom(0.1, 0.2)],
  [...chime('D4 A4 D5 F5 A5 D6', 0.045, 0.18, 0.6), ...sweep(0.1, 0.45), ...boom(0.2, 0.45)],
  [...chime('D4 A4 D5 F5 A5 D6 E6', 0.045, 0.18, 0.75), ...sweep(0.11, 0.6), ...boom(0.22, 0.6)],
  [...chime('D4 A4 D5 F5 A5 D6 E6 A6', 0.045, 0.18, 0.95), ...sweep(0.12, 0.8), ...boom(0.24, 0.8)],
]

/** A combo climbs the music's own scale, a note for each clear, and stays on the last. */
const COMBO_NOTES = 'D5 E5 F5 G5 A5 B5 C6 D6 E6 F6 G6 A6 B6 C7 D7'.split(' ')

const comboNote = (note: string): Sound => [
  { wave: 'triangle', pitch: hertz(note), gain: 0.24, hold: 0.05, decay: 0.4 },
  { wave: 'square', pitch: hertz(note), cutoff: 4000, gain: 0.04, decay: 0.2 },
]

const fanfare: Sound = 'D4 A4 D5 F#5 A5'.split(' ').map((note) => ({
  wave: 'sawtooth',
  pitch: hertz(note),
  cutoff: 2400,
  gain: 0.07,
  delay: 0.3,
  attack: 0.04,
  hold: 0.45,
  decay: 1.2,
}))

export const CLEAR_SOUNDS: Readonly<Record<string, Sound>> = {
  ...Object.fromEntries(CLEARS.map((sound, index) => [`clear-${index + 1}`, sound])),
  ...Object.fromEntries(COMBO_NOTES.map((note, index) => [`combo-${index + 1}`, comboNote(note)])),
  spin: [{ wave: 'sine', pitch: 400, glide: 1600, gain: 0.12, decay: 0.16 }, ...chime('G5 D6 B5 G6', 0.04, 0.1, 0.35)],
  'back-to-back': chime('A6 D7 A6 D7', 0.06, 0.07, 0.3),
  perfect: [...chime('D5 F#5 A5 D6 F#6 A6 D7', 0.06, 0.16, 1.1), ...fanfare, ...sweep(0.12, 1.1), ...boom(0.28, 0.9)],
}

/** Names the sounds of a lock, which play together. */
export function lockCues(clear: Clear): string[] {
  if (clear.perfect) return ['perfect']
  return [
    clear.lines > 0 ? `clear-${Math.min(CLEARS.length, clearRank(clear))}` : 'locked',
    ...(clear.spin === 'none' ? [] : ['spin']),
    ...(clear.backToBack ? ['back-to-back'] : []),
    ...(clear.combo > 0 ? [`combo-${Math.min(COMBO_NOTES.length, clear.combo)}`] : []),
  ]
}
