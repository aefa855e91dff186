import type { MusicCue } from '#engine/audio/music/music-player'
import type { State } from '../rules'
import { NIGHT_SHIFT } from './night-shift'
import { TEA_BREAK } from './tea-break'

const PLAYLIST = [NIGHT_SHIFT, TEA_BREAK]

/** More instruments join in once half of the boxes are on goals, and again for the last of several. */
export function music({ board, position: { loose, pushes } }: State): MusicCue {
  const boxes = board.boxes.length
  const isHalfDone = pushes > 0 && loose <= boxes / 2
  const isLastOfSeveral = loose === 1 && boxes > 2
  const lateIntensity = isLastOfSeveral ? 3 : 2
  return { playlist: PLAYLIST, intensity: isHalfDone ? lateIntensity : 1, resumes: true }
}
