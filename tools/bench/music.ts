import { secondsOf } from '#engine/audio/music/length'
import { loudnessOf, peakOf } from '../sound/levels'
import { longestRepeat, partsAt } from '../sound/notes'
import { INTENSITIES, PIECES } from '../sound/pieces'
import { clicksOf, render } from '../sound/render'
import type { Reporter } from './support/measure'

/** Each intensity should be this loud, in LUFS. More parts are a little louder, so that they are felt to join. */
const TARGETS = [-22, -21.3, -20.6, -20]

const listed = (values: readonly number[], digits: number): string =>
  values.map((each) => each.toFixed(digits)).join(', ')

/** Renders the whole of every piece, and its first second again, at every intensity. `PIECE=id` chooses one. */
export default function measureMusic(report: Reporter): void {
  for (const [index, piece] of PIECES.entries()) {
    if (piece.id !== (process.env.PIECE ?? piece.id)) continue
    const seconds = secondsOf(piece)
    const passes = INTENSITIES.map((intensity) => {
      const before = process.cpuUsage()
      const samples = render(piece, intensity, seconds + 1)
      const share = process.cpuUsage(before).user / 1e4 / seconds
      return { share, loudness: loudnessOf(samples), peak: peakOf(samples) }
    })
    const levels = passes.map(({ loudness }) => loudness)
    const trims = INTENSITIES.map((each) => piece.trims[each] + TARGETS[each]! - levels[each]!)
    const figures = [
      `${seconds.toFixed(0)} s`,
      `${listed(levels, 1)} LUFS`,
      `peak ${Math.max(...passes.map(({ peak }) => peak)).toFixed(2)}`,
      `clicks ${listed(clicksOf(piece, PIECES.at(index - 1)!), 2)}`,
      `repeats ${longestRepeat(piece, partsAt(0))} bars, and ${longestRepeat(piece, ['melody'])} of melody`,
      `${listed(
        passes.map(({ share }) => share),
        1,
      )}% of a core`,
      `trims should be [${listed(trims, 1)}]`,
    ]
    report(piece.id, figures.join('; '))
  }
}
