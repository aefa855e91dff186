import type { Game } from '#engine/game'
import {
  directionActions,
  HINT_ACTION,
  HISTORY_ACTIONS,
  LEFT_HALF,
  READ_OUT_ACTIONS,
  readOut,
  RIGHT_HALF,
  ZOOM_ACTIONS,
  type Actions,
} from '#engine/input/actions'
import { lookOption, onOrOff, type Stat, type TwoPlayerMode } from '#engine/mode'
import { range } from '#engine/rules/numbers'
import { cover } from './art/menus/cover'
import { firstDaily, TWISTS } from './daily/twists'
import { CUSTOM_OPTIONS } from './maker/options'
import type { AnyEvent, AnySetup, AnyState } from './rules'
import { FULL_SIZE, MAX_HEAD_START, MAX_MINUTES, MIN_SIZE, SIZE_STEP } from './rules/limits'
import { TEXT } from './text'

const [MOVES, SHORTEST, MAZES] = [{ name: 'moves' }, { name: 'shortest' }, { name: 'mazes' }]
const TIME_LEFT: Stat = { name: 'timeLeft', format: 'clock' }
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

const TIME_ATTACK_FOR_TWO: TwoPlayerMode = {
  ranking: { by: 'total', best: 'highest' },
  hud: [TIME_LEFT],
  options: { minutes: { values: range(1, MAX_MINUTES), initial: 2 } },
  lacks: [...Object.keys(ZOOM_ACTIONS), 'pinch'],
  playerHud: [MAZES, MOVES],
  playerSummary: [MAZES, { name: 'progress', format: 'percent' }, MOVES],
  playerOptions: {
    headStart: { values: range(0, MAX_HEAD_START), initial: 0, handicap: true },
    mazeSize: { values: range(MIN_SIZE, FULL_SIZE, SIZE_STEP), initial: FULL_SIZE, handicap: true },
  },
}

export default {
  accent: 'green',
  text: TEXT,
  cover,
  loadModePictures: async () => (await import('./art/menus/mode-pictures')).modePictures,
  actions: {
    ...directionActions('hold'),
    ...UNTIMED_ACTIONS,
    ...ZOOM_ACTIONS,
    ...READ_OUT_ACTIONS,
    sayExit: readOut('KeyG', 'PadRT'),
  },
  keyboardHalves: [
    { ...LEFT_HALF, sayPosition: 'KeyC', sayRow: 'KeyR', sayExit: 'KeyG' },
    { ...RIGHT_HALF, sayPosition: 'Comma', sayRow: 'Period', sayExit: 'Slash' },
  ],
  preferences: { runToFork: onOrOff(0), look: lookOption(4) },
  twists: TWISTS,
  firstDaily,
  modes: {
    journey: {
      ranking: { by: 'moves', best: 'lowest' },
      hud: [MOVES, ...EXTRAS],
      summary: [MOVES, { name: 'par', label: 'shortest' }, ...EXTRAS],
      levelCount: 64,
      rulesVersion: 2,
      earlier: { 1: { edition: 'classic', levelCount: 40, summary: [MOVES, SHORTEST, ...EXTRAS] } },
    },
    'time-attack': {
      ranking: { by: 'mazes', best: 'highest' },
      hud: [MAZES, TIME_LEFT, MOVES],
      summary: [MAZES, MOVES],
      forTwo: TIME_ATTACK_FOR_TWO,
    },
    custom: {
      ranking: { by: 'ofPar', best: 'highest' },
      hud: [MOVES, ...EXTRAS],
      summary: [{ name: 'ofPar', format: 'percent' }, MOVES, SHORTEST],
      options: CUSTOM_OPTIONS,
    },
    'first-steps': { ranking: { by: 'moves', best: 'lowest' }, hud: [MOVES], levelCount: 20, wordless: true },
  },
  lookPreference: 'look',
  load: async () => (await import('./module')).gameModule,
} satisfies Game<AnySetup, AnyState, AnyEvent>
