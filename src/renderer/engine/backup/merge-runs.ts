import type { Backup } from '#shared/stored/backup'
import { runIdOf } from '#shared/stored/results'
import { isUntouched, type SavedRun } from '#shared/stored/run'
import { copyOfRun, includesRun } from '#shared/stored/run-copies'
import { keyOf } from '../storage/run-keys'
import type { Item, Verdict } from './items'

/** Returns the runs to save, and what becomes of each of the backup's. No run takes the place of one that holds more. */
export function mergeRuns(
  ours: Pick<Backup, 'runs' | 'results'>,
  theirs: Backup['runs'],
  isUnread: (key: string) => boolean,
): { runs: SavedRun[]; items: Item[] } {
  const finished = new Set(ours.results.map(runIdOf))
  const kept = new Map(ours.runs)
  const runs: SavedRun[] = []

  function keep(run: SavedRun, verdict: Verdict): Verdict {
    kept.set(keyOf(run.header), run)
    runs.push(run)
    return verdict
  }

  function merge(key: string, run: SavedRun): Verdict {
    if (keyOf(run.header) !== key) return 'left-out'
    const sameRuns = [...kept.values()].filter(({ header }) => header.id === run.header.id)
    if (sameRuns.some((own) => includesRun(own, run))) return 'known'
    const earlier = sameRuns.find((own) => includesRun(run, own))
    if (earlier) return keep({ ...run, header: earlier.header }, 'added')
    if (sameRuns.length === 0 && finished.has(run.header.id)) return 'left-out'
    const own = kept.get(key)
    const isKeyFree = own ? isUntouched(own) && !isUntouched(run) : !isUnread(key)
    if (isKeyFree) return keep(run, 'added')
    return isUntouched(run) ? 'known' : keep(copyOfRun(key, run).run, 'both')
  }

  return { runs, items: Array.from(theirs, ([key, run]) => ({ kind: 'runs', verdict: merge(key, run) })) }
}
