import { powerSaveBlocker } from 'electron'

let blocker: number | undefined

/** A pad's presses do not count as activity for the system's screen saver. */
export function keepAwake(awake: boolean): void {
  if (blocker !== undefined) powerSaveBlocker.stop(blocker)
  blocker = awake ? powerSaveBlocker.start('prevent-display-sleep') : undefined
}
