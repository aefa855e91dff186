import { describe, expect, test } from 'vitest'
import type { Result } from '#shared/stored/results'
import { progressOf, type Goal } from '../medals/goal'
import { TAKEOVER } from '../ranking'

type Changes = Partial<Result>

/** A case lists the results that just earn a medal, and then changes to the last of them that each just miss it. */
export type MedalCase = readonly [earning: Changes | readonly Changes[], ...nearMisses: Changes[]]

export const resultOf = (changes: Changes, index = 0): Result => ({
  id: `run-${index}`,
  game: 'any',
  mode: 'any',
  rules: 1,
  options: {},
  outcome: 'won',
  values: {},
  endedAt: 1000 + index,
  ...changes,
})

const isMet = (goal: Goal, ...results: readonly Changes[]): boolean =>
  progressOf(goal, results.map(resultOf)).metBy !== undefined

/** Returns the players of a run for two that ended with these values. */
export const playersWith = (first: Result['values'], second: Result['values']): Result['players'] => [
  { values: first },
  { values: second },
]

/** Checks each medal against its case, and against the kinds of run that must not count. */
export function testMedals<Id extends string>(medals: Record<Id, Goal>, cases: Record<NoInfer<Id>, MedalCase>): void {
  describe.each(Object.keys(medals) as Id[])('%s', (id) => {
    const [goal, [earning, ...nearMisses]] = [medals[id], cases[id]]
    const results = [earning].flat()
    const isMetWith = (changes: Changes): boolean =>
      isMet(goal, ...results.slice(0, -1), { ...results.at(-1), ...changes })

    test('is earned by its results, and not by a near miss', () => {
      expect(isMetWith({})).toBe(true)
      expect(nearMisses.length).toBeGreaterThan(0)
      for (const miss of nearMisses) expect(isMetWith(miss), JSON.stringify(miss)).toBe(false)
    })

    test('is not earned in another mode, by another number of players, or with the wrong help', () => {
      expect(isMetWith({ mode: 'another' })).toBe(false)
      expect(isMetWith({ players: goal.forTwo ? undefined : playersWith({}, {}) })).toBe(false)
      for (const assist of [TAKEOVER, 'watched']) expect(isMetWith({ assists: [assist] })).toBe(false)
      for (const assist of ['hinted', 'slowed']) expect(isMetWith({ assists: [assist] })).toBe(goal.allowsHelp ?? false)
    })
  })
}
