import type { RunDisplay } from '#engine/runtime/run-display'
import type { GameScreenState } from '../../app/navigation/screen-state'

/** The game screen and the replay screen show a run with the same widgets, which need this much of it. */
export interface ShownRun extends Pick<
  GameScreenState,
  'game' | 'mode' | 'players' | 'stage' | 'gameModule' | 'run' | 'levels' | 'racedReplay'
> {
  readonly display: RunDisplay
}

export interface ShownRunProps {
  readonly shown: ShownRun
}
