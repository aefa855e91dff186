import type { MusicCue } from '#engine/audio/music/music-player'
import type { Intensity } from '#engine/audio/music/piece'
import { pointOf } from '#engine/rules/grid'
import { isVersus, TIME_ATTACK_MS, type AnyState, type State } from '../rules'
import { FIREFLIES } from './fireflies'
import { HEDGEROW_WALTZ } from './hedgerow-waltz'
import { QUICK_PAWS } from './quick-paws'

const PLAYLISTS = { light: [HEDGEROW_WALTZ, FIREFLIES], dark: [FIREFLIES, HEDGEROW_WALTZ], timeAttack: [QUICK_PAWS] }

const LAST_DASH_MS = 30_000
/** The hunter is close when it is within this many squares, walls or no walls. */
const CLOSE_SQUARES = 4

function timeAttackCue(time: number, duration: number): MusicCue {
  const playlist = PLAYLISTS.timeAttack
  if (duration - time <= LAST_DASH_MS) return { playlist, intensity: 3 }
  return { playlist, intensity: time >= duration / 4 ? 2 : 1 }
}

function intensityOf({ board, position }: State): Intensity {
  if (position.hunter >= 0) {
    const [fox, hunter] = [pointOf(board, position.square), pointOf(board, position.hunter)]
    if (Math.abs(fox.x - hunter.x) + Math.abs(fox.y - hunter.y) <= CLOSE_SQUARES) return 3
  }
  return position.keys > 0 || position.gems.length > 0 || position.moves > board.shortest / 2 ? 2 : 1
}

export function music(state: AnyState): MusicCue {
  if (isVersus(state)) return timeAttackCue(state.time, state.duration)
  if (state.timeAttack) return timeAttackCue(state.timeAttack.time, TIME_ATTACK_MS)
  return { playlist: PLAYLISTS[state.board.dark ? 'dark' : 'light'], intensity: intensityOf(state), resumes: true }
}
