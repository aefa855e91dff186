import type { Host } from '#engine/host'
import { uniqueId } from '#shared/unique-id'
import { padRows, type Rows } from '../levels/rows'
import { DRAFTS, OWN_LEVELS } from '../library/documents'
import { ownLevels } from '../library/sets'
import { boardId } from '../rules/board'
import { EMPTY_ROOM } from './painting'

export type Draft = NonNullable<Awaited<ReturnType<typeof DRAFTS.read>>>

export interface LevelToEdit {
  readonly rows: Rows
  readonly title: string
  readonly author: string
}

function draftOf({ rows, title, author }: LevelToEdit, saved: boolean): Draft {
  return { title, author, rows: padRows(rows), addedAt: Date.now(), level: uniqueId(), saved }
}

/** Makes an empty draft. It counts as saved, because it has nothing to lose. */
export const blankDraft = (author = ''): Draft => draftOf({ rows: EMPTY_ROOM, title: '', author }, true)

export const saveDraft = (host: Host, { level, title, author, addedAt, rows }: Draft): void =>
  OWN_LEVELS.write(host, level, { title, author, addedAt, rows })

/**
 * Saves a draft that is about to be replaced, but never over a level, which only Save may do. Returns whether it saved
 * anything.
 */
export async function saveIfUnsaved(host: Host, draft: Draft): Promise<boolean> {
  const isSame = ({ rows, title, author }: LevelToEdit): boolean =>
    rows.join() === draft.rows.join() && title === draft.title && author === draft.author
  if (draft.saved || isSame(blankDraft(draft.author))) return false
  const levels = await ownLevels(host)
  if (levels.some(isSame)) return false
  const isTaken = levels.some(({ id }) => id === draft.level)
  saveDraft(host, isTaken ? draftOf(draft, true) : draft)
  return true
}

/** Makes the given level the draft. Without one, it returns the current draft. */
export async function openDraft(host: Host, given?: LevelToEdit): Promise<Draft> {
  let draft = (await DRAFTS.read(host, 'current')) ?? blankDraft()
  if (given && boardId(given.rows) !== boardId(draft.rows)) {
    await saveIfUnsaved(host, draft)
    const own = (await ownLevels(host)).find(({ rows }) => boardId(rows) === boardId(given.rows))
    draft = own ? { ...own, level: own.id, saved: true } : draftOf(given, false)
  }
  DRAFTS.write(host, 'current', draft)
  return draft
}
