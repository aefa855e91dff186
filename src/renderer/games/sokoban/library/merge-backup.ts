// These functions merge a backup's Sokoban library with the one that is here, and remove nothing that is here.
import { isSameBytes, type Blobs, type Item, type LibraryMerge, type Verdict } from '#engine/backup/items'
import { hashText } from '#engine/rules/hash'
import type { Documents } from '#engine/storage/library'
import type { Fields } from '#shared/stored/document'
import { nextOrder } from '#shared/stored/order'
import { isSameValue } from '#shared/stored/settings-patch'
import { ORIENTATIONS, REVERSE_LINES, SNAPSHOTS } from '../controller/documents'
import { COLLECTIONS, DRAFTS, latestFirst, OWN_LEVELS, SOLUTIONS, SUMMARIES } from './documents'
import { contentOf, isBlank, versionOf } from './level-content'
import { merge } from './merge'
import { boardOfId, isCopyOf, originOfId, solutionId, type Solution } from './solutions'

/** Each step of the merge reads `ours` and `theirs`, and adds to the other fields. */
interface Merging {
  readonly ours: Blobs
  readonly theirs: Blobs
  readonly read: string[]
  readonly items: Item[]
  readonly writes: Map<string, Uint8Array>
}

function unpackAll<T extends Fields>(documents: Documents<T>, blobs: Blobs): Map<string, T> {
  return new Map(
    [...documents.among(blobs)].flatMap(([id, bytes]) => {
      const value = documents.unpack(bytes)
      return value ? [[id, value]] : []
    }),
  )
}

/** A collection gains the backup's solutions, and whatever names and notes it lacks. */
function mergeCollections({ ours, theirs, read, items, writes }: Merging): void {
  function mergeOne(key: string, bytes: Uint8Array): Verdict {
    const ownBytes = ours.get(key)
    if (!ownBytes) {
      writes.set(key, bytes)
      return 'added'
    }
    if (isSameBytes(ownBytes, bytes)) return 'known'
    const [own, other] = [COLLECTIONS.unpack(ownBytes), COLLECTIONS.unpack(bytes)]
    if (!own || !other) return 'left-out'
    const merged = merge(other, own)
    if (!isSameValue(merged, merge(own, own))) {
      writes.set(key, COLLECTIONS.pack(merged))
      return 'both'
    }
    return own.title === other.title ? 'known' : 'left-out'
  }

  for (const [id, bytes] of COLLECTIONS.among(theirs)) {
    const [key, summaryKey] = [COLLECTIONS.keyOf(id), SUMMARIES.keyOf(id)]
    items.push({ kind: 'collections', verdict: mergeOne(key, bytes) })
    // The summary lists the collection, and so is written after it.
    const summary = theirs.get(summaryKey)
    if (summary && !ours.has(summaryKey)) writes.set(summaryKey, summary)
    read.push(key, summaryKey)
  }
}

/**
 * A level that differs from ours of the same id is added beside it. The backup's draft opens in the editor if that is
 * empty, and otherwise goes to My Levels.
 */
function mergeLevels({ ours, theirs, read, items, writes }: Merging): void {
  const idsByContent = new Map([...unpackAll(OWN_LEVELS, ours)].map(([id, level]) => [contentOf(level), id]))
  const movedIds = new Map<string, string>()

  function keep(id: string, level: Parameters<typeof OWN_LEVELS.pack>[0]): Verdict {
    const content = contentOf(level)
    if (idsByContent.has(content)) return 'known'
    let idHere = id
    while ([ours, writes].some((blobs) => blobs.has(OWN_LEVELS.keyOf(idHere)))) idHere = hashText(idHere + content)
    idsByContent.set(content, idHere)
    writes.set(OWN_LEVELS.keyOf(idHere), OWN_LEVELS.pack(level))
    return idHere === id ? 'added' : 'both'
  }

  for (const [id, level] of unpackAll(OWN_LEVELS, theirs)) {
    items.push({ kind: 'levels', verdict: keep(id, level) })
    movedIds.set(id, idsByContent.get(contentOf(level)) ?? id)
    read.push(OWN_LEVELS.keyOf(id))
  }

  const ownDrafts = [...unpackAll(DRAFTS, ours).values()].sort(latestFirst)
  const order = nextOrder(ownDrafts[0]?.order ?? 0)
  let isEditorFree = ownDrafts.every(isBlank)
  for (const [id, draft] of [...unpackAll(DRAFTS, theirs)].sort(([, a], [, b]) => latestFirst(a, b))) {
    read.push(DRAFTS.keyOf(id))
    if (isBlank(draft)) continue
    const { title, author, addedAt, rows, level, saved } = draft
    let verdict: Verdict = 'known'
    if (isEditorFree) {
      // Saving this draft must change the backup's level, and not ours of the same id.
      writes.set(DRAFTS.keyOf(versionOf(draft)), DRAFTS.pack({ ...draft, order, level: movedIds.get(level) ?? level }))
      isEditorFree = false
      verdict = 'added'
    } else if (!saved && !ownDrafts.some((own) => contentOf(own) === contentOf(draft))) {
      const kept = keep(versionOf(draft), { title, author, addedAt, rows })
      verdict = kept === 'known' ? kept : 'both'
    }
    if (!saved) items.push({ kind: 'levels', verdict })
  }
}

