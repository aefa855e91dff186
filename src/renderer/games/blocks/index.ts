import type { Challenge } from '#engine/daily'
import type { Game } from '#engine/game'
import { ACTIONS, KEYBOARD_HALVES } from './actions'
import { cover } from './art/cover'
import { TWISTS } from './daily/twists'
import { MODES } from './modes'
import { PREFERENCES } from './preferences/options'
import type { AnyEvent, AnySetup, AnyState } from './rules'
import { TEXT } from './text'

const FIRST_DAILIES: readonly Challenge[] = [
  { mode: 'sprint', options: { lines: 40 } },
  { mode: 'ultra', options: {} },
  { mode: 'dig', options: { rows: 18 } },
]

export default {
  accent: 'violet',
  text: TEXT,
  cover,
  loadModePictures: async () => (await import('./art/mode-pictures')).modePictures,
  actions: ACTIONS,
  keyboardHalves: KEYBOARD_HALVES,
  preferences: PREFERENCES,
  twists: TWISTS,
  firstDaily: (day) => FIRST_DAILIES[day % FIRST_DAILIES.length]!,
  modes: MODES,
  lookPreference: 'skin',
  load: async () => (await import('./module')).gameModule,
} satisfies Game<AnySetup, AnyState, AnyEvent>
