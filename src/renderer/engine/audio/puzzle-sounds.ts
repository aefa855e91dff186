import type { Sound } from './tone'

/** Every puzzle plays these sounds, which are keyed by the type of their event. */
export const PUZZLE_SOUNDS = {
  'stepped-back': [{ wave: 'sine', pitch: 520, glide: 340, gain: 0.14, decay: 0.09 }],
  blocked: [{ wave: 'triangle', pitch: 130, glide: 85, gain: 0.24, decay: 0.1 }],
  jumped: [{ wave: 'noise', pitch: 3000, glide: 400, gain: 0.2, attack: 0.05, decay: 0.25 }],
} satisfies Record<string, Sound>
