import type { Host } from '#engine/host'
import { nextOrder } from '#shared/stored/order'
import { uniqueId } from '#shared/unique-id'
import { padRows } from '../levels/rows'
import { DRAFTS, latestFirst, OWN_LEVELS, type Draft } from '../library/documents'
import { blankLevel, contentOf, isBlank, versionOf, type LevelContent } from '../library/level-content'
import { ownLevels } from '../library/sets'
import { boardId } from '../rules/board'

/** A level from My Levels comes with its id, since several there may have the same board. */
export type GivenLevel = LevelContent & { readonly id?: string }

/** Stores the work of one opening of the editor. */
export class DraftStore {
  readonly #host: Host
  readonly #id = uniqueId()
  /** Each draft's `level` maps to the id that it is saved under, and the version that the edit started from. */
  readonly #targets = new Map<string, { readonly id: string; readonly base: string }>()
  /** These are the storage keys of the levels that this editor has saved. */
  readonly #savedKeys = new Set<string>()
  #highestOrder = 0

  constructor(host: Host) {
    this.#host = host
  }

  /** Returns the given level as the draft, or else the latest draft. Any other draft goes to My Levels. */
  async open(given?: GivenLevel): Promise<Draft> {
    const host = this.#host
    const [stored, levels] = await Promise.all([DRAFTS.all(host), ownLevels(host)])
    const [latest] = stored.sort(latestFirst)
    this.#highestOrder = Math.max(latest?.order ?? 0, latest?.addedAt ?? 0, levels.at(-1)?.addedAt ?? 0)

    let draft: Draft = latest ?? this.blank()
    const isGiven = (id: string, rows: Draft['rows']): boolean =>
      !given || (given.id ? id === given.id : boardId(rows) === boardId(given.rows))
    if (given && !isGiven(draft.level, draft.rows)) {
      const own = levels.find(({ id, rows }) => isGiven(id, rows))
      draft = own ? { ...own, level: own.id, saved: true } : this.#draftOf(given, false)
    }
    const base = draft.base ?? versionOf(levels.find(({ id }) => id === draft.level))
    this.#targets.set(draft.level, { id: draft.level, base })

    for (const other of stored) if (contentOf(other) !== contentOf(draft)) await this.saveIfUnsaved(other)
    this.write(draft)
    void DRAFTS.written(host, this.#id).then(() => this.#remove(stored))
    return draft
  }

  /** Makes an empty draft. It counts as saved, because it has nothing to lose. */
  blank(author = ''): Draft {
    return this.#draftOf(blankLevel(author), true)
  }

  /** Returns the id that a draft has, or will have, in My Levels. */
  idOf({ level }: Draft): string {
    return this.#targets.get(level)?.id ?? level
  }

  /** Stores the draft. The write waits for any saved level to reach the disk, since the old draft is its only copy. */
  write(draft: Draft): void {
    const { title, author, addedAt, rows, saved } = draft
    const [level, base] = [this.idOf(draft), this.#targets.get(draft.level)?.base ?? '']
    const stored = { title, author, addedAt, rows, saved, level, base, order: this.#nextOrder() }
    DRAFTS.write(this.#host, this.#id, stored, [...this.#savedKeys])
  }

  /**
   * Puts a draft in My Levels, and returns its id there. If another window has changed the level meanwhile, both are
   * kept.
   */
  async save(draft: Draft): Promise<string> {
    const stored = await OWN_LEVELS.read(this.#host, this.idOf(draft))
    const known = [this.#targets.get(draft.level)?.base, versionOf(draft)]
    const id = stored && !known.includes(versionOf(stored)) ? uniqueId() : this.idOf(draft)
    this.#targets.set(draft.level, { id, base: versionOf(draft) })
    return this.#writeLevel(id, draft)
  }

  /**
   * Saves a draft that is about to be replaced, but never over a level, which only Save may do. Returns the level's id,
   * if it saved anything.
   */
  async saveIfUnsaved(draft: Draft): Promise<string | undefined> {
    if (draft.saved || isBlank(draft)) return undefined
    const levels = await ownLevels(this.#host)
    if (levels.some((level) => contentOf(level) === contentOf(draft))) return undefined
    return this.#writeLevel(uniqueId(), { ...draft, addedAt: this.#nextOrder() })
  }

  #writeLevel(id: string, { title, author, addedAt, rows }: Draft): string {
    OWN_LEVELS.write(this.#host, id, { title, author, addedAt, rows })
    this.#savedKeys.add(OWN_LEVELS.keyOf(id))
    return id
  }

  /** Removes drafts, except any that another window has changed since they were read. */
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
