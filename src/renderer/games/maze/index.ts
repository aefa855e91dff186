import type { Game } from '#engine/game'
import { directionActions, HISTORY_ACTIONS, READ_OUT_ACTIONS, readOut } from '#engine/input/actions'
import { cover } from './art'
import type { Event, Setup, State } from './rules'
import { JOURNEY_LENGTH } from './rules/journey'
import { TEXT } from './text'

export default {
  accent: 'green',
  text: TEXT,
  cover,
  actions: {
    ...directionActions('repeat'),
    ...HISTORY_ACTIONS,
    ...READ_OUT_ACTIONS,
    sayExit: readOut('KeyG', 'PadRT'),
  },
  modes: {
    journey: {
      ranking: { by: 'moves', best: 'least' },
      hud: [{ name: 'moves' }],
      summary: [{ name: 'moves' }, { name: 'shortest' }],
      levelCount: JOURNEY_LENGTH,
    },
  },
  load: async () => (await import('./kit')).kit,
} satisfies Game<Setup, State, Event>
