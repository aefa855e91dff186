// These functions change My Levels from outside the editor, and keep its draft in step.
import type { Host } from '#engine/host'
import { DRAFTS, OWN_LEVELS } from '../library/documents'
import { versionOf } from '../library/level-content'

export async function renameOwnLevel(host: Host, id: string, title: string): Promise<void> {
  const [level, drafts] = await Promise.all([OWN_LEVELS.read(host, id), DRAFTS.all(host)])
  if (!level) return
  const renamed = { ...level, title }
  OWN_LEVELS.write(host, id, renamed)
  for (const { id: draftId, ...draft } of drafts) {
    const isDraftOfIt = draft.level === id && (draft.base ?? versionOf(level)) === versionOf(level)
    if (isDraftOfIt) DRAFTS.write(host, draftId, { ...draft, title, base: versionOf(renamed) })
  }
}

/** A draft with changes that were never saved stays in the editor. */
export async function removeOwnLevel(host: Host, id: string): Promise<void> {
  for (const draft of await DRAFTS.all(host))
    if (draft.level === id && draft.saved) DRAFTS.write(host, draft.id, undefined)
  OWN_LEVELS.write(host, id, undefined)
}
