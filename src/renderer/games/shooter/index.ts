import { twistOption } from '#engine/daily'
import type { Game } from '#engine/game'
import { directionActions, LEFT_HALF, RIGHT_HALF } from '#engine/input/actions'
import { lookOption, type ModeOption, type Stat, type TwoPlayerMode } from '#engine/mode'
import { range } from '#engine/rules/numbers'
import { cover } from './art/cover'
import { ATTACK_IDS, LOADOUT_IDS, MAX_SPARE_LIVES, PLANE_IDS, SHIELD_SECONDS, STAGE_IDS } from './campaign/roster'
import { TWISTS } from './daily/twists'
import { isAttackUnlocked, isStageUnlocked } from './milestones'
import type { GameEvent, Setup, State } from './rules'
import { TEXT } from './text'

const BY_SCORE = { by: 'score', best: 'highest' } as const
const SCORE = { name: 'score' }
const LEVEL = { name: 'level' }
const CHAIN = { name: 'chain' }
const POWER = { name: 'power' }
const STAGE = { ...LEVEL, label: 'stage' }
const ROUND = { ...LEVEL, label: 'round' }
const BEATEN = { name: 'beaten' }
const STATS: readonly Stat[] = [SCORE, { name: 'lives', icon: 'player' }, { name: 'bombs', icon: 'bomb' }]

const DIFFICULTY: ModeOption = { values: [0, 1, 2], initial: 0, ranked: true }
const PLANE: ModeOption = {
  values: range(0, PLANE_IDS.length - 1),
  initial: 0,
  picture: async (value) => (await import('./art/units/planes')).planePicture(PLANE_IDS[value] ?? PLANE_IDS[0]),
}
const FIRST_STAGE: ModeOption = {
  values: range(1, STAGE_IDS.length),
  initial: 1,
  isUnlocked: isStageUnlocked,
  list: async (choice) => (await import('./lists/stage-list')).stageList(choice),
}
const ATTACK: ModeOption = {
  values: range(1, ATTACK_IDS.length),
  initial: 1,
  ranked: true,
  isUnlocked: isAttackUnlocked,
  list: async (choice) => (await import('./lists/attack-list')).attackList(choice),
}

const TOTAL = { name: 'total' }
const COOP: TwoPlayerMode = {
  cooperative: true,
  ranking: { by: 'total', best: 'highest' },
  hud: [TOTAL, STAGE],
  summary: [TOTAL, STAGE],
  options: { difficulty: DIFFICULTY },
  playerHud: [...STATS, POWER],
  playerSummary: [SCORE, { name: 'lasted', format: 'clock' }, { name: 'revivals' }],
  playerOptions: {
    plane: PLANE,
    spareLives: { values: range(0, MAX_SPARE_LIVES), initial: 0, handicap: true },
    shield: { values: range(0, SHIELD_SECONDS.length), initial: 0, handicap: true },
  },
}

const VERSION_1 = { hud: [...STATS, STAGE, CHAIN, POWER], summary: [SCORE, STAGE], lacks: ['focus'] }

/** These modes have the campaign's rules, in which the enemy shoots back. */
const CAMPAIGN_MODES = ['campaign', 'practice', 'endless', 'boss-rush']

export default {
  accent: 'cyan',
  text: TEXT,
  cover,
  loadModePictures: async () => (await import('./art/mode-pictures')).modePictures,
  actions: {
    ...directionActions('hold'),
    bomb: { kind: 'tap', buttons: ['Space', 'PadA', 'PadRT'], icon: 'bomb' },
    slow: { kind: 'hold', buttons: ['ShiftLeft', 'ShiftRight', 'PadLB', 'PadLT'], modes: CAMPAIGN_MODES },
    focus: { kind: 'tap', buttons: ['KeyX', 'PadX'], icon: 'sight', modes: CAMPAIGN_MODES },
  },
  keyboardHalves: [
    { ...LEFT_HALF, bomb: 'KeyG', slow: 'KeyF', focus: 'KeyH' },
    { ...RIGHT_HALF, bomb: 'Slash', slow: 'Period', focus: 'Comma' },
  ],
  diagonals: true,
  preferences: { look: lookOption(4) },
  twists: TWISTS,
  firstDaily: () => ({ mode: 'classic', options: {} }),
  modes: {
    classic: {
      ranking: BY_SCORE,
      dailyMinimum: 5000,
      hud: [...STATS, LEVEL, { name: 'doubleShot', format: 'clock' }],
      summary: [SCORE, LEVEL],
    },
    campaign: {
      rulesVersion: 2,
      ranking: BY_SCORE,
      hud: [...STATS, STAGE, POWER, CHAIN],
      summary: [SCORE, STAGE],
      options: { difficulty: DIFFICULTY, plane: PLANE, firstStage: FIRST_STAGE },
      forTwo: { ...COOP, options: { difficulty: DIFFICULTY, firstStage: FIRST_STAGE } },
      earlier: { 1: { ...VERSION_1, options: { difficulty: DIFFICULTY, stage: { values: range(1, 5), initial: 1 } } } },
    },
    practice: {
      rulesVersion: 2,
      ranking: BY_SCORE,
      hud: [...STATS, STAGE, POWER, CHAIN],
      summary: [SCORE],
      options: { attack: ATTACK, difficulty: DIFFICULTY, plane: PLANE },
      lacks: ['bomb'],
      earlier: {
        1: {
          ...VERSION_1,
          options: { part: { values: range(1, 10), initial: 1, ranked: true }, difficulty: DIFFICULTY },
        },
      },
    },
    endless: {
      ranking: BY_SCORE,
      hud: [...STATS, ROUND, POWER, CHAIN],
      summary: [SCORE, ROUND],
      forTwo: { ...COOP, hud: [TOTAL, ROUND], summary: [TOTAL, ROUND] },
      options: { difficulty: DIFFICULTY, plane: PLANE, twist: { ...twistOption(LOADOUT_IDS), ranked: true } },
    },
    'boss-rush': {
      ranking: BY_SCORE,
      hud: [...STATS, STAGE, POWER, CHAIN],
      summary: [SCORE, BEATEN],
      forTwo: { ...COOP, summary: [TOTAL, BEATEN] },
      options: { difficulty: DIFFICULTY, plane: PLANE },
    },
  },
  lookPreference: 'look',
  load: async () => (await import('./module')).gameModule,
} satisfies Game<Setup, State, GameEvent>
