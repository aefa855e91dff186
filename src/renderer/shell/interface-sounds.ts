import { chime, type Sound } from '#engine/audio/tone'

export const INTERFACE_SOUNDS = {
  focus: [{ wave: 'sine', pitch: 740, gain: 0.08, decay: 0.05 }],
  press: [{ wave: 'triangle', pitch: 590, glide: 790, gain: 0.14, decay: 0.09 }],
  count: chime('A4', 0, 0.16, 0.2),
  sample: chime('D5 A5', 0.09, 0.16),
} satisfies Record<string, Sound>
