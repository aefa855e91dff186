import type { Game } from '#engine/game'
import { cover } from './art/cover'
import { FASTEST_LEVEL } from './rules/speed'
import type { Event, Setup, State } from './rules/state'
import { TEXT } from './text'

export default {
  accent: 'violet',
  text: TEXT,
  cover,
  actions: {
    left: { kind: 'hold', buttons: ['ArrowLeft', 'KeyA', 'PadLeft'] },
    right: { kind: 'hold', buttons: ['ArrowRight', 'KeyD', 'PadRight'] },
    soft: { kind: 'hold', buttons: ['ArrowDown', 'KeyS', 'PadDown'] },
    drop: { kind: 'tap', buttons: ['Space', 'PadUp'] },
    cw: { kind: 'tap', buttons: ['ArrowUp', 'KeyW', 'KeyX', 'PadB'] },
    ccw: { kind: 'tap', buttons: ['KeyZ', 'PadA'] },
    hold: { kind: 'tap', buttons: ['KeyC', 'ShiftLeft', 'PadLB', 'PadRB'] },
  },
  modes: {
    marathon: {
      ranking: { by: 'score', best: 'most' },
      hud: [{ name: 'score' }, { name: 'level' }, { name: 'lines' }],
      options: { startLevel: { least: 1, most: FASTEST_LEVEL, initial: 1 } },
      setup: ({ options }) => ({ startLevel: options.startLevel ?? 1 }),
    },
  },
  load: async () => (await import('./kit')).kit,
} satisfies Game<Setup, State, Event>
