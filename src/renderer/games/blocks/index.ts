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
    left: { kind: 'hold', keys: ['ArrowLeft', 'KeyA'] },
    right: { kind: 'hold', keys: ['ArrowRight', 'KeyD'] },
    soft: { kind: 'hold', keys: ['ArrowDown', 'KeyS'] },
    drop: { kind: 'tap', keys: ['Space'] },
    cw: { kind: 'tap', keys: ['ArrowUp', 'KeyW', 'KeyX'] },
    ccw: { kind: 'tap', keys: ['KeyZ'] },
    hold: { kind: 'tap', keys: ['KeyC', 'ShiftLeft'] },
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
