import type { Host } from '#engine/host'
import { localised } from '#engine/locale'
import { LazyWorker } from '#engine/worker'
import type { Level } from '../../files/collection'
import { LEVELS } from '../../levels'
import { LEVEL_TEXT } from '../../levels/text'
import { COLLECTIONS } from '../documents'
import { isImported, type CollectionSummary } from '../listing'
import { collectionOf } from '../sets'
import type { IndexedCollection } from './find'
import { indexLevels, type LevelIndex, type Shapes } from './level-index'
import type { IndexApi } from './worker'

/** The worker is kept busy with this many collections at once, while the next are read from the disk. */
const AT_ONCE = 8

/** An index is kept until its collection changes or goes, so that the library's next opening can search at once. */
const indexes = new Map<string, { readonly checksum: string; readonly index: LevelIndex | undefined }>()
const shapes = new WeakMap<LevelIndex, Shapes>()

/** A built-in level is found by its own name, and by its pack's. */
function withBuiltInName(level: Level, at: number): Level {
  const [{ id = '', pack }, text] = [LEVELS[at]!, localised(LEVEL_TEXT)]
  return { ...level, title: text.levels[id]?.[0] ?? '', author: text.packs[pack] }
}

/** Reads the library's levels for searching, in a worker. */
export class Indexer {
  readonly #host: Host
  readonly #worker = new LazyWorker<IndexApi>(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  )
  #isStopped = false

  constructor(host: Host) {
    this.#host = host
  }

  /**
   * Shapes take longer than the rest, and only duplicates need them. `onProgress` is told how much is done, up to 1.
   */
  async read(
    summaries: readonly CollectionSummary[],
    withShapes: boolean,
    onProgress: (done: number) => void,
  ): Promise<IndexedCollection[]> {
    const listed = new Set(summaries.map(({ id }) => id))
    for (const id of indexes.keys()) if (!listed.has(id)) indexes.delete(id)
    const read: IndexedCollection[] = []
    for (let at = 0; at < summaries.length && !this.#isStopped; at += AT_ONCE) {
      const batch = summaries.slice(at, at + AT_ONCE).map(async (summary) => {
        const index = await this.#indexOf(summary.id)
        return index ? [{ summary, index, shapes: withShapes ? await this.#shapesOf(index) : undefined }] : []
      })
      read.push(...(await Promise.all(batch)).flat())
      onProgress(Math.min(1, (at + AT_ONCE) / summaries.length))
    }
    this.stop()
    return read
  }

  stop(): void {
    this.#isStopped = true
    this.#worker.stop()
  }

  async #indexOf(id: string | undefined): Promise<LevelIndex | undefined> {
    if (!isImported(id)) {
      const levels = (await collectionOf(this.#host, id))?.levels ?? []
      return indexLevels(id === undefined ? levels.map(withBuiltInName) : levels)
    }
    const packed = await this.#host.blobs.read(COLLECTIONS.keyOf(id))
    if (!packed || this.#isStopped) return undefined
    // A gzip file ends with the checksum and the length of what it holds.
    const checksum = packed.subarray(-8).join()
    if (indexes.get(id)?.checksum !== checksum)
      indexes.set(id, { checksum, index: await this.#worker.ask((worker) => worker.index(packed)) })
    return indexes.get(id)?.index
  }

  async #shapesOf(index: LevelIndex): Promise<Shapes | undefined> {
    const { boards, flaws } = index
    if (!shapes.has(index) && !this.#isStopped)
      shapes.set(index, await this.#worker.ask((worker) => worker.shapesOf({ boards, flaws })))
    return shapes.get(index)
  }
}
