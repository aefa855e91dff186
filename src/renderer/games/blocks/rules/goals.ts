import type { Values } from '#engine/rules/rules'
import { garbageRowsIn } from './garbage'
import { LAST_MASTER_LEVEL } from './gravity'
import type { State } from './state'

/** Returns what the player has left to do, as the HUD shows it. */
export function goalValues(state: Readonly<State>): Values {
  const { goal } = state.mode
  switch (goal?.kind) {
    case undefined:
      return {}
    case 'lines':
      return { left: Math.max(0, goal.lines - state.lines) }
    case 'dig':
      return { left: state.garbageToCome + garbageRowsIn(state.well) }
    case 'level':
      return { sectionEnd: nextSplitAt(state) ?? goal.level }
    case 'deadline':
    case 'timer':
      return { timeLeft: Math.ceil(Math.max(0, goal.ms - state.time) / 1000) * 1000 }
  }
}

/** The rules check the goal after each lock. */
export function isGoalMet(state: Readonly<State>): boolean {
  const { goal } = state.mode
  const { left, timeLeft } = goalValues(state)
  return goal?.kind === 'level' ? state.level >= goal.level : left === 0 || timeLeft === 0
}

export const deadlineOf = ({ mode: { goal } }: Readonly<State>): number =>
  goal?.kind === 'deadline' ? goal.ms : Infinity

/** Returns the lines or the level at which a split is taken, counting splits from 0. */
export function splitMark({ of, every }: NonNullable<State['mode']['splits']>, index: number): number {
  return Math.min((index + 1) * every, of === 'level' ? LAST_MASTER_LEVEL : Infinity)
}

export const nextSplitAt = ({ mode, stats }: Readonly<State>): number | undefined =>
  mode.splits && splitMark(mode.splits, stats.splits.length)
