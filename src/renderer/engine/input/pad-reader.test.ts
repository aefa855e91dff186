import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { PadReader, type PadOptions } from './pad-reader'

const [UP, LEFT] = [12, 14]
const hatAt = (eighths: number) => -1 + (2 * eighths) / 7

/** Connects a pad whose axes start at `first`. Each call of the result is one reading, by default 4 ms later. */
function connect(mapping: string, first: number[], options: PadOptions = {}) {
  const reader = new PadReader()
  let now = 0
  const state = (axes: Record<number, number>, pressed: number[]) => ({
    mapping,
    axes: first.map((value, index) => axes[index] ?? value),
    buttons: Array.from({ length: 20 }, (_, index) => ({ pressed: pressed.includes(index) })),
  })
  const read = (axes: Record<number, number> = {}, pressed: number[] = [], after = 4) =>
    reader.read(state(axes, pressed), (now += after), options).sort()
  return Object.assign(read, {
    atFirst: read(),
    newControls: (axes = {}, pressed: number[] = []) => reader.newControls(state(axes, pressed), (now += 4)),
  })
}

describe('the stick', () => {
  test('is no press at rest, and does not flutter once it has taken hold', () => {
    const read = connect('standard', [0, 0])
    expect([read([0.2, -0.3]), read([0.45, 0]), read([0.55, 0])]).toEqual([[], [], ['PadRight']])
    expect([read([0.65, 0.75]), read([0.4, 0]), read([0.3, 0])]).toEqual([['PadRight'], ['PadRight'], []])
  })

  test('makes one direction of a slant on a grid, and two in flight', () => {
    expect(connect('standard', [-0.6, -0.8]).atFirst).toEqual(['PadUp'])
    expect(connect('standard', [-0.6, -0.8], { diagonals: true }).atFirst).toEqual(['PadLeft', 'PadUp'])
    expect(connect('standard', [-0.2, -0.95], { diagonals: true }).atFirst).toEqual(['PadUp'])
  })
})

describe('a pad without the standard mapping', () => {
  test('presses nothing by itself, wherever its axes rest', () => {
    const rests = fc.array(fc.oneof(fc.double({ min: -1, max: 1, noNaN: true }), fc.constant(9 / 7)), { maxLength: 12 })
    fc.assert(
      fc.property(rests, (axes) => {
        const read = connect('', axes)
        expect([read.atFirst, read({}, [], 5000), read()]).toEqual([[], [], []])
      }),
      { examples: [[[0, 1, -1, 1, 0, -1]]] },
    )
  })

  test('still steers by its centred axes, and offers the others for binding', () => {
    const read = connect('', [0, 1, -1, 1, 0, -1])
    expect([read({ 0: -1 }), read({ 2: 1 }), read({ 1: -1 }), read({ 4: -1 }), read()]).toEqual([
      ['PadLeft'],
      ['PadAxis2+'],
      ['PadAxis1-'],
      ['PadAxis4-'],
      [],
    ])
  })

  test('that showed itself by a direction does not take that for its rest', () => {
    const read = connect('', [0, 1])
    expect([read({ 1: 0 }), read({ 1: 0 }, [], 300), read({ 1: 1 }), read({ 1: -1 })]).toEqual([
      [],
      [],
      ['PadDown'],
      ['PadUp'],
    ])
  })

  test('keeps a trigger’s rest when it is pulled through its middle', () => {
    const read = connect('', [0, -1])
    for (const value of [-0.5, 0, 0.05, 1, 0, -0.5]) read({ 1: value }, [], 50)
    expect(read()).toEqual([])
  })

  test('has its hat for a d-pad', () => {
    const read = connect('', [0, 0, 0, 0, 0, 0, 0, 0, 0, 1.286])
    const turn = [0, 1, 2, 3, 4, 5, 6, 7].map((eighths) =>
      read({ 9: hatAt(eighths) })
        .join()
        .replaceAll('Pad', ''),
    )
    expect(turn).toEqual(['Up', 'Right,Up', 'Right', 'Down,Right', 'Down', 'Down,Left', 'Left', 'Left,Up'])
    expect([read(), read({ 9: 0 }), read({ 9: 3.286 })]).toEqual([[], [], []])
  })

  test('offers a second hat and its spare buttons for binding', () => {
    expect(connect('', [0, 0, 1.286, 1.286])({ 3: hatAt(6) }, [18])).toEqual(['PadButton18', 'PadHat3Left'])
  })

  test('follows the player’s set-up, after which a button that it left out is no standard one', () => {
    const read = connect('', [0, 0, 0], { layout: { Button2: 'PadA', 'Axis2-': 'PadUp', 'Axis0+': 'PadDown' } })
    expect([read({}, [2]), read({ 2: -1 }), read({ 0: 1 }), read({}, [0])]).toEqual([
      ['PadA'],
      ['PadUp'],
      ['PadDown'],
      ['PadButton0'],
    ])
  })

  test('presses nothing with the control that ended its set-up', () => {
    const read = connect('', [0, 0])
    expect([read.newControls({}, [9]), read.newControls({}, [9])]).toEqual([['Button9'], []])
    expect([read({}, [9]), read(), read({}, [9])]).toEqual([[], [], ['PadStart']])
  })
})

describe('a direction that must be straight', () => {
  const guarded = () => connect('standard', [0, 0], { straightOnly: ['PadUp'] })
  const ups = (read, readings: number[][]) => readings.filter((pressed) => read({}, pressed).includes('PadUp')).length
  const times = (count: number, pressed: number[]) => Array<number[]>(count).fill(pressed)

  test('counts when it is pressed alone, however briefly', () => {
    expect(ups(guarded(), [[UP], [], []])).toBe(1)
    expect(ups(guarded(), times(10, [UP]))).toBe(4)
  })

  test.each([
    ['during a sideways press', [[LEFT], ...times(30, [LEFT, UP]), [LEFT], []]],
    ['just before a sideways press', [...times(4, [UP]), ...times(30, [LEFT, UP]), []]],
    ['while rolling off a sideways press', [[LEFT], [LEFT, UP], ...times(60, [UP]), []]],
  ])('is ignored when it is brushed %s, and counts at its next press', (_when, readings) => {
    const read = guarded()
    expect(ups(read, readings)).toBe(0)
    expect(ups(read, [[UP], []])).toBe(1)
  })

  test('leaves the sideways press alone', () => {
    expect(guarded()({}, [LEFT, UP])).toEqual(['PadLeft'])
  })

  test('is ignored on a slanted stick', () => {
    const read = guarded()
    expect([read([-0.6, -0.8]), read([-0.6, -0.8], [], 100), read([0, -1], [], 100), read()]).toEqual([[], [], [], []])
  })
})
