import { twistOption } from '#engine/daily'
import type { Game } from '#engine/game'
import {
  directionActions,
  HINT_ACTION,
  HISTORY_ACTIONS,
  READ_OUT_ACTIONS,
  readOut,
  ZOOM_ACTIONS,
  type Action,
} from '#engine/input/actions'
import { lookOption, onOrOff } from '#engine/mode'
import { cover } from './art/cover'
import { TWIST_IDS, TWISTS } from './daily/twists'
import type { GameEvent, Setup, State } from './rules'
import { TEXT } from './text'

const tool = (...buttons: string[]): Action => ({ kind: 'tap', buttons, minor: true })

export default {
  accent: 'orange',
  text: TEXT,
  cover,
  loadModePictures: async () => (await import('./art/mode-pictures')).modePictures,
  actions: {
    ...directionActions('repeat'),
    ...HISTORY_ACTIONS,
    hint: HINT_ACTION,
    rescue: tool('KeyU', 'PadSelect'),
    undoPush: { kind: 'repeat', buttons: ['Comma', 'PageUp'], minor: true },
    redoPush: { kind: 'repeat', buttons: ['Period', 'PageDown'], minor: true },
    tools: tool('KeyO'),
    saveSnapshot: tool('KeyK'),
    reverse: tool('KeyV'),
    letGo: tool('KeyE', 'PadA'),
    turnView: tool('KeyT'),
    mirrorView: tool('KeyF'),
    showReach: tool('Digit1'),
    showMovable: tool('Digit2'),
    showDead: tool('Digit3'),
    ...ZOOM_ACTIONS,
    ...READ_OUT_ACTIONS,
    sayBoxes: readOut('KeyB', 'PadRB'),
    sayGoals: readOut('KeyG', 'PadRT'),
  },
  preferences: {
    warnings: onOrOff(1),
    showReach: onOrOff(0),
    showMovable: onOrOff(0),
    showDead: onOrOff(0),
    byPush: onOrOff(0),
    look: lookOption(5),
  },
  twists: TWISTS,
  firstDaily: () => ({ mode: 'endless', options: { difficulty: 2 } }),
  modes: {
    levels: {
      ranking: { by: 'moves', best: 'lowest' },
      hud: [{ name: 'moves' }, { name: 'pushes' }],
      levelCount: 210,
    },
    endless: {
      ranking: { by: 'ofPar', best: 'highest' },
      hud: [{ name: 'moves' }, { name: 'pushes' }, { name: 'par' }],
      summary: [{ name: 'ofPar', format: 'percent' }, { name: 'moves' }, { name: 'par' }],
      options: { difficulty: { values: [1, 2, 3], initial: 1, ranked: true }, twist: twistOption(TWIST_IDS) },
    },
  },
  lookPreference: 'look',
  load: async () => (await import('./module')).gameModule,
} satisfies Game<Setup, State, GameEvent>
