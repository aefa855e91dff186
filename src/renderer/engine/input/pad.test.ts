import { expect, test } from 'vitest'
import { buttonsDown } from './pad'

const stick = (x: number, y: number, before: string[] = [], diagonals = false) =>
  buttonsDown({ axes: [x, y], buttons: [] }, new Set(before), diagonals)

test('a resting stick is no press, and one that has taken hold does not flutter', () => {
  expect([stick(0.2, -0.3), stick(0.45, 0), stick(0.55, 0)]).toEqual([[], [], ['PadRight']])
  expect([stick(0.4, 0, ['PadRight']), stick(0.3, 0, ['PadRight'])]).toEqual([['PadRight'], []])
  expect(stick(0.65, 0.75, ['PadRight'])).toEqual(['PadRight'])
})

test('a slant is one direction on a grid, and two in flight', () => {
  expect(stick(-0.6, -0.8)).toEqual(['PadUp'])
  expect(stick(-0.6, -0.8, [], true)).toEqual(['PadUp', 'PadLeft'])
  expect(stick(-0.2, -0.95, [], true)).toEqual(['PadUp'])
})
