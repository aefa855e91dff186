import type { MusicCue } from '#engine/audio/music/music-player'
import type { Intensity } from '#engine/audio/music/piece'
import { isMatch, type AnyState } from '../rules'
import type { Board } from '../rules/board'
import { freeRows, inDanger } from '../rules/well'
import { appearanceOf, sectionOf } from '../view/appearance'
import { PLAYLISTS, QUIET_MODES } from './playlists'

/** These modes have the drums from the start. */
const URGENT_MODES = ['sprint', 'ultra', 'dig', 'versus']

/** The music is busy, and then at its fullest, from these levels. Master counts in sections of 100 levels. */
const LEVELS = { modern: [4, 12], master: [1, 5], retro: [5, 15] } as const
/** A stack that leaves no more than this many rows free makes the music busy. */
const HIGH_STACK_FREE_ROWS = 10

function intensityOf(board: Readonly<Board>): Intensity {
  const [busy, fullest] = LEVELS[appearanceOf(board.ruleSet)]
  if (inDanger(board.well) || sectionOf(board) >= fullest) return 3
  return sectionOf(board) >= busy || freeRows(board.well) <= HIGH_STACK_FREE_ROWS ? 2 : 1
}

export function music(state: AnyState, mode: string): MusicCue {
  const boards = isMatch(state) ? state.contestants.map(({ board }) => board) : [state]
  const intensity = Math.max(URGENT_MODES.includes(mode) ? 2 : 1, ...boards.map(intensityOf)) as Intensity
  const playlist = PLAYLISTS[QUIET_MODES.includes(mode) ? 'quiet' : appearanceOf(boards[0]!.ruleSet)]
  return { playlist, intensity: isMatch(state) && state.stage !== 'playing' ? 1 : intensity, resumes: true }
}
