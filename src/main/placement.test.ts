import { expect, test } from 'vitest'
import { fitToDisplays } from './placement'

const laptop = { x: 0, y: 25, width: 1440, height: 875 }
const monitor = { x: -1920, y: 0, width: 1920, height: 1080 }

test('a window on any display that exists stays where it was', () => {
  const bounds = { x: -1500, y: 100, width: 900, height: 700 }
  expect(fitToDisplays(bounds, [laptop, monitor])).toEqual(bounds)
})

test('a window whose display has gone is centred on the first, and cut down to it', () => {
  expect(fitToDisplays({ x: -1900, y: 0, width: 1000, height: 1000 }, [laptop])).toEqual({
    x: 220,
    y: 25,
    width: 1000,
    height: 875,
  })
})

test('a window that hangs off an edge is pulled in, and a tiny one is enlarged', () => {
  expect(fitToDisplays({ x: 1400, y: 890, width: 50, height: 50 }, [laptop])).toEqual({
    x: 1040,
    y: 420,
    width: 400,
    height: 480,
  })
})
