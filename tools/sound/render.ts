import { barCountOf } from '#engine/audio/music/length'
import { secondsPerBar, type Intensity, type Piece } from '#engine/audio/music/piece'
import { MusicRenderer, type Stereo } from '#engine/audio/music/renderer'
import { Sequencer, type Bar } from '#engine/audio/music/sequencer'
import { BLOCK, BLOCK_SECONDS } from '#engine/audio/synth/sizes'
import { clickIn } from './levels'

const renderBars = (nextBar: () => Bar, seconds: number): Stereo =>
  new MusicRenderer({ nextBar }).render(BLOCK * Math.ceil(seconds / BLOCK_SECONDS))

function sequencerOf(piece: Piece, intensity: Intensity, bar = 0): Sequencer {
  const sequencer = new Sequencer()
  sequencer.setPlaylist([piece], { piece: 0, bar })
  sequencer.setIntensity(intensity)
  return sequencer
}

export function render(piece: Piece, intensity: Intensity, seconds: number, bar = 0): Stereo {
  const sequencer = sequencerOf(piece, intensity, bar)
  return renderBars(() => sequencer.nextBar(), seconds)
}

/** Plays a bar, makes a change and measures the next bar line. The next bar's notes are left out, since they would hide a click. */
function clickAt(piece: Piece, bar: number, intensity: Intensity, change: (sequencer: Sequencer) => void): number {
  const sequencer = sequencerOf(piece, intensity, bar)
  const first = sequencer.nextBar()
  change(sequencer)
  const bars = [first, { ...sequencer.nextBar(), notes: [] }]
  const line = secondsPerBar(piece)
  return clickIn(
    renderBars(() => bars.shift()!, line + 0.1),
    line,
  )
}

/** Measures a piece's loop, a change of its layers, and a change from it to another piece. */
export function clicksOf(written: Piece, other: Piece): number[] {
  // The echo is moved off the beat, where it would repeat an earlier note's attack on the bar line.
  const piece = { ...written, echoBeats: 0.71 }
  const bars = barCountOf(piece)
  return [
    clickAt(piece, bars - 1, 1, () => {}),
    clickAt(piece, bars >> 1, 0, (sequencer) => sequencer.setIntensity(3)),
    clickAt(piece, bars >> 1, 1, (sequencer) => sequencer.setPlaylist([other])),
  ]
}
