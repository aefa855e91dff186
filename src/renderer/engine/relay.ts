import type { Speaker } from './audio/speaker'
import type { GameKit } from './game'
import type { Stage } from './stage/stage'
import type { View } from './view'

/** Passes one of a run's events to the scene, the view and, if there is one, the speaker. */
export function relay(event: unknown, to: { kit: GameKit; stage: Stage; view: View; speaker?: Speaker }): void {
  const { soundtrack } = to.kit
  to.stage.react(event)
  to.view.react?.(event)
  const sound = soundtrack.effects[soundtrack.cue(event) ?? '']
  if (sound) to.speaker?.play(sound)
}
