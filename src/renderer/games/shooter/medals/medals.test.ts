import { range } from '#engine/rules/numbers'
import { playersWith, testMedals } from '#engine/testing/medals'
import { ATTACK_IDS } from '../campaign/roster'
import { MEDALS } from './medals'

const LOST = { outcome: 'lost' } as const
const LAST_ATTACK = ATTACK_IDS.length

testMedals(MEDALS, {
  paperPlane: [{ mode: 'classic', ...LOST, values: { score: 5000 } }, { values: { score: 4900 } }],
  landfall: [{ mode: 'campaign', ...LOST, values: { level: 2 } }, { values: { level: 1 } }],
  lifeline: [{ mode: 'endless', ...LOST, values: { rescued: 5 } }, { values: { rescued: 4 } }],
  wingmate: [
    { mode: 'campaign', players: playersWith({ revivals: 0 }, { revivals: 1 }) },
    { players: playersWith({ revivals: 0 }, { revivals: 0 }) },
  ],
  oldHand: [{ mode: 'classic', ...LOST, values: { score: 30_000 } }, { values: { score: 29_900 } }],
  needle: [
    range(1, 10).map((attack) => ({ mode: 'practice', options: { attack } })),
    { options: { attack: 1, difficulty: 2 } },
    { options: { part: 10 } },
    LOST,
  ],
  longHaul: [{ mode: 'endless', ...LOST, values: { level: 3 } }, { values: { level: 2 } }],
  millionaire: [{ mode: 'campaign', ...LOST, values: { score: 1_000_000 } }, { values: { score: 999_990 } }],
  clearSkies: [{ mode: 'campaign' }, LOST],
  guardian: [{ mode: 'campaign', ...LOST, values: { rescued: 25 } }, { values: { rescued: 24 } }],
  giantSlayer: [{ mode: 'boss-rush' }, LOST],
  highNoon: [
    { mode: 'practice', options: { attack: LAST_ATTACK, difficulty: 2 } },
    { options: { attack: LAST_ATTACK, difficulty: 1 } },
    { options: { attack: LAST_ATTACK - 1, difficulty: 2 } },
    LOST,
  ],
  ace: [{ mode: 'campaign', options: { difficulty: 2 } }, { options: { difficulty: 1 } }, LOST],
})
