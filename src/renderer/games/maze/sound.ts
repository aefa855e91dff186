import { PUZZLE_SOUNDS } from '#engine/audio/puzzle-sounds'
import type { Soundtrack } from '#engine/audio/soundtrack'
import { chime, type Sound } from '#engine/audio/tone'
import { pointOf } from '#engine/rules/grid'
import { music } from './music'
import { isVersus, type AnyEvent, type AnyState } from './rules'
import { goesUnder, isBridge } from './rules/maze'
import type { Maze, Step } from './rules/puzzle'

/** A hoof falls when the hunter is seen to land, which is after the fox's own step. */
const hoofbeat = (delay: number, pitch: number): Sound => [
  { wave: 'sine', pitch, glide: pitch * 0.6, gain: 0.2, delay, decay: 0.1 },
  { wave: 'noise', pitch: 700, glide: 250, gain: 0.08, delay, decay: 0.05 },
]

const soloEffects = {
  ...PUZZLE_SOUNDS,
  stepped: [
    { wave: 'noise', pitch: 1800, glide: 700, gain: 0.1, attack: 0.01, decay: 0.05 },
    { wave: 'sine', pitch: 330, glide: 260, gain: 0.09, decay: 0.05 },
  ],
  slid: [{ wave: 'noise', pitch: 5000, glide: 1500, gain: 0.1, attack: 0.03, decay: 0.25 }],
  teleported: [{ wave: 'sine', pitch: 300, glide: 1200, gain: 0.16, attack: 0.03, decay: 0.28 }],
  'over-bridge': [392, 494, 440].map((pitch, plank) => ({
    wave: 'triangle',
    pitch,
    glide: pitch * 0.8,
    gain: 0.13,
    delay: plank * 0.055,
    decay: 0.05,
  })),
  'under-bridge': [
    { wave: 'noise', pitch: 600, glide: 250, gain: 0.14, attack: 0.04, decay: 0.16 },
    { wave: 'sine', pitch: 196, glide: 165, gain: 0.13, decay: 0.1 },
    { wave: 'sine', pitch: 196, glide: 165, gain: 0.06, delay: 0.12, decay: 0.14 },
  ],
  switched: [
    { wave: 'square', pitch: 900, cutoff: 2400, gain: 0.07, decay: 0.025 },
    { wave: 'sawtooth', pitch: 110, glide: 190, cutoff: 700, gain: 0.09, delay: 0.03, attack: 0.02, decay: 0.16 },
    { wave: 'triangle', pitch: 196, glide: 130, gain: 0.18, delay: 0.17, decay: 0.09 },
  ],
  'first-hoofbeat': hoofbeat(0.22, 150),
  'second-hoofbeat': hoofbeat(0.41, 125),
  /** The hunter is a bull, and this is its moo. */
  caught: [
    {
      wave: 'sawtooth',
      pitch: 147,
      glide: 110,
      cutoff: 520,
      gain: 0.13,
      delay: 0.48,
      attack: 0.08,
      hold: 0.15,
      decay: 0.3,
    },
    { wave: 'sine', pitch: 294, glide: 220, gain: 0.07, delay: 0.48, attack: 0.08, hold: 0.15, decay: 0.3 },
  ],
  key: chime('D5 G5 B5', 0.06, 0.16),
  gem: chime('B5 E6', 0.06, 0.14),
  'time-up': chime('D5 B4 G4 D4', 0.14, 0.18, 0.7),
  solved: chime('G4 B4 D5 G5 A5 D6', 0.09, 0.18, 0.8),
} satisfies Record<string, Sound>

const transposed = (sound: Sound, ratio: number): Sound =>
  sound.map((tone) => ({ ...tone, pitch: tone.pitch * ratio, glide: tone.glide && tone.glide * ratio }))

/** Of two players, the first sounds low, with a rising tune for each maze, and the second high, with a falling one. */
const effects = {
  ...soloEffects,
  'stepped-1': transposed(soloEffects.stepped, 0.75),
  'stepped-2': transposed(soloEffects.stepped, 1.5),
  'blocked-1': soloEffects.blocked,
  'blocked-2': transposed(soloEffects.blocked, 2),
  'solved-1': chime('G3 D4 G4 B4', 0.08, 0.2, 0.6),
  'solved-2': chime('G6 E6 B5 D6', 0.06, 0.13, 0.5),
  'last-seconds': chime('D5', 0, 0.12, 0.15),
  'very-last-seconds': chime('A5', 0, 0.16, 0.25),
} satisfies Record<string, Sound>

function foxCue(maze: Maze, { key, gem, switches, path, to, direction }: Step): string {
  if (key) return 'key'
  if (gem) return 'gem'
  if (switches) return 'switched'
  if (path.at(-1) !== to) return 'teleported'
  const bridge = path.find((square) => isBridge(maze.tiles[square]))
  if (bridge !== undefined) return goesUnder(maze, bridge, direction) ? 'under-bridge' : 'over-bridge'
  return path.length > 1 ? 'slid' : 'stepped'
}

function cue(event: AnyEvent, state: AnyState): string | string[] {
  if ('player' in event) return `${event.type}-${event.player}`
  if (event.type === 'last-seconds' && event.seconds <= 3) return 'very-last-seconds'
  const step = event.type === 'stepped' ? event.steps.at(-1) : undefined
  if (!step || isVersus(state)) return event.type
  const hoofbeats = ['first-hoofbeat', 'second-hoofbeat'].slice(0, step.hunter?.path.length ?? 0)
  return [foxCue(state.board, step), ...hoofbeats, ...(step.hunter?.to === step.to ? ['caught'] : [])]
}

/** Of two players, each is heard on their own half of the screen. */
function sideOf(event: AnyEvent, state: AnyState): number | undefined {
  if (isVersus(state)) return 'player' in event ? event.player - 1 : undefined
  return (pointOf(state.board, state.position.square).x + 0.5) / state.board.width
}

export const soundtrack: Soundtrack<AnyEvent, AnyState> = { effects, tonic: 'G', cue, sideOf, music }
