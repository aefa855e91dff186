import type { ReadonlySignal } from '@preact/signals'
import type { DeviceSettings } from '#shared/stored/settings'
import { afterDrawing } from '../after-drawing'
import { Mixer, type Bus, type Variation } from './mixer'
import { renderSounds } from './sound-buffers'
import { lengthOf, type Sound } from './tone'

export type Volumes = Pick<DeviceSettings, 'musicVolume' | 'effectsVolume' | 'muted'>

export interface SpeakerState {
  readonly paused: boolean
  readonly music: boolean
}

export interface MusicSource {
  /** Schedules some more music into `output`. This is called several times a second, while music can be heard. */
  schedule(output: AudioNode): void
}

const UPDATE_MS = 200
const RETRIGGER_MS = 25
/** Effects that are asked for this close together count as simultaneous. */
const SIMULTANEOUS_MS = 50
/** A sleeping device wakes within this time, so a context that takes longer is blocked. */
const MAX_WAKE_MS = 800
/** The context keeps running for this long after the last sound, so that the next one need not wait for it to wake. */
const TAIL_SECONDS = 1.5

interface WaitingEffect {
  readonly askedAt: number
  /** The context's clock stood here when the effect was asked for. */
  readonly at: number
  readonly nodes: readonly AudioScheduledSourceNode[]
}

/** A context is slow to make, and Chromium keeps hold of some that are closed, so each goes on to the next speaker. */
const spareContexts: AudioContext[] = []

/**
 * A speaker owns one audio context, which runs only while there is something to hear. Pausing the speaker holds every
 * sound where it is.
 */
export class Speaker {
  readonly #volumes: ReadonlySignal<Volumes>
  readonly #unsubscribe: () => void
  readonly #listening = new AbortController()
  readonly #music?: MusicSource
  #output?: { readonly context: AudioContext; readonly mixer: Mixer }
  #updateTimer?: ReturnType<typeof setInterval>
  readonly #playedAt = new WeakMap<Sound, number>()
  readonly #waiting = new Set<WaitingEffect>()
  #isOpening = false
  #paused = false
  #musicOn = false
  #quietAt = 0

  constructor(volumes: ReadonlySignal<Volumes>, music?: MusicSource) {
    this.#volumes = volumes
    this.#music = music
    this.#unsubscribe = volumes.subscribe(() => this.#update())
    // Safari starts sound only from inside the handler of a touch or a key.
    for (const type of ['touchend', 'click', 'keydown']) {
      addEventListener(type, () => this.#output?.context.state !== 'running' && this.#update(), {
        signal: this.#listening.signal,
      })
    }
  }

  set(state: SpeakerState): void {
    this.#paused = state.paused
    this.#musicOn = state.music
    this.#update()
  }

  /** Renders an effect ahead of its first playing, which would otherwise cost a frame some milliseconds. */
  prepare(sound: Sound): void {
    if (this.#volume('effects') > 0) renderSounds([sound])
  }

  play(sound: Sound, bus: Bus = 'effects', variation?: Variation): void {
    if (this.#paused || this.#volume(bus) === 0) return
    // The same sound twice at once is only louder, and a busy moment can ask for dozens.
    if (performance.now() - (this.#playedAt.get(sound) ?? -Infinity) < RETRIGGER_MS) return
    this.#playedAt.set(sound, performance.now())
    this.#dropWaiting(SIMULTANEOUS_MS)
    const { context, mixer } = this.#open()
    const { currentTime: at, state } = context
    const nodes = mixer.play(bus, sound, at, variation)
    this.#quietAt = Math.max(this.#quietAt, at + lengthOf(sound) + TAIL_SECONDS)
    if (state !== 'running') this.#waiting.add({ askedAt: performance.now(), at, nodes })
    if (!this.#updateTimer) this.#update()
  }

  close(): void {
    this.#paused = true
    this.#unsubscribe()
    this.#listening.abort()
    clearInterval(this.#updateTimer)
    if (!this.#output) return
    const { context, mixer } = this.#output
    this.#output = undefined
    mixer.close()
    void context.suspend()
    spareContexts.push(context)
  }

  #volume(bus: Bus): number {
    const volumes = this.#volumes.peek()
    return volumes.muted ? 0 : volumes[`${bus}Volume`]
  }

  #open(): { context: AudioContext; mixer: Mixer } {
    if (!this.#output) {
      const context = spareContexts.pop() ?? new AudioContext()
      // A new context starts by itself, and would run with nothing to play.
      void context.suspend()
      this.#output = { context, mixer: new Mixer(context) }
    }
    return this.#output
  }

  /** Opening the audio device blocks the page, so it is done after the picture is drawn and before play has begun. */
  #openSoon(): void {
    if (this.#isOpening || this.#volume('music') + this.#volume('effects') === 0) return
    this.#isOpening = true
    afterDrawing(() => {
      if (this.#listening.signal.aborted) return
      this.#open()
      this.#update()
    })
  }

  /**
   * Cancels effects that have waited too long. A blocked context's clock stands still, so they would otherwise all
   * sound at once when it starts.
   */
  #dropWaiting(olderThanMs: number): void {
    for (const effect of this.#waiting) {
      if (performance.now() - effect.askedAt < olderThanMs) return
      const unheard = this.#output?.context.currentTime === effect.at
      if (unheard) for (const node of effect.nodes) node.stop()
      this.#waiting.delete(effect)
    }
  }

  #update(): void {
    const music = !this.#paused && this.#musicOn && this.#volume('music') > 0 ? this.#music : undefined
    if (!this.#output) return this.#openSoon()
    const { context, mixer } = this.#output
    for (const bus of ['music', 'effects'] as const) mixer.setVolume(bus, this.#volume(bus))
    this.#dropWaiting(MAX_WAKE_MS)

    if (music) {
      music.schedule(mixer.inputOf('music'))
      this.#quietAt = Math.max(this.#quietAt, context.currentTime + TAIL_SECONDS)
    }

    const muted = this.#volumes.peek().muted
    if (!this.#paused && !muted && (music || context.currentTime < this.#quietAt)) {
      // A browser refuses until the player has touched the page, so this is asked again each time.
      if (!this.#updateTimer || context.state !== 'running') void context.resume().catch(() => {})
      this.#updateTimer ??= setInterval(() => this.#update(), UPDATE_MS)
    } else if (this.#updateTimer) {
      clearInterval(this.#updateTimer)
      this.#updateTimer = undefined
      void context.suspend()
    }
  }
}
