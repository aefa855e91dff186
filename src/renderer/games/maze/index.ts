import type { Game } from '#engine/game'
import {
  directionActions,
  HINT_ACTION,
  HISTORY_ACTIONS,
  READ_OUT_ACTIONS,
  readOut,
  ZOOM_ACTIONS,
  type Actions,
} from '#engine/input/actions'
import { onOrOff, type Stat } from '#engine/mode'
import { cover } from './art/cover'
import { CUSTOM_OPTIONS } from './custom'
import type { GameEvent, Setup, State } from './rules'
import { TEXT } from './text'

const [MOVES, SHORTEST] = [{ name: 'moves' }, { name: 'shortest' }]
const EXTRAS: readonly Stat[] = [
  { name: 'gems', optional: true, outOf: 'allGems' },
  { name: 'hints', optional: true },
]
const UNTIMED_ACTIONS: Actions = Object.fromEntries(
  Object.entries({ ...HISTORY_ACTIONS, hint: HINT_ACTION }).map(([name, action]) => [
    name,
    { ...action, modes: ['journey', 'custom'] },
  ]),
)

export default {
  accent: 'green',
  text: TEXT,
  cover,
  actions: {
    ...directionActions('hold'),
    ...UNTIMED_ACTIONS,
    ...ZOOM_ACTIONS,
    ...READ_OUT_ACTIONS,
    sayExit: readOut('KeyG', 'PadRT'),
  },
  preferences: { runToFork: onOrOff(0) },
  daily: (day) => ({
    mode: 'custom',
    options: {
      width: 14,
      height: 10,
      algorithm: day % 6,
      loops: 0,
      dark: Number(day % 5 === 0),
      keys: day % 2,
      ice: Number(day % 3 === 0),
      portals: Number(day % 4 === 0),
    },
  }),
  modes: {
    journey: {
      ranking: { by: 'moves', best: 'lowest' },
      hud: [MOVES, ...EXTRAS],
      summary: [MOVES, SHORTEST, ...EXTRAS],
      levelCount: 40,
    },
    'time-attack': {
      ranking: { by: 'mazes', best: 'highest' },
      hud: [{ name: 'mazes' }, { name: 'timeLeft', format: 'clock' }, MOVES],
      summary: [{ name: 'mazes' }, MOVES],
    },
    custom: {
      ranking: { by: 'ofPar', best: 'highest' },
      hud: [MOVES, ...EXTRAS],
      summary: [{ name: 'ofPar', format: 'percent' }, MOVES, SHORTEST],
      options: CUSTOM_OPTIONS,
    },
  },
  load: async () => (await import('./module')).gameModule,
} satisfies Game<Setup, State, GameEvent>
