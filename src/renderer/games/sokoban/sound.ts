import { bass, brush, keys, marimba } from '#engine/audio/instruments'
import { PUZZLE_SOUNDS } from '#engine/audio/puzzle-sounds'
import type { Soundtrack } from '#engine/audio/soundtrack'
import { chime, type Sound } from '#engine/audio/tone'
import type { Tune } from '#engine/audio/tune'
import type { GameEvent } from './rules'

/** The tune is slow and in F, and leaves room to think. */
const music: Tune = {
  tempo: 72,
  parts: [
    {
      instrument: (pitch, length) => keys(pitch, length).map((tone) => ({ ...tone, gain: tone.gain * 0.45 })),
      step: 2,
      score: `
        A3+C4+E4 - - A3+C4 | F3+A3+C4 - - . | F3+Bb3+D4 - - A3+D4 | E3+Bb3+D4 - - .
        G3+C4+E4 - - G3+C4 | F#3+A3+C4 - - . | F3+Bb3+D4 - E3+Bb3+C4 - | F3+A3+D4 - - .`,
    },
    {
      instrument: bass,
      step: 2,
      score: 'F2 - C3 . | D2 - A2 . | G2 - D2 . | C2 - G2 . | A2 - E2 . | D2 - A2 . | G2 - C2 - | F2 - - .',
    },
    { instrument: brush, step: 1, score: '. . F5 . . . F5 C5' },
    {
      instrument: marimba,
      step: 1,
      score: `
        . . A4 C5 . G5 E5 . | D5 . . A4 . . . . | . . Bb4 D5 . A5 F5 . | E5 . . G4 . . . .
        . C5 E5 . G5 . E5 C5 | D5 . A4 . . . . . | Bb4 . D5 . C5 . G4 . | A4 . . F4 . . . .
        . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . .
        . . G5 . E5 . . . | . . D5 . A4 . . . | . . D5 . . C5 . . | F5 . . . . . . .
        . . . . C5 . A4 . | . . . . . . . . | . . . . D5 . Bb4 . | . . . . . . . .
        . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . .`,
    },
  ],
}

const scrape: Sound = [
  { wave: 'noise', pitch: 700, glide: 350, gain: 0.4, attack: 0.015, hold: 0.05, decay: 0.08 },
  { wave: 'triangle', pitch: 110, glide: 90, gain: 0.2, decay: 0.14 },
]

const effects = {
  ...PUZZLE_SOUNDS,
  walk: [{ wave: 'triangle', pitch: 250, glide: 180, gain: 0.13, decay: 0.05 }],
  push: scrape,
  'push-home': [...scrape, ...chime('C5 G5', 0.07, 0.16)],
  solved: chime('F4 A4 C5 F5 G5 C6', 0.09, 0.18, 0.7),
} satisfies Record<string, Sound>

function cue(event: GameEvent): string {
  if (event.type !== 'stepped') return event.type
  const push = event.steps.at(-1)?.push
  if (!push) return 'walk'
  return push.ontoGoal ? 'push-home' : 'push'
}

export const soundtrack: Soundtrack<GameEvent> = { music, effects, cue }
