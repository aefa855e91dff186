import type { Profile } from '#engine/storage/profile'
import { useLoaded } from '#engine/use-loaded'
import type { Result } from '#shared/stored/results'
import type { OpenedProfile } from '../../app/profiles'
import { replayKey, starKey } from '../../app/replays/replay-keys'
import type { ModeRef } from '../../app/runs/modes'

/** This is what Records shows of one mode, for one profile or for all of them. */
export interface ListedResults {
  /** A run for two is in both of its players' profiles, and is here once. */
  readonly results: readonly Result[]
  readonly ownerOf: (result: Result) => OpenedProfile
  /** Returns a profile that still has a result's replay. */
  readonly replayOwnerOf: (result: Result) => Profile | undefined
  readonly isStarred: (result: Result) => boolean
}

/** Merges some profiles' results in a mode. A result that several of them hold is listed under the first. */
export function useResults(people: readonly OpenedProfile[], modeRef: ModeRef): ListedResults {
  const files = useLoaded(
    () => Promise.all(people.map(async ({ profile }) => ({ profile, keys: new Set(await profile.blobs.keys()) }))),
    [people.map(({ info, profile }) => `${info.id} ${String(profile.blobs.revision)}`).join()],
  )
  const owned = new Map<string, { result: Result; owner: OpenedProfile }>()
  for (const owner of people)
    for (const result of owner.profile.records.of(modeRef))
      if (!owned.has(result.id)) owned.set(result.id, { result, owner })
  return {
    results: Array.from(owned.values(), ({ result }) => result),
    ownerOf: ({ id }) => owned.get(id)!.owner,
    replayOwnerOf: (result) => files?.find(({ keys }) => keys.has(replayKey(result)))?.profile,
    isStarred: (result) => files?.some(({ keys }) => keys.has(starKey(result))) ?? false,
  }
}
