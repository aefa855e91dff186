import type { Host } from '#engine/host'
import { nextOrder } from '#shared/stored/order'
import { uniqueId } from '#shared/unique-id'
import { padRows } from '../levels/rows'
import { DRAFTS, latestFirst, OWN_LEVELS, type Draft } from '../library/documents'
import { blankLevel, contentOf, isBlank, type LevelContent } from '../library/level-content'
import { ownLevels } from '../library/sets'
import { boardId } from '../rules/board'

/** Stores the work of one opening of the editor. */
export class DraftStore {
  readonly #host: Host
  readonly #id = uniqueId()
  #highestOrder = 0

  constructor(host: Host) {
    this.#host = host
  }

  /** Returns the given level as the draft, or else the latest draft. Any other draft goes to My Levels. */
  async open(given?: LevelContent): Promise<Draft> {
    const host = this.#host
    const [stored, levels] = await Promise.all([DRAFTS.all(host), ownLevels(host)])
    const [latest] = stored.sort(latestFirst)
    this.#highestOrder = Math.max(latest?.order ?? 0, latest?.addedAt ?? 0, levels.at(-1)?.addedAt ?? 0)

    let draft: Draft = latest ?? this.blank()
    if (given && boardId(given.rows) !== boardId(draft.rows)) {
      const own = levels.find(({ rows }) => boardId(rows) === boardId(given.rows))
      draft = own ? { ...own, level: own.id, saved: true } : this.#draftOf(given, false)
    }
    this.write(draft)

    const writes = [DRAFTS.written(host, this.#id)]
    for (const other of stored) {
      const id = contentOf(other) === contentOf(draft) ? undefined : await this.saveIfUnsaved(other)
      if (id) writes.push(OWN_LEVELS.written(host, id))
    }
    void Promise.all(writes).then(() => this.#remove(stored))
    return draft
  }

  /** Makes an empty draft. It counts as saved, because it has nothing to lose. */
  blank(author = ''): Draft {
    return this.#draftOf(blankLevel(author), true)
  }

  write({ title, author, addedAt, rows, level, saved }: Draft): void {
    DRAFTS.write(this.#host, this.#id, { title, author, addedAt, rows, level, saved, order: this.#nextOrder() })
  }

  /** Puts a draft in My Levels. */
  save({ level, title, author, addedAt, rows }: Draft): void {
    OWN_LEVELS.write(this.#host, level, { title, author, addedAt, rows })
  }

  /**
   * Saves a draft that is about to be replaced, but never over a level, which only Save may do. Returns the level's id,
   * if it saved anything.
   */
  async saveIfUnsaved(draft: Draft): Promise<string | undefined> {
    if (draft.saved || isBlank(draft)) return undefined
    const levels = await ownLevels(this.#host)
    if (levels.some((level) => contentOf(level) === contentOf(draft))) return undefined
    const kept = levels.some(({ id }) => id === draft.level) ? this.#draftOf(draft, true) : draft
    this.save(kept)
    return kept.level
  }

  /** A draft that its own window has changed since it was read stays. */
  async #remove(drafts: readonly (Draft & { readonly id: string })[]): Promise<void> {
    for (const { id, order } of drafts)
      if ((await DRAFTS.read(this.#host, id))?.order === order) DRAFTS.write(this.#host, id, undefined)
  }

  #draftOf({ rows, title, author }: LevelContent, saved: boolean): Draft {
    return { title, author, rows: padRows(rows), addedAt: this.#nextOrder(), level: uniqueId(), saved }
  }

  #nextOrder(): number {
    return (this.#highestOrder = nextOrder(this.#highestOrder))
  }
}
