import type { GameScreenState } from '../../app/screen-state'

export interface GameScreenProps {
  readonly screen: GameScreenState
}
