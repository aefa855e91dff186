import type { Sound } from './tone'
import type { Tune } from './tune'

export interface Soundtrack<GameEvent> {
  readonly music: Tune
  /** The game module's `tuneOf` chooses from these tunes. */
  readonly moreMusic?: readonly Tune[]
  readonly effects: Readonly<Record<string, Sound>>
  /** Returns the name of the effect that an event calls for. */
  cue(event: GameEvent): string | undefined
}
