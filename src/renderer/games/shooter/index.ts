import type { Game } from '#engine/game'
import { directionActions } from '#engine/input/actions'
import { cover } from './art'
import { player } from './art/aircraft'
import { bomb } from './art/items'
import type { Event, Setup, State } from './rules/state'
import { TEXT } from './text'

export default {
  accent: 'cyan',
  text: TEXT,
  cover,
  actions: { ...directionActions('hold'), bomb: { kind: 'tap', buttons: ['Space', 'PadA', 'PadRT'], icon: bomb } },
  diagonals: true,
  modes: {
    classic: {
      ranking: { by: 'score', best: 'most' },
      hud: [
        { name: 'score' },
        { name: 'lives', icon: player },
        { name: 'bombs', icon: bomb },
        { name: 'level' },
        { name: 'doubleShot', format: 'clock' },
      ],
      summary: [{ name: 'score' }, { name: 'level' }],
    },
  },
  load: async () => (await import('./kit')).kit,
} satisfies Game<Setup, State, Event>
