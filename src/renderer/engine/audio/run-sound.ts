import type { ReadonlySignal } from '@preact/signals'
import { BackgroundWork } from '../background-work'
import { clamp } from '../rules/numbers'
import { inKey } from './in-key'
import type { Key } from './key'
import type { Variation } from './mixer'
import { MusicPlayer, type MusicCue } from './music/music-player'
import type { Piece } from './music/piece'
import { renderSounds } from './sound-buffers'
import type { Soundtrack } from './soundtrack'
import { Speaker, type SpeakerState, type Volumes } from './speaker'
import { lengthOf, type Sound } from './tone'

export interface RunSoundOptions {
  readonly soundtrack: Soundtrack
  readonly volumes: ReadonlySignal<Volumes>
  /** Returns the run that is being shown. A seek in a replay makes another. */
  readonly run: () => { readonly state: unknown; readonly header: { readonly mode: string } }
  /** While this returns false, only the music is played. */
  readonly hasEffects?: () => boolean
  readonly onHeard?: (piece: Piece) => void
}

/** When nothing has happened for this long, the player is thinking, and the music thins out. */
const THINKING_MS = 15_000
/** An effect at the playfield's edge is panned this far. Further would be tiring on headphones. */
const MAX_PAN = 0.7
/** Rendering this many effects at once holds the page for a few milliseconds. */
const EFFECTS_PER_BATCH = 8
const VARIATION = { decibels: 1.2, cents: 8, untunedCents: 45 }

/** Each effect is kept in the key that it was last played in, so that its buffer can be used again. */
const tunedEffects = new WeakMap<Sound, { readonly key: Key; readonly tuned: Sound }>()

/** The sound has its own randomness, and takes no numbers from the rules' generator. */
const upTo = (limit: number): number => limit * (2 * Math.random() - 1)

function variationOf(sound: Sound, side = 0.5): Variation {
  const isTuned = sound.some(({ wave, glide }) => wave !== 'noise' && !glide)
  return {
    pan: MAX_PAN * (2 * clamp(side, 0, 1) - 1),
    gain: 10 ** (upTo(VARIATION.decibels) / 20),
    cents: upTo(isTuned ? VARIATION.cents : VARIATION.untunedCents),
  }
}

/** Plays the music and the effects of one run, whether it is live or a replay. */
export class RunSound {
  readonly #options: RunSoundOptions
  readonly #music = new MusicPlayer(() => this.#cue())
  readonly #speaker: Speaker
  readonly #stopFollowing: () => void
  readonly #listening = new AbortController()
  readonly #rendering = new BackgroundWork()
  #renderedIn?: Key | 'no key'
  #state: SpeakerState = { paused: false, music: false }
  #isWindowFocused = true
  #activeAt = performance.now()

  constructor(options: RunSoundOptions) {
    this.#options = options
    this.#speaker = new Speaker(options.volumes, this.#music)
    this.#stopFollowing = this.#music.playing.subscribe((playing) => {
      if (!playing) return
      options.onHeard?.(playing.piece)
      this.#renderEffects()
    })
    this.#rendering.add(() => this.#renderEffects())
    // A puzzle has no pause, and its music must not follow the player into another program.
    for (const type of ['focus', 'blur']) addEventListener(type, this.#followFocus, { signal: this.#listening.signal })
  }

  /** A pause holds every sound where it is. Without one, music that is switched off fades away. */
  set(state: SpeakerState): void {
    this.#state = state
    this.#activeAt = performance.now()
    const music = state.music && this.#isWindowFocused
    if (!state.paused) this.#music.setAudible(music)
    this.#speaker.set({ paused: state.paused, music })
  }

  react(event: unknown, state: unknown): void {
    const { soundtrack } = this.#options
    this.#activeAt = performance.now()
    if (this.#options.hasEffects?.() === false) return
    for (const name of [soundtrack.cue(event, state) ?? []].flat()) {
      const sound = soundtrack.effects[name]
      if (sound) this.#speaker.play(this.#tuned(sound), 'effects', variationOf(sound, soundtrack.sideOf(event, state)))
    }
  }

  close(): void {
    this.#stopFollowing()
    this.#listening.abort()
    this.#rendering.cancel()
    this.#music.close()
    this.#speaker.close()
  }

  readonly #followFocus = ({ type }: Event): void => {
    this.#isWindowFocused = type === 'focus'
    this.set(this.#state)
  }

  #cue(): MusicCue {
    const { state, header } = this.#options.run()
    const cue = this.#options.soundtrack.music(state, header.mode)
    return performance.now() - this.#activeAt > THINKING_MS ? { ...cue, intensity: 0 } : cue
  }

  /** Renders the effects in the music's key before they are needed, since a first playing costs some milliseconds. */
  #renderEffects(): void {
    const { muted, effectsVolume } = this.#options.volumes.peek()
    const key = this.#key() ?? 'no key'
    if (muted || effectsVolume === 0 || key === this.#renderedIn) return
    this.#renderedIn = key
    // Every sound in a batch takes the memory of its longest, so those of like length go together.
    const waiting = Object.values(this.#options.soundtrack.effects).sort((a, b) => lengthOf(a) - lengthOf(b))
    while (waiting.length > 0) {
      const batch = waiting.splice(0, EFFECTS_PER_BATCH)
      this.#rendering.add(() => renderSounds(batch.map((sound) => this.#tuned(sound))))
    }
  }

  #key(): Key | undefined {
    return this.#options.volumes.peek().musicVolume > 0 ? this.#music.currentPiece.key : undefined
  }

  /** With the music switched off, an effect sounds as it is written. */
  #tuned(sound: Sound): Sound {
    const key = this.#key()
    if (!key) return sound
    if (tunedEffects.get(sound)?.key !== key)
      tunedEffects.set(sound, { key, tuned: inKey(sound, this.#options.soundtrack.tonic, key) })
    return tunedEffects.get(sound)!.tuned
  }
}
