// A run that is played in two places becomes two. These functions decide when one can stand for both.
import { uniqueId } from '../unique-id'
import type { Input } from './input'
import { isUntouched, type SavedRun } from './run'

const isSameInput = (a: Input, b: Input | undefined): boolean =>
  a.time === b?.time && a.player === b.player && a.action === b.action && a.args.join() === b.args.join()

/** Returns whether `run` holds all the play that `other` does, so that nothing is lost if it takes that one's place. */
export function includesRun(run: SavedRun, other: SavedRun): boolean {
  if (isUntouched(other)) return true
  if (run.header.id !== other.header.id || run.time < other.time) return false
  return other.log.every((input, index) => isSameInput(input, run.log[index]))
}

/** Returns the same run with a key of its own, so that it can be kept beside the one that has `key`. */
export function copyOfRun(key: string, run: SavedRun): { key: string; run: SavedRun } {
  const copy = `copy-${uniqueId()}`
  const usualKey = run.header.copy ? key.slice(0, key.lastIndexOf('.')) : key
  return { key: `${usualKey}.${copy}`, run: { ...run, header: { ...run.header, copy } } }
}
