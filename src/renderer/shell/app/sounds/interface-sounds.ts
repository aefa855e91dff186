import type { ReadonlySignal } from '@preact/signals'
import type { Bus } from '#engine/audio/mixer'
import type { Volumes } from '#engine/audio/speaker'
import type { InterfaceSoundName, InterfaceSpeaker } from './interface-speaker'

/** Plays the menus' sounds. Their code is fetched for the first of them, so that Home does not wait for it. */
export class InterfaceSounds {
  readonly #volumes: ReadonlySignal<Volumes>
  #speaker?: Promise<InterfaceSpeaker>

  constructor(volumes: ReadonlySignal<Volumes>) {
    this.#volumes = volumes
  }

  play(name: InterfaceSoundName, bus?: Bus): void {
    this.#withSpeaker((speaker) => speaker.playNamed(name, bus))
  }

  /** Gets a sound ready, so that its first playing does not hold up a frame. */
  prepare(name: InterfaceSoundName): void {
    this.#withSpeaker((speaker) => speaker.prepareNamed(name))
  }

  #withSpeaker(use: (speaker: InterfaceSpeaker) => void): void {
    this.#speaker ??= import('./interface-speaker').then(({ InterfaceSpeaker }) => new InterfaceSpeaker(this.#volumes))
    // If the code cannot be fetched, this sound is lost, and the next one tries again.
    void this.#speaker.then(use, () => (this.#speaker = undefined))
  }
}
