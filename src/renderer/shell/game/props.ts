import type { Picture } from '#engine/view'
import type { Sitting } from '../state/arcade'

export interface SittingProps {
  readonly sitting: Sitting
}

/** A run on screen, whether it is being played or watched. */
export interface Shown extends Pick<Sitting, 'game' | 'mode' | 'stage' | 'kit' | 'run' | 'levels'> {
  readonly play: Picture
  readonly rival?: Sitting['rival']
}
