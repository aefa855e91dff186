import type { Bus } from '#engine/audio/mixer'
import { Speaker } from '#engine/audio/speaker'
import { chime, type Sound } from '#engine/audio/tone'

export const INTERFACE_SOUNDS = {
  focus: [{ wave: 'sine', pitch: 740, gain: 0.08, decay: 0.05 }],
  press: [{ wave: 'triangle', pitch: 590, glide: 790, gain: 0.14, decay: 0.09 }],
  count: chime('A4', 0, 0.16, 0.2),
  sample: chime('D5 A5', 0.09, 0.16),
  /** A result plays this at each step of its count-up. */
  tally: [{ wave: 'triangle', pitch: 1175, gain: 0.09, decay: 0.04 }],
  best: [...chime('D5 F#5 A5 D6 A5 D6', 0.085, 0.15, 0.7), ...chime('D4 A4', 0.425, 0.13, 1)],
  medal: [
    ...chime('A5 E6 A6', 0.06, 0.13, 1.1),
    { wave: 'noise', pitch: 3000, glide: 9000, gain: 0.05, attack: 0.1, decay: 0.5 },
  ],
} satisfies Record<string, Sound>

export type InterfaceSoundName = keyof typeof INTERFACE_SOUNDS

/** The menus have a speaker of their own, because the game's stands still during a pause. */
export class InterfaceSpeaker extends Speaker {
  prepareNamed(name: InterfaceSoundName): void {
    this.prepare(INTERFACE_SOUNDS[name])
  }

  playNamed(name: InterfaceSoundName, bus?: Bus): void {
    this.play(INTERFACE_SOUNDS[name], bus)
  }
}
