import type { GameScreenState } from '../../app/navigation/screen-state'

export interface GameScreenProps {
  readonly screen: GameScreenState
}