/** A solution is added unless it is here already. One that has a name in the backup alone gains that name. */
function mergeSolutions({ ours, theirs, read, items, writes }: Merging): void {
  const own = SOLUTIONS.among(ours)
  const idsByBoard = new Map<string, string[]>()
  for (const id of own.keys()) idsByBoard.set(boardOfId(id), [...(idsByBoard.get(boardOfId(id)) ?? []), id])
  function solutionIn(id: string, bytes: Uint8Array): Solution[] {
    const value = SOLUTIONS.unpack(bytes)
    return value ? [{ ...value, origin: originOfId(id) }] : []
  }

  function mergeOne(id: string, bytes: Uint8Array): Verdict {
    if (own.has(id) && isSameBytes(own.get(id)!, bytes)) return 'known'
    const [other] = solutionIn(id, bytes)
    if (!other) return 'left-out'
    const here = (idsByBoard.get(boardOfId(id)) ?? []).flatMap((each) => solutionIn(each, own.get(each)!))
    const copies = here.filter((each) => isCopyOf(each, other))
    if (copies.some(({ name }) => !other.name || name === other.name)) return 'known'
    if (copies.some(({ name }) => name)) return 'left-out'
    // The first release could give one id to different moves on two devices.
    const idHere = own.has(id) ? solutionId(boardOfId(id), other) : id
    if (own.has(idHere)) return 'left-out'
    writes.set(SOLUTIONS.keyOf(idHere), bytes)
    return 'added'
  }

  for (const [id, bytes] of SOLUTIONS.among(theirs)) {
    items.push({ kind: 'solutions', verdict: mergeOne(id, bytes) })
    read.push(SOLUTIONS.keyOf(id))
  }
}

/** A snapshot's id comes from its moves, so the import adds a missing one as it adds any other file. */
function countSnapshots({ ours, theirs, items }: Merging): void {
  for (const id of SNAPSHOTS.among(theirs).keys())
    items.push({ kind: 'snapshots', verdict: ours.has(SNAPSHOTS.keyOf(id)) ? 'known' : 'added' })
}

/** A board has one reverse line and one orientation, so the import adds the backup's only where there is none. */
function countBoardStates({ ours, theirs, items }: Merging): void {
  for (const [id, bytes] of REVERSE_LINES.among(theirs)) {
    const own = ours.get(REVERSE_LINES.keyOf(id))
    items.push({ kind: 'reverseLines', verdict: !own ? 'added' : isSameBytes(own, bytes) ? 'known' : 'left-out' })
  }
  for (const id of ORIENTATIONS.among(theirs).keys())
    items.push({ kind: 'settings', verdict: ours.has(ORIENTATIONS.keyOf(id)) ? 'known' : 'added' })
}

/** Returns the keys of our damaged documents that the backup has another copy of. */
function damagedKeys(ours: Blobs, theirs: Blobs): string[] {
  return [COLLECTIONS, SUMMARIES, OWN_LEVELS, SOLUTIONS].flatMap((documents) =>
    [...documents.among(theirs)].flatMap(([id, bytes]) => {
      const own = ours.get(documents.keyOf(id))
      return own && !isSameBytes(own, bytes) && documents.isDamaged(own) ? [documents.keyOf(id)] : []
    }),
  )
}

export function mergeLibrary(ours: Blobs, theirs: Blobs): LibraryMerge {
  const damaged = damagedKeys(ours, theirs)
  const undamaged = new Map([...ours].filter(([key]) => !damaged.includes(key)))
  const merging: Merging = { ours: undamaged, theirs, read: [], items: [], writes: new Map() }
  for (const step of [mergeCollections, mergeLevels, mergeSolutions, countSnapshots, countBoardStates]) step(merging)
  return { ...merging, damaged }
}
