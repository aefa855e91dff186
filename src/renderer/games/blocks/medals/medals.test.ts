import { range } from '#engine/rules/numbers'
import { testMedals } from '#engine/testing/medals'
import { MEDALS } from './medals'

const LOST = { outcome: 'lost' } as const

testMedals(MEDALS, {
  foundations: [{ mode: 'marathon', ...LOST, values: { lines: 25 } }, { values: { lines: 24 } }],
  sprinter: [
    { mode: 'sprint', values: { time: 180_000 } },
    { values: { time: 180_001 } },
    { options: { lines: 20 } },
    LOST,
  ],
  cartridge: [{ mode: 'retro', ...LOST, values: { lines: 30 } }, { values: { lines: 29 } }],
  spotless: [{ mode: 'perfect-clear', values: { bestStreak: 3 } }, { values: { bestStreak: 2, perfectClears: 9 } }],
  challenger: [{ mode: 'versus', options: { strength: 3 } }, { options: { strength: 2 } }, LOST],
  miner: [
    { mode: 'dig', options: { rows: 18 }, values: { time: 120_000 } },
    { values: { time: 120_001 } },
    { options: { rows: 10 } },
    LOST,
  ],
  featherTouch: [{ mode: 'finesse', values: { faults: 0 } }, { values: { faults: 1 } }, LOST],
  spinDoctor: [range(1, 35).map((level) => ({ mode: 'puzzle', board: `p${level}` })), { board: 'p1' }, LOST],
  skyscraper: [{ mode: 'marathon', ...LOST, values: { lines: 150 } }, { values: { lines: 149 } }],
  fireworks: [{ mode: 'ultra', values: { score: 30_000 } }, { values: { score: 29_999 } }],
  lightning: [
    { mode: 'sprint', options: { lines: 40 }, values: { time: 60_000 } },
    { values: { time: 60_001 } },
    { options: { lines: 20 } },
    LOST,
  ],
  blackBelt: [{ mode: 'master', ...LOST, values: { grade: 9 } }, { values: { grade: 8 } }],
  legend: [{ mode: 'versus', options: { strength: 7 } }, { options: { strength: 6 } }, LOST],
})
