import { signal } from '@preact/signals'
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { DEFAULT_DEVICE_SETTINGS } from '#shared/stored/settings'
import type { Variation } from './mixer'
import type { ChunkRequest } from './music/chunks'
import { TEST_PIECE } from './music/test-piece'
import { hertz } from './pitch'
import { RunSound } from './run-sound'
import type { MusicSource } from './speaker'
import type { Sound } from './tone'

const device = vi.hoisted(() => ({
  played: [] as (Variation & { pitch: number })[],
  requests: [] as ChunkRequest[],
  rendered: [] as number[],
  isMusicOn: false,
  /** These stand for the speaker's timer, and for the worker's answer. */
  tick: () => {},
  answer: (_bar: number) => {},
}))

vi.mock('./speaker', () => ({
  Speaker: class {
    constructor(_volumes: unknown, music: MusicSource) {
      device.tick = () => music.schedule({} as AudioNode)
    }
    play = (sound: Sound, _bus: string, variation: Variation) =>
      device.played.push({ ...variation, pitch: sound[0].pitch })
    set = ({ music }) => (device.isMusicOn = music)
    close() {}
  },
}))
vi.mock('./sound-buffers', () => ({
  renderSounds: (sounds: Sound[]) => device.rendered.push(...sounds.map(([{ pitch }]) => pitch)),
}))
vi.mock('./music/chunk-queue', () => ({
  ChunkQueue: class {
    #chunks = 0
    /** The queue is full just after a chunk has come, and empty by the next tick. */
    get secondsQueued() {
      return this.#chunks-- > 0 ? 1 : (this.#chunks = 0)
    }
    add = () => this.#chunks++
    close() {}
  },
}))
vi.stubGlobal('requestAnimationFrame', (callback: () => void) => setTimeout(callback, 16))
const page = new EventTarget()
vi.stubGlobal('addEventListener', page.addEventListener.bind(page))
vi.stubGlobal(
  'Worker',
  class {
    onmessage?: (message: unknown) => void
    postMessage(request: ChunkRequest) {
      device.requests.push(request)
      device.answer = (bar) => this.onmessage!({ data: { pieceId: TEST_PIECE.id, position: { piece: 0, bar } } })
    }
    terminate() {}
  },
)

beforeEach(() => void (Object.assign(device, { played: [], rendered: [], requests: [] }), vi.useFakeTimers()))
afterEach(() => vi.useRealTimers())

function start(playlist = [TEST_PIECE], onHeard = vi.fn()) {
  const volumes = signal(DEFAULT_DEVICE_SETTINGS)
  const sound = new RunSound({
    soundtrack: {
      effects: { ping: [{ wave: 'sine', pitch: hertz('D4'), gain: 1, decay: 1 }] },
      tonic: 'D',
      cue: () => 'ping',
      sideOf: (side) => side as number,
      music: () => ({ playlist, intensity: 2, resumes: true }),
    },
    volumes,
    run: () => ({ state: {}, header: { mode: 'any' } }),
    onHeard,
  })
  onTestFinished(() => sound.close())
  const playBar = (bar: number) => (device.tick(), device.answer(bar))
  return { sound, playBar, onHeard, volumes }
}

test('an effect takes the key of the music, is placed where it happens, and varies', () => {
  const { sound, playBar, onHeard } = start()
  sound.react(0, {})
  expect(onHeard).not.toHaveBeenCalled()
  playBar(0)
  sound.react(1, {})
  expect(onHeard).toHaveBeenCalledWith(TEST_PIECE)
  expect(device.played).toMatchObject([
    { pitch: hertz('C4'), pan: -0.7 },
    { pitch: hertz('C4'), pan: 0.7 },
  ])
  expect(device.played[0].gain).not.toBe(device.played[1].gain)
})

test('the effects are rendered once, in the music’s key, before any is played', () => {
  const { playBar } = start()
  vi.runAllTimers()
  playBar(0)
  vi.runAllTimers()
  expect(device.rendered).toEqual([hertz('C4')])
})

test('with the music switched off, an effect sounds as it is written', () => {
  const { sound, volumes } = start()
  volumes.value = { ...DEFAULT_DEVICE_SETTINGS, musicVolume: 0 }
  sound.react(0, {})
  expect(device.played).toMatchObject([{ pitch: hertz('D4') }])
})

test('the music thins out while nothing happens, and fills out again at the next move', () => {
  const { sound, playBar } = start()
  playBar(0)
  vi.advanceTimersByTime(16_000)
  playBar(1)
  sound.react(0, {})
  playBar(2)
  expect(device.requests.map(({ intensity }) => intensity)).toEqual([2, 0, 2])
})

test('the music stops while another window has the focus, and comes back only if it was playing', () => {
  const { sound } = start()
  const isMusicOnAfter = (type: string) => (page.dispatchEvent(new Event(type)), device.isMusicOn)
  sound.set({ paused: false, music: true })
  expect(['blur', 'focus'].map(isMusicOnAfter)).toEqual([false, true])
  sound.set({ paused: false, music: false })
  expect(['blur', 'focus'].map(isMusicOnAfter)).toEqual([false, false])
})

test('the next level goes on from the bar at which the last one was left', () => {
  const playlist = [TEST_PIECE]
  const first = start(playlist)
  first.playBar(3)
  first.sound.close()
  start(playlist).playBar(3)
  expect(device.requests.map(({ change }) => change?.position?.bar)).toEqual([undefined, 3])
})
