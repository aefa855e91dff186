import { RefusedFileError } from './collection'
import { readFile } from './read'

/**
 * The game that fits a file best gets to open it. A maze's fit lies between `sure` and `likely`. `slight` is for a file
 * that cannot be read, so that the player is at least told why.
 */
export const FIT = { sure: 0.9, likely: 0.6, slight: 0.1, none: 0 }
/** The levels of a text this long may begin after its sample. */
const LONG_TEXT = 50_000

/** Returns how well the start of a file fits Sokoban. */
export function fitOf(sample: string): number {
  if (sample.includes('<SokobanLevels')) return FIT.sure
  try {
    return readFile(sample).isSurelySokoban ? FIT.sure : FIT.likely
  } catch (error) {
    if (!(error instanceof RefusedFileError)) throw error
    return sample.includes('#') || sample.length > LONG_TEXT ? FIT.slight : FIT.none
  }
}
