import type { Controls } from './input/controls'
import type { Numbers } from './mode'

/** What the shell does for one game. A component that reads from here follows changes. */
export interface Host {
  preferences(): Numbers
  prefer(changes: Numbers): void
  /** Sends the player's buttons for this game to `controls`, until Pause is pressed. Returns how to stop. */
  borrowButtons(controls: Controls, onPause: () => void): () => void
}
