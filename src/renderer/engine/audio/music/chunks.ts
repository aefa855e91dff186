import { BLOCK, CHUNK_LENGTH } from '../synth/sizes'
import type { Intensity, Piece } from './piece'
import { MusicRenderer, type Stereo } from './renderer'
import { Sequencer, type PlaylistPosition } from './sequencer'

export interface ChunkRequest {
  readonly intensity: Intensity
  /** This is sent only when the playlist changes. */
  readonly change?: { readonly playlist: readonly Piece[]; readonly position?: PlaylistPosition }
}

export interface Chunk {
  /** The samples are one block longer than `CHUNK_LENGTH`, since each chunk fades into the next. */
  readonly samples: Stereo
  /** The chunk ends in this piece, and at this position. */
  readonly pieceId: string
  readonly position: PlaylistPosition
}

/** Cuts the music into chunks that overlap, so that a join cannot click, even if a chunk is late or is resampled. */
export class ChunkMaker {
  readonly #sequencer = new Sequencer()
  readonly #renderer = new MusicRenderer(this.#sequencer)
  #overlaps = [new Float32Array(BLOCK), new Float32Array(BLOCK)]

  next({ intensity, change }: ChunkRequest): Chunk {
    if (change) this.#sequencer.setPlaylist(change.playlist, change.position)
    this.#sequencer.setIntensity(intensity)
    const [left, right] = this.#renderer.render(CHUNK_LENGTH).map((fresh, side) => {
      const samples = new Float32Array(CHUNK_LENGTH + BLOCK)
      samples.set(this.#overlaps[side]!)
      samples.set(fresh, BLOCK)
      this.#overlaps[side] = fresh.slice(-BLOCK)
      for (let at = 0; at < BLOCK; at++) {
        samples[at]! *= at / BLOCK
        samples[CHUNK_LENGTH + at]! *= 1 - at / BLOCK
      }
      return samples
    })
    const { piece, position } = this.#renderer.bar!
    return { samples: [left!, right!], pieceId: piece.id, position }
  }
}
