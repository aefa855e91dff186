import type { Sound } from './tone'
import type { Tune } from './tune'

export interface Soundtrack<GameEvent> {
  readonly music: Tune
  /** For the kit's `tuneOf` to choose from. */
  readonly moreMusic?: readonly Tune[]
  readonly effects: Readonly<Record<string, Sound>>
  /** The name of the effect that an event calls for. */
  cue(event: GameEvent): string | undefined
}
