import type { Showing } from '#engine/view'
import type { Sitting } from '../state/screen'

export interface SittingProps {
  readonly sitting: Sitting
}

/** A run on screen, whether it is being played or watched. */
export interface Shown extends Pick<Sitting, 'game' | 'mode' | 'stage' | 'kit' | 'run' | 'levels' | 'rival'> {
  readonly play: Showing
}

export interface ShownProps {
  readonly shown: Shown
}
