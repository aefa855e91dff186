import { signal } from '@preact/signals'
import type { MusicSource } from '../speaker'
import { ChunkQueue } from './chunk-queue'
import type { Chunk, ChunkRequest } from './chunks'
import type { Intensity, Piece } from './piece'
import type { PlaylistPosition } from './sequencer'

/** A cue is the music that play calls for just now. */
export interface MusicCue {
  readonly playlist: readonly Piece[]
  readonly intensity: Intensity
  /** If this is set, the playlist goes on from where it was last left, so that short levels do not all hear its opening. */
  readonly resumes?: boolean
}

/** More is asked for when less than this is queued. It is also how long the page can stall without a gap. */
const LOOKAHEAD_SECONDS = 0.7

/** Each playlist was left at this position. The positions outlast a run, and are forgotten with the page. */
const positions = new WeakMap<readonly Piece[], PlaylistPosition>()

/** A music player queues the samples that a worker makes. The worker starts only when music is to be heard. */
export class MusicPlayer implements MusicSource {
  /** This piece and bar were queued last. */
  readonly playing = signal<{ readonly piece: Piece; readonly bar: number } | undefined>(undefined)
  readonly #cue: () => MusicCue
  #worker?: Worker
  #queue?: ChunkQueue
  #sentPlaylist?: readonly Piece[]
  #isWaiting = false
  #isAudible = true

  constructor(cue: () => MusicCue) {
    this.#cue = cue
  }

  /** Returns the piece that is playing, or else the one that would begin. */
  get currentPiece(): Piece {
    const playing = this.playing.peek()
    if (playing) return playing.piece
    const { playlist, resumes } = this.#cue()
    const position = resumes ? positions.get(playlist) : undefined
    return playlist[position?.piece ?? 0]!
  }

  schedule(output: AudioNode): void {
    this.#queue ??= new ChunkQueue(output)
    this.#askIfShort()
  }

  setAudible(audible: boolean): void {
    if (audible !== this.#isAudible) this.#queue?.setAudible(audible)
    this.#isAudible = audible
  }

  close(): void {
    this.#worker?.terminate()
    this.#queue?.close()
  }

  #askIfShort(): void {
    if (this.#isWaiting || !this.#isAudible || this.#queue!.secondsQueued >= LOOKAHEAD_SECONDS) return
    const { playlist, intensity, resumes } = this.#cue()
    const change = { playlist, position: resumes ? positions.get(playlist) : undefined }
    const request: ChunkRequest = playlist === this.#sentPlaylist ? { intensity } : { intensity, change }
    this.#sentPlaylist = playlist
    this.#isWaiting = true
    if (!this.#worker) {
      this.#worker = new Worker(new URL('./music-worker.ts', import.meta.url), { type: 'module', name: 'music' })
      this.#worker.onmessage = ({ data }: MessageEvent<Chunk>) => this.#receive(data)
    }
    this.#worker.postMessage(request)
  }

  #receive({ samples, pieceId, position }: Chunk): void {
    this.#isWaiting = false
    this.#queue!.add(samples)
    // After a change of playlist, the old piece still has its bar to finish.
    const piece = this.#sentPlaylist!.find(({ id }) => id === pieceId)
    const last = this.playing.peek()
    if (piece && (piece !== last?.piece || position.bar !== last.bar)) {
      positions.set(this.#sentPlaylist!, position)
      this.playing.value = { piece, bar: position.bar }
    }
    this.#askIfShort()
  }
}
