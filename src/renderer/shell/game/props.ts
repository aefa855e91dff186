import type { RunDisplay } from '#engine/view'
import type { GameScreenState } from '../state/screen'

export interface SittingProps {
  readonly sitting: GameScreenState
}

/** A run on screen, whether it is being played or watched. */
export interface Shown extends Pick<
  GameScreenState,
  'game' | 'mode' | 'stage' | 'gameModule' | 'run' | 'levels' | 'rival'
> {
  readonly play: RunDisplay
}

export interface ShownProps {
  readonly shown: Shown
}
