import { expect, test } from 'vitest'
import { Glide } from './glide'

test('one step slides for 100 ms', () => {
  const glide = new Glide({ x: 0, y: 0 })
  glide.slideTo({ x: 1, y: 0 }, 1000)
  expect(glide.update(1050)).toEqual({ x: 0.5, y: 0 })
  expect(glide.update(1100)).toEqual({ x: 1, y: 0 })
  expect(glide.moving).toBe(false)
})

test('quick steps go round the corner, not across it, and catch up', () => {
  const glide = new Glide({ x: 0, y: 0 })
  for (const point of [
    { x: 1, y: 0 },
    { x: 1, y: 1 },
    { x: 1, y: 2 },
  ])
    glide.slideTo(point, 0)
  for (let now = 10; now <= 200; now += 10) {
    const { x, y } = glide.update(now)
    expect(y === 0 || x === 1).toBe(true)
  }
  expect(glide.moving).toBe(false)
})
