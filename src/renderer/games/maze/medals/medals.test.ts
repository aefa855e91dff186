import { expect, test } from 'vitest'
import { range } from '#engine/rules/numbers'
import { playersWith, testMedals } from '#engine/testing/medals'
import { newRun } from '#engine/testing/runs'
import { MAZES } from '../first-steps/mazes'
import { JOURNEY } from '../levels/journey'
import { rulesFor } from '../rules'
import { MEDALS } from './medals'

const levels = (first: number, last: number, values = {}) =>
  range(first, last).map((level) => ({ mode: 'journey', rules: 2, level, values }))
const ALL_GEMS = { gems: 3, allGems: 3, gemPar: 100, moves: 110 }

testMedals(MEDALS, {
  garden: [levels(1, 8), { level: 9 }, { level: 1, rules: 1 }],
  magpie: [{ mode: 'journey', values: { gems: 3, allGems: 3 } }, { values: { gems: 2, allGems: 3 } }, { values: {} }],
  quickPaws: [{ mode: 'time-attack', values: { mazes: 8 } }, { values: { mazes: 7 } }],
  friends: [MAZES.map(({ friend }) => ({ mode: 'first-steps', board: friend })), { board: MAZES[0]!.friend }],
  mapReader: [{ mode: 'custom', set: 'given' }, { set: undefined }],
  twoFoxes: [
    { mode: 'time-attack', players: playersWith({ mazes: 3 }, { mazes: 3 }) },
    { players: playersWith({ mazes: 9 }, { mazes: 2 }) },
  ],
  compass: [levels(1, 12, { moves: 50, shortest: 40, par: 50 }), { values: { moves: 41, shortest: 40 } }],
  glacier: [levels(25, 32), { level: 24 }, { level: 33 }],
  thread: [{ mode: 'custom', options: { width: 30, height: 30 } }, { options: { width: 30, height: 29 } }],
  owl: [
    { mode: 'custom', options: { width: 16, height: 11 }, values: { moves: 80, shortest: 80 } },
    { values: { moves: 82, shortest: 80 } },
    { options: { width: 15, height: 11 } },
  ],
  hoard: [levels(1, 12, ALL_GEMS), { values: { ...ALL_GEMS, moves: 111 } }, { values: { ...ALL_GEMS, gems: 2 } }],
  whirlwind: [{ mode: 'time-attack', values: { mazes: 18 } }, { values: { mazes: 17 } }],
  lastLantern: [levels(1, JOURNEY.length), { level: 1 }, { rules: 1 }],
})

test('the journey has enough mazes with gems for the hoard', () => {
  const hasGems = ({ rows, dark, world }: (typeof JOURNEY)[number]) =>
    newRun(rulesFor('journey', 1)!, { rows, dark, world }).values.allGems
  expect(JOURNEY.filter(hasGems).length).toBeGreaterThanOrEqual(MEDALS.hoard.measure!.target)
})
