import { signal, type ReadonlySignal } from '@preact/signals'
import type { Track } from '#engine/audio/album'
import { MusicPlayer } from '#engine/audio/music/music-player'
import { Speaker, type Volumes } from '#engine/audio/speaker'

/** Each arrangement plays a piece at one of the intensities that a game asks for. */
const INTENSITIES = { calm: 1, full: 3 } as const

type Arrangement = keyof typeof INTENSITIES

interface Chosen {
  readonly track: Track
  readonly player: MusicPlayer
  readonly speaker: Speaker
}

/** Plays one track at a time, over and over. */
export class Jukebox {
  readonly arrangement = signal<Arrangement>('full')
  readonly isPlaying = signal(false)
  readonly #chosen = signal<Chosen | undefined>(undefined)
  readonly #volumes: ReadonlySignal<Volumes>

  constructor(volumes: ReadonlySignal<Volumes>) {
    this.#volumes = volumes
  }

  get track(): Track | undefined {
    return this.#chosen.value?.track
  }

  get bar(): number {
    return this.#chosen.value?.player.playing.value?.bar ?? 0
  }

  /** Starts a track. If it is the one that is already chosen, it is paused or goes on. */
  toggle(track: Track): void {
    if (track !== this.track) {
      this.close()
      const playlist = [track.piece]
      const player = new MusicPlayer(() => ({ playlist, intensity: INTENSITIES[this.arrangement.peek()] }))
      this.#chosen.value = { track, player, speaker: new Speaker(this.#volumes, player) }
    }
    this.isPlaying.value = !this.isPlaying.peek()
    this.#chosen.peek()!.speaker.set({ paused: !this.isPlaying.peek(), music: true })
  }

  close(): void {
    const chosen = this.#chosen.peek()
    chosen?.player.close()
    chosen?.speaker.close()
    this.isPlaying.value = false
  }
}
