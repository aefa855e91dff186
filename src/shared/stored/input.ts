/** Players count from 1. A run for one has only this player. */
export const FIRST_PLAYER = 1

/** An input is one entry of a run's log. */
export interface Input {
  /** The time is play time, in whole milliseconds. */
  readonly time: number
  readonly player: number
  /** `+name` and `-name` press and release a held action. `!name` notes an assist, which the rules never hear. */
  readonly action: string
  readonly args: readonly number[]
}

/**
 * Version 1 of the journal and of the replay had no players, and marked the computer's actions in versus by a prefix.
 */
export function playerActionOfVersion1(action: string): Pick<Input, 'player' | 'action'> {
  return action.startsWith('rival') ? { player: 2, action: action.slice('rival'.length) } : { player: 1, action }
}
