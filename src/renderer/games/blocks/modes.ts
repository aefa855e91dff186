import type { Mode } from '#engine/mode'
import { range } from '#engine/rules/numbers'
import { sharedBoardMode } from './fumen/mode'
import { perfectClearMode } from './perfect-clear/mode'
import { puzzleMode } from './puzzles/mode'
import { CUSTOM_GOALS, CUSTOM_OPTIONS, CUSTOM_PRESETS } from './rules/custom-options'
import { GRADE_NAMES } from './rules/grades'
import { FASTEST_LEVEL, LAST_RETRO_START_LEVEL } from './rules/start-levels'
import { FASTEST, HIGHEST_LINES, HIGHEST_SCORE, LEFT, LEVEL, LINES, PIECES, SCORE, STOPWATCH, TIME_LEFT } from './stats'
import { versusMode } from './versus/mode'

const GRADE = { name: 'grade', names: GRADE_NAMES }

/** A custom game with a goal of lines or of digging is ranked by time. */
const CUSTOM_GOAL = {
  ...CUSTOM_OPTIONS.goal,
  variants: Object.fromEntries(
    CUSTOM_GOALS.map((goal, value) => [value, goal?.kind] as const)
      .filter(([, kind]) => kind === 'lines' || kind === 'dig')
      .map(([value]) => [value, { ranking: FASTEST, summary: [STOPWATCH, LINES, SCORE] }]),
  ),
}

export const MODES: Readonly<Record<string, Mode>> = {
  marathon: {
    ranking: HIGHEST_SCORE,
    hud: [SCORE, LEVEL, LINES],
    options: { startLevel: { values: range(1, FASTEST_LEVEL), initial: 1 } },
  },
  zen: {
    ranking: HIGHEST_LINES,
    hud: [LINES, SCORE, TIME_LEFT],
    summary: [LINES, SCORE],
    options: {
      speed: { values: range(0, FASTEST_LEVEL), initial: 1 },
      minutes: { values: [0, 10, 20, 30], initial: 0, ranked: true },
    },
  },
  sprint: {
    ranking: FASTEST,
    hud: [STOPWATCH, LINES, LEFT, SCORE],
    summary: [STOPWATCH, LINES, PIECES],
    options: { lines: { values: [20, 40, 100], initial: 40, ranked: true, implied: 40 } },
  },
  ultra: {
    ranking: HIGHEST_SCORE,
    hud: [SCORE, TIME_LEFT, LINES],
    summary: [SCORE, LINES],
  },
  dig: {
    ranking: FASTEST,
    hud: [STOPWATCH, LEFT, LINES, SCORE],
    summary: [STOPWATCH, LINES, PIECES],
    options: { rows: { values: [10, 18, 100], initial: 10, ranked: true } },
  },
  versus: versusMode,
  finesse: {
    group: 'learning',
    ranking: { by: 'faults', best: 'lowest' },
    hud: [{ name: 'faults' }, LINES, LEFT],
    summary: [{ name: 'faults' }, PIECES],
  },
  master: {
    group: 'otherRules',
    ranking: HIGHEST_SCORE,
    hud: [GRADE, LEVEL, { name: 'sectionEnd' }, SCORE, STOPWATCH],
    summary: [SCORE, GRADE, LEVEL, STOPWATCH],
    options: { turning: { values: [0, 1], initial: 0, ranked: true } },
    lacks: ['hold', 'flickUp'],
  },
  retro: {
    group: 'otherRules',
    ranking: HIGHEST_SCORE,
    hud: [SCORE, LEVEL, LINES],
    options: { startLevel: { values: range(0, LAST_RETRO_START_LEVEL), initial: 0 } },
    lacks: ['drop', 'flickDown', 'hold', 'flickUp', 'half'],
  },
  puzzle: { ...puzzleMode, group: 'learning' },
  'perfect-clear': { ...perfectClearMode, group: 'learning' },
  'custom-rules': {
    group: 'otherRules',
    ranking: HIGHEST_SCORE,
    hud: [SCORE, LEVEL, LINES, { ...LEFT, optional: true }, TIME_LEFT],
    summary: [SCORE, LINES, STOPWATCH],
    options: Object.fromEntries(
      Object.entries({ ...CUSTOM_OPTIONS, goal: CUSTOM_GOAL }).map(([name, option]) => [
        name,
        { ...option, ranked: true, hidden: true },
      ]),
    ),
    presets: CUSTOM_PRESETS,
  },
  'shared-board': { ...sharedBoardMode, group: 'learning' },
}
