import type { Sitting } from '../state/arcade'

export interface SittingProps {
  readonly sitting: Sitting
}
