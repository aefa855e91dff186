import { useEffect, useRef, useState } from 'preact/hooks'
import type { Host } from '#engine/host'
import { reasonOf } from '#shared/errors'
import type { CollectionSummary } from '../listing'
import type { IndexedCollection } from '../search/find'
import { Indexer } from '../search/indexer'

/** Each of these needs all that the one before it does. */
export const NEEDS = { nothing: 0, levels: 1, shapes: 2 }

interface Indexed {
  readonly collections?: readonly IndexedCollection[]
  /** This is one of `NEEDS`, for what the collections hold. */
  readonly has: number
  /** While more is being read, this says how much is done, up to 1. */
  readonly progress: number
}

/** Reads as much of the library as has been needed so far. */
export function useIndex(host: Host, summaries: readonly CollectionSummary[] | undefined, need: number): Indexed {
  const highest = useRef(need)
  const mostNeeded = (highest.current = Math.max(highest.current, need))
  const [indexed, setIndexed] = useState<Indexed>({ has: NEEDS.nothing, progress: 0 })
  useEffect(() => {
    if (!summaries || mostNeeded === NEEDS.nothing) return undefined
    const indexer = new Indexer(host)
    let isWanted = true
    indexer
      .read(summaries, mostNeeded === NEEDS.shapes, (progress) => setIndexed((last) => ({ ...last, progress })))
      .then((collections) => isWanted && setIndexed({ collections, has: mostNeeded, progress: 0 }))
      .catch((error: unknown) => host.notify('error', () => reasonOf(error)))
    return () => {
      isWanted = false
      indexer.stop()
    }
  }, [summaries, mostNeeded])
  return indexed
}
