import { build, type Rolldown } from 'vite'
import { plugInPad } from '../support/pad'
import type { measure } from '../support/render-sound'
import { expect, test } from '../support/test'

test('rendered offline, no effect is silent, nothing clips, and the chunks of the music join', async ({ web }) => {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, lib: { entry: 'e2e/support/render-sound.ts', formats: ['iife'], name: 'sound' } },
  })) as Rolldown.RolldownOutput[]
  const { page } = await web()
  const { effects, pileUps, clears, rightOverLeft, joinErrors, errorOfBatch } = await page.evaluate<
    Awaited<ReturnType<typeof measure>>
  >(`${output[0].code}; sound.measure()`)
  if (process.env.SHOW_LEVELS) console.table([...effects, ...pileUps, clears, { joinErrors }])

  for (const { name, peak } of effects) {
    expect(peak, name).toBeGreaterThan(0.04)
    expect(peak, name).toBeLessThan(0.7)
  }
  for (const { name, last } of effects) expect(last, `${name} ends`).toBe(0)
  for (const { name, peak } of pileUps) expect(peak, `all of ${name} at once`).toBeLessThan(0.95)
  expect(rightOverLeft).toBeGreaterThan(3)
  expect(Math.max(...joinErrors, errorOfBatch)).toBeLessThan(0.001)

  // In Falling Blocks a combo rises in pitch, and a clear that is worth more is louder.
  const expectRising = (values: number[]) =>
    values.slice(1).forEach((value, at) => expect(value).toBeGreaterThan(values[at]))
  const ladder = effects.filter(({ name }) => /^blocks (clear-\d|perfect)$/.test(name))
  expect([clears.comboPitches.length, ladder.length]).toEqual([15, 7])
  expectRising(clears.comboPitches)
  expectRising(ladder.map(({ decibels }) => decibels))
  expect(clears.loudestPeak).toBeLessThan(0.9)
})

test('the music plays, stands still in a pause, stops when muted, and can then be played in the music room', async ({
  web,
}) => {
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

  const { page } = arcade
  await page.keyboard.press('Control+,')
  await arcade.button('Music Room').click()
  await expect(page.getByText('1 of 18 pieces heard')).toBeVisible()
  await expect(arcade.button(/Not yet heard.*reach stage 3/)).toBeDisabled()
  await expect(arcade.button(/Hedgerow Waltz/)).toBeFocused()
  await arcade.press('Enter')
  await expect(page.getByText('The music is muted')).toBeVisible()
  await page.getByRole('dialog').locator('[data-command="app.mute"]').click()
  await arcade.button('Calm').click()
  await expect
    .poll(() => page.getByRole('progressbar').evaluate((bar: HTMLProgressElement) => bar.value))
    .toBeGreaterThan(0)
  await arcade.press('Escape')
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes('music')).length).toBe(1)
  await expectSounding(false)
})

test('effects asked for while sound is blocked are never heard, and one that wakes the speaker is', async ({ web }) => {
  const arcade = await web()
  // The test's own scripts count as a gesture, so this context does the browser's refusing, until a key is pressed.
  const device = await arcade.page.evaluateHandle(() => {
    const seen = { context: undefined as AudioContext | undefined, blocked: true, refusals: 0, peak: 0 }
    addEventListener('keydown', () => (seen.blocked = false), { capture: true })
    window.AudioContext = class extends AudioContext {
      constructor() {
        super()
        void this.suspend()
        const analyser = new AnalyserNode(this, { fftSize: 32768 })
        const samples = new Float32Array(analyser.fftSize)
        analyser.connect(this.destination)
        Object.defineProperty(this, 'destination', { value: analyser })
        setInterval(() => {
          analyser.getFloatTimeDomainData(samples)
          seen.peak = Math.max(seen.peak, ...samples)
        }, 50)
        seen.context = this
      }

      override async resume() {
        if (seen.blocked) seen.refusals += 1
        else await super.resume()
      }
    }
    return seen
  })
  const read = () => device.evaluate(({ context, ...seen }) => ({ ...seen, state: context?.state }))
  const pad = await plugInPad(arcade.page)
  await pad.walk('rlrlrl')
  const { refusals } = await read()
  await expect.poll(async () => (await read()).refusals).toBeGreaterThan(refusals + 5)

  await arcade.press('Shift')
  await expect.poll(() => device.evaluate(({ context }) => context!.currentTime)).toBeGreaterThan(1)
  await expect.poll(read).toMatchObject({ state: 'suspended', peak: 0 })

  await pad.walk('r')
  await expect.poll(async () => (await read()).peak).toBeGreaterThan(0.005)
})
