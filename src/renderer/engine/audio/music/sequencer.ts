import { PARTS } from './parts'
import { secondsPerBar, type Intensity, type Piece } from './piece'
import { scoreOf, type Note, type Score } from './score'

/** A position is a bar of one of a playlist's pieces. Both count from 0. */
export interface PlaylistPosition {
  readonly piece: number
  readonly bar: number
}

const BEGINNING: PlaylistPosition = { piece: 0, bar: 0 }

export interface Bar {
  readonly piece: Piece
  readonly position: PlaylistPosition
  readonly intensity: Intensity
  readonly notes: readonly Note[]
}

/** Parts that have joined stay for this long, so that play on the edge of danger does not flick them on and off. */
const MIN_SECONDS_BEFORE_THINNING = 5

/** A sequencer hands out the bars of a playlist, round and round. Whatever is asked of it takes effect at the next bar. */
export class Sequencer {
  #playlist: readonly Piece[] = []
  #position = BEGINNING
  #score?: Score
  #wanted: Intensity = 1
  #intensity: Intensity = 0
  #secondsHeld = 0

  setPlaylist(playlist: readonly Piece[], position = BEGINNING): void {
    this.#playlist = playlist
    this.#position = position
    this.#score = undefined
    this.#secondsHeld = Infinity
  }

  setIntensity(intensity: Intensity): void {
    this.#wanted = intensity
  }

  nextBar(): Bar {
    const mayThin = this.#secondsHeld >= MIN_SECONDS_BEFORE_THINNING
    if (this.#wanted > this.#intensity || (this.#wanted < this.#intensity && mayThin)) {
      this.#intensity = this.#wanted
      this.#secondsHeld = 0
    }

    const [position, intensity] = [this.#position, this.#intensity]
    const piece = this.#playlist[position.piece]!
    this.#secondsHeld += secondsPerBar(piece)
    const score = (this.#score ??= scoreOf(piece))
    if (position.bar + 1 < score.length) {
      this.#position = { ...position, bar: position.bar + 1 }
    } else {
      this.#position = { piece: (position.piece + 1) % this.#playlist.length, bar: 0 }
      this.#score = undefined
    }
    return {
      piece,
      position,
      intensity,
      notes: score[position.bar]!.filter(({ part }) => PARTS[part].from <= intensity),
    }
  }
}
