// These functions match each profile in a backup to a profile on this device.
import { renamePlayers } from '#engine/backup/rename-players'
import type { Profile } from '#engine/storage/profile'
import type { Backup } from '#shared/stored/backup'
import { FIRST_PROFILE } from '#shared/stored/profiles'
import { runIdOf } from '#shared/stored/results'
import { uniqueId } from '#shared/unique-id'
import type { Profiles } from '../profiles'

/** A part is one profile of a backup, on its way into a profile here. */
export interface ImportPart {
  readonly backup: Backup
  /** This is the id of a profile here, or else `newId`. */
  readonly target: string
  /** The part gets this id if it becomes a new profile. */
  readonly newId: string
}

/** A backup that was made before profiles existed belongs to its device's first profile. */
const ownIdOf = ({ owner }: Backup): string => owner?.id ?? FIRST_PROFILE

/** Returns the id by which every device knows a profile that a backup names. */
const commonId = (id: string, { owner }: Backup): string | undefined => (id === FIRST_PROFILE ? owner?.firstId : id)

const localId = (id: string | undefined, profiles: Profiles): string | undefined =>
  id !== undefined && id === profiles.store.list.peek().firstId ? FIRST_PROFILE : id

/** Returns whether this is the first profile, and nobody has named it or played in it. */
const isFresh = (id: string, profiles: Profiles): boolean => {
  const profile = profiles.opened.get(id)
  const hasPlayed = !profile || profile.records.all.length > 0 || profile.savedRuns.summaries.peek().length > 0
  return id === FIRST_PROFILE && !profiles.infoOf(id)?.name && !hasPlayed
}

/** A run for two is in both players' profiles, so only runs for one show whose a backup is. */
function sharesRuns({ records, savedRuns }: Profile, { results, runs }: Backup): boolean {
  const theirs = new Set([
    ...results.flatMap((result) => (result.players ? [] : [runIdOf(result)])),
    ...Array.from(runs.values(), ({ header }) => (header.players ? [] : [header.id])).flat(),
  ])
  return (
    records.all.some((result) => theirs.has(runIdOf(result))) ||
    savedRuns.summaries.peek().some(({ header }) => header && theirs.has(header.id))
  )
}

/** Suggests a profile for each part of a backup. No two parts get the same one. */
export async function suggestParts(backups: readonly Backup[], profiles: Profiles): Promise<ImportPart[]> {
  const here = await profiles.openAll()
  const idHere = (backup: Backup): string | undefined => localId(commonId(ownIdOf(backup), backup), profiles)
  const fresh = here.find(({ info }) => isFresh(info.id, profiles))?.info.id
  // The surest signs of being the same person come first.
  const guesses: ((backup: Backup) => string | undefined)[] = [
    (backup) => profiles.infoOf(idHere(backup))?.id,
    ({ owner }) => (owner?.name ? profiles.named(owner.name)?.id : undefined),
    (backup) => here.find(({ profile }) => sharesRuns(profile, backup))?.info.id,
    ({ owner }) => (backups.length === 1 && !owner?.name ? profiles.activeId : undefined),
    () => fresh,
  ]
  const targets = backups.map((): string | undefined => undefined)
  for (const guess of guesses)
    for (const [index, backup] of backups.entries()) {
      const id = targets[index] ?? guess(backup)
      if (!targets.includes(id)) targets[index] = id
    }

  const used = new Set<string>()
  return backups.map((backup, index) => {
    const id = idHere(backup)
    const newId = id === undefined || profiles.infoOf(id) || used.has(id) ? uniqueId() : id
    used.add(newId)
    return { backup, newId, target: targets[index] ?? newId }
  })
}

/** Returns a part's backup, with its players named by the ids that they will have here. */
export function inLocalIds({ backup }: ImportPart, parts: readonly ImportPart[], profiles: Profiles): Backup {
  return renamePlayers(backup, (id) => {
    const part = parts.find((each) => ownIdOf(each.backup) === id)
    if (part) return part.target
    const idHere = localId(commonId(id, backup), profiles)
    return parts.some(({ target }) => target === idHere) ? undefined : idHere
  })
}

/** Makes a part's profile, or brings it back. A fresh one becomes the backup's person, with their name and picture. */
export function prepareTarget({ backup, target, newId }: ImportPart, profiles: Profiles): void {
  const [{ owner }, info] = [backup, profiles.infoOf(target)]
  if (!info) profiles.create({ id: target, name: owner?.name ?? '', picture: owner?.name ? owner.picture : undefined })
  else if (info.removed) profiles.restore(target)
  else if (owner && isFresh(target, profiles)) {
    const name = owner.name && profiles.freeName(owner.name, target)
    const isKnownBy = newId === commonId(owner.id, backup)
    profiles.store.change({
      profiles: [{ id: target, name, picture: owner.picture }],
      firstId: isKnownBy ? newId : undefined,
    })
  }
}
