import { expect, test } from 'vitest'
import { rules } from './rules'
import type { StartPosition } from './rules/board'
import { MASTER, MODERN, RETRO, type RuleSet } from './rules/rule-set'
import { newState } from './rules/solo'
import type { State } from './rules/state'
import { soundtrack } from './sound'

/** Starts from a position, and returns the sounds that some actions and then some play time call for. */
function soundsOf(
  ruleSet: RuleSet,
  position: Omit<StartPosition, 'hold'>,
  actions: readonly string[],
  time = 0,
): string[] {
  const state: State = newState({ ruleSet, position: { ...position, hold: null } }, 'sounds')
  const names: string[] = []
  const emit = (event: Parameters<typeof soundtrack.cue>[0]): void =>
    void names.push(...[soundtrack.cue(event, state) ?? []].flat())
  for (const action of actions) rules.apply(state, { player: 1, action, args: [] }, emit)
  rules.advance!(state, time, emit)
  expect(names.filter((name) => !(name in soundtrack.effects))).toEqual([])
  return names
}

const gaps = (count: number): string[] => Array<string>(count).fill('ZZZ....ZZZ')

test('each clear of a combo has the next note, and the last empties the well', () => {
  const position = { rows: gaps(4), queue: ['I', 'I', 'I', 'I'] } as const
  const sounds = soundsOf(MODERN, position, ['drop', 'drop', 'drop', 'drop']).filter((name) => name !== 'hard-dropped')
  expect(sounds).toEqual(['clear-1', 'clear-1', 'combo-1', 'clear-1', 'combo-2', 'perfect'])
})

test('danger is heard at each lock, and so is the clear that ends it', () => {
  const sounds = soundsOf(MODERN, { rows: gaps(18), queue: ['I', 'I', 'I'] }, ['drop', 'drop', 'drop'])
  expect(sounds.filter((name) => /danger|clear/.test(name))).toEqual([
    'clear-1',
    'in-danger',
    'clear-1',
    'out-of-danger',
    'clear-1',
  ])
})

test('Master announces the next piece as each one enters', () => {
  const sounds = soundsOf(MASTER, { rows: [], queue: ['I', 'O', 'Z'] }, ['drop'], 1500)
  expect(sounds).toEqual(['firm-dropped', 'landed', 'locked', 'next-Z'])
})

test('Retro has chip sounds, and no sound for a combo, which it does not score', () => {
  const ruleSet = { ...RETRO, gravity: { ...RETRO.gravity, startLevel: 29 } }
  const sounds = soundsOf(ruleSet, { rows: gaps(3), queue: ['I', 'I'] }, [], 3200)
  expect(sounds).toEqual(['chip.clear-1', 'chip.collapsed', 'chip.clear-1', 'chip.collapsed'])
})
