import type { Game } from '#engine/game'
import { directionActions, HISTORY_ACTIONS, READ_OUT_ACTIONS, readOut } from '#engine/input/actions'
import { cover, thumbnail } from './art'
import { LEVELS } from './levels'
import type { Event, Setup, State } from './rules'
import { boardId } from './rules/board'
import { TEXT } from './text'

const rowsOf = (level: number): readonly string[] => LEVELS[level - 1]?.rows ?? []

export default {
  accent: 'orange',
  text: TEXT,
  cover,
  actions: {
    ...directionActions('repeat'),
    ...HISTORY_ACTIONS,
    ...READ_OUT_ACTIONS,
    sayBoxes: readOut('KeyB', 'PadRB'),
    sayGoals: readOut('KeyG', 'PadRT'),
  },
  modes: {
    levels: {
      ranking: { by: 'moves', best: 'least' },
      hud: [{ name: 'moves' }, { name: 'pushes' }],
      levels: {
        count: LEVELS.length,
        id: (level) => boardId(rowsOf(level)),
        thumbnail: (level, palette) => thumbnail(rowsOf(level), palette),
      },
      setup: ({ level }) => ({ rows: rowsOf(level) }),
    },
  },
  load: async () => (await import('./kit')).kit,
} satisfies Game<Setup, State, Event>
