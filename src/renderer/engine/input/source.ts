/** Sends one player's input to the run, at a wall-clock time. It returns whether the input counted. */
export type SendInput = (now: number, action: string, args?: readonly number[]) => boolean

/**
 * A source makes one player's inputs: a person's buttons, a held key that keeps walking, or a bot. It is given that
 * player's `SendInput` and calls it whenever it has something, so a key press never waits for a frame.
 */
export interface InputSource {
  /** This is called at each frame of real-time play, for a source that acts by itself. */
  poll?(now: number): void
  /** This is called when play pauses, ends or leaves the screen. The source must let go of all that it holds. */
  stop?(now: number): void
}
