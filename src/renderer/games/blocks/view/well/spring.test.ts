import { expect, test } from 'vitest'
import { WellSpring } from './spring'

test('the well follows the hardest of several knocks at once, and comes to rest exactly in its place', () => {
  const [spring, light] = [new WellSpring(), new WellSpring()]
  for (const cells of [0.1, 0.3, 0.1]) spring.knock('y', cells, 1000)
  light.knock('y', 0.1, 1000)
  expect(spring.offset(1050).y).toBeCloseTo(3 * light.offset(1050).y)
  expect([spring.offset(1050).y > 0, spring.isMoving(1050)]).toEqual([true, true])
  expect([spring.offset(1300), spring.isMoving(1300)]).toEqual([{ x: 0, y: 0 }, false])
})

test('the well stays leaning without needing frames, and returns when it is let go', () => {
  const spring = new WellSpring()
  spring.lean(-1, 0)
  spring.lean(-1, 400)
  const leaning = spring.offset(400).x
  expect([leaning < 0, spring.isMoving(400)]).toEqual([true, false])
  spring.lean(0, 500)
  expect(spring.offset(500).x).toBe(leaning)
  expect(spring.offset(800).x).toBe(0)
})
