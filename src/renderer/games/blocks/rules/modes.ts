import * as v from 'valibot'
import { integerBetween } from '#engine/rules/setup'
import { customDefinition, CustomOptionsSchema } from './custom-rules'
import { LAST_MASTER_LEVEL, SECTION_LEVELS } from './gravity'
import type { ModeDefinition } from './mode-definition'
import { MASTER, MODERN, modernAt, RETRO } from './rule-set'
import { FASTEST_LEVEL, LAST_RETRO_START_LEVEL } from './start-levels'

const FINESSE_LINES = 20
const ULTRA_MS = 120_000
const SPLIT_LINES = 10

export const SetupSchema = v.variant('mode', [
  v.object({ mode: v.literal('marathon'), startLevel: integerBetween(1, FASTEST_LEVEL) }),
  v.object({ mode: v.literal('zen'), speed: integerBetween(0, FASTEST_LEVEL), minutes: integerBetween(0, 60) }),
  v.object({ mode: v.literal('sprint'), lines: v.optional(integerBetween(1, 1000)) }),
  v.object({ mode: v.literal('dig'), rows: integerBetween(1, 1000) }),
  v.object({ mode: v.literal('versus'), strength: integerBetween(1, 5) }),
  v.object({ mode: v.picklist(['ultra', 'finesse']) }),
  v.object({ mode: v.literal('master'), turning: integerBetween(0, 1) }),
  v.object({ mode: v.literal('retro'), startLevel: integerBetween(0, LAST_RETRO_START_LEVEL) }),
  v.object({ mode: v.literal('custom-rules'), ...CustomOptionsSchema.entries }),
])

export type Setup = v.InferOutput<typeof SetupSchema>

/** Returns a mode's definition. Nothing else in the rules knows a mode by its name. */
export function definitionOf(setup: Setup): ModeDefinition {
  switch (setup.mode) {
    case 'marathon':
      return { ruleSet: { ...MODERN, gravity: { curve: 'modern', startLevel: setup.startLevel, levelRises: true } } }
    case 'zen':
      return {
        ruleSet: modernAt(setup.speed),
        hasUndo: true,
        isEndless: true,
        ...(setup.minutes > 0 && { goal: { kind: 'timer', ms: setup.minutes * 60_000 } }),
      }
    case 'sprint':
      // The first release had one sprint, whose setup names no length.
      return {
        ruleSet: MODERN,
        goal: { kind: 'lines', lines: setup.lines ?? 40 },
        splits: { of: 'lines', every: SPLIT_LINES },
      }
    case 'ultra':
      return { ruleSet: MODERN, goal: { kind: 'deadline', ms: ULTRA_MS } }
    case 'dig':
      return { ruleSet: { ...MODERN, garbage: { digRows: setup.rows, piecesPerRow: 0 } }, goal: { kind: 'dig' } }
    case 'versus':
      return { ruleSet: MODERN, opponentStrength: setup.strength }
    case 'finesse':
      return { ruleSet: modernAt(0), goal: { kind: 'lines', lines: FINESSE_LINES }, refusesFaults: true }
    case 'master':
      return {
        ruleSet: { ...MASTER, rotation: setup.turning === 0 ? 'arcade' : 'srs' },
        goal: { kind: 'level', level: LAST_MASTER_LEVEL },
        splits: { of: 'level', every: SECTION_LEVELS },
        isGraded: true,
      }
    case 'retro':
      return { ruleSet: { ...RETRO, gravity: { ...RETRO.gravity, startLevel: setup.startLevel } } }
    case 'custom-rules':
      return customDefinition(setup)
  }
}
