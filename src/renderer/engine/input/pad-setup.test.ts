import { expect, test } from 'vitest'
import { assign, skip } from './pad-setup'

const after = (...controls: string[]) => controls.reduce(assign, { step: 0, layout: {} })
const REQUIRED = ['Axis1-', 'Axis1+', 'Axis0-', 'Axis0+', 'Button2', 'Button1']

test('each control becomes the next button, and one that is in use is not taken again', () => {
  expect(after('Hat9Up', 'Hat9Up', 'Hat9Down')).toEqual({ step: 2, layout: { Hat9Up: 'PadUp', Hat9Down: 'PadDown' } })
})

test('the directions, A and B cannot be skipped, and A skips any other', () => {
  expect(skip(after()).step).toBe(0)
  expect(after(...REQUIRED.slice(0, 5), 'Button2').step).toBe(5)
  expect(after(...REQUIRED, 'Button2', 'Button3').layout).toMatchObject({ 'Axis1+': 'PadDown', Button3: 'PadY' })
})

test('letting go of a trigger is not the next button', () => {
  expect(after(...REQUIRED, 'Axis4+', 'Axis4-')).toEqual(after(...REQUIRED, 'Axis4+'))
})
