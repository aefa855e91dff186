import { build, type Rolldown } from 'vite'
import type { measure } from '../support/render-sound'
import { expect, test } from '../support/test'

test('rendered offline, nothing is silent, nothing clips, no loop clicks, and the tunes are level', async ({ web }) => {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, lib: { entry: 'e2e/support/render-sound.ts', formats: ['iife'], name: 'sound' } },
  })) as Rolldown.RolldownOutput[]
  const { page } = await web()
  const { music, effects, pileUps } = await page.evaluate<Awaited<ReturnType<typeof measure>>>(
    `${output[0].code}; sound.measure()`,
  )
  if (process.env.SHOW_LEVELS) console.table([...music, ...effects, ...pileUps])

  expect(music).toHaveLength(9)
  for (const { name, peak } of [...music, ...effects]) {
    expect(peak, name).toBeGreaterThan(0.04)
    expect(peak, name).toBeLessThan(0.7)
  }
  for (const { name, last } of effects) expect(last, `${name} ends`).toBe(0)
  for (const { name, peak } of pileUps) expect(peak, `all of ${name} at once`).toBeLessThan(0.95)
  for (const { name, seam, elsewhere } of music) expect(seam, `${name} loops`).toBeLessThan(1.25 * elsewhere)
  const levels = music.map(({ decibels }) => decibels)
  expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(3)
})

test('the music plays, stands still in a pause, goes on, and stops when muted', async ({ web }) => {
  const arcade = await web()
  const contexts = await arcade.page.evaluateHandle(() => {
    const made: AudioContext[] = []
    window.AudioContext = new Proxy(AudioContext, { construct: (Target) => made[made.push(new Target()) - 1] })
    return made
  })
  const expectSounding = (sounding: boolean) =>
    expect.poll(() => contexts.evaluate((made) => made.some(({ state }) => state === 'running'))).toBe(sounding)

  await arcade.card('Maze').click()
  await arcade.expectPhase('playing')
  await expect.poll(() => contexts.evaluate((made) => made.at(-1)!.currentTime)).toBeGreaterThan(3)
  await arcade.press('p')
  await expectSounding(false)
  await arcade.press('p')
  await expectSounding(true)
  await arcade.press('m')
  await expectSounding(false)
})
