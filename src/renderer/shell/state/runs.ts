import type { GameKit } from '#engine/game'
import { localised } from '#engine/locale'
import type { Levels, Numbers } from '#engine/mode'
import { PRACTICE } from '#engine/profile/records'
import { Run } from '#engine/session/run'
import { platform } from '#platform/index'
import { detailsOf } from '#shared/errors'
import { GAMES, modesOf, type GameId } from '#shared/games'
import type { RunHeader } from '#shared/stored/run'
import { uniqueId } from '#shared/unique-id'
import { hostOf } from './host'
import { tell } from './notices'
import { reportStoreNotice, savedRuns } from './profile'
import { firstUnsolved, latestRun, optionsAt, type Place } from './progress'
import { keyOf } from './slots'

/** What the player asked to play. Whatever is left out is taken from where they left off. */
export interface Wish {
  readonly game: GameId
  readonly mode?: string
  /** Other levels than the mode's own. */
  readonly set?: string
  readonly level?: number
  readonly seed?: string
  readonly setup?: unknown
  /** For this run alone. */
  readonly options?: Numbers
  /** The date whose daily challenge it is. */
  readonly day?: string
  readonly slot?: string
}

/** From a `--seed` that came with no game. It is for the first run that the player starts. */
let launchSeed: string | undefined

export const seedNextRun = (seed: string | undefined): void => void (launchSeed = seed)

/** Short, because it goes into a challenge code. */
const newSeed = (): string => uniqueId().slice(0, 8)

export async function levelsOf(kit: GameKit, { game, mode, set }: Wish & Place): Promise<Levels | undefined> {
  return kit.levels?.(mode, set, hostOf(game))
}

export const sameAgain = ({ rules, header, realTime }: Run): Run =>
  new Run(rules, {
    ...header,
    id: uniqueId(),
    seed: header.seedChosen || !realTime ? header.seed : newSeed(),
    slot: header.slot === PRACTICE ? undefined : header.slot,
  })

export async function newRun(kit: GameKit, wish: Wish & Place): Promise<Run> {
  const { game, mode, set, seed = kit.readySeed?.(mode) ?? newSeed(), day, slot } = wish
  const options = { ...optionsAt(wish), ...wish.options }
  const levels = wish.setup === undefined ? await levelsOf(kit, wish) : undefined
  const number = levels ? (wish.level ?? firstUnsolved(wish, levels)) : 0
  return new Run(kit.rules, {
    id: uniqueId(),
    game,
    mode,
    rules: kit.rules.version,
    seed,
    seedChosen: wish.seed !== undefined,
    setup: wish.setup ?? (levels ? levels.setup(number) : await kit.setup?.({ mode, options, seed })),
    given: wish.setup === undefined ? undefined : true,
    level: levels && { number, id: levels.id(number), set },
    options,
    day,
    slot,
  })
}

/** The unfinished run that answers the wish, or else a new one. */
export async function findRun(kit: GameKit, asked: Wish): Promise<Run> {
  const wish = { ...asked, seed: asked.seed ?? launchSeed }
  launchSeed = undefined
  const particular = wish.level ?? wish.seed ?? wish.set ?? wish.setup ?? wish.options
  const latest = particular === undefined ? latestRun(wish.game, wish.mode) : undefined
  const continued = latest && (await restore(kit, wish.game, latest.key))
  if (continued) return continued
  const fresh = await newRun(kit, { ...wish, mode: wish.mode ?? modesOf(wish.game)[0] })
  const key = keyOf(fresh.header)
  return (key === latest?.key ? undefined : await restore(kit, wish.game, key, fresh.header.level)) ?? fresh
}

/** A board may stand in several collections, and `level` is where the player has now found it. */
export async function restore(
  kit: GameKit,
  game: GameId,
  key: string,
  level?: RunHeader['level'],
): Promise<Run | undefined> {
  const { run: saved, trouble } = await savedRuns.read(key)
  if (trouble) reportStoreNotice({ kind: trouble, store: 'run' })
  if (!saved) return undefined
  if (saved.header.rules > kit.rules.version) {
    savedRuns.lock(key)
    reportStoreNotice({ kind: 'newer', store: 'run' })
    return undefined
  }
  try {
    if (keyOf(saved.header) !== key) throw new Error(`The run under ${key} belongs under ${keyOf(saved.header)}`)
    return Run.restore(kit.rules, level ? { ...saved, header: { ...saved.header, level } } : saved)
  } catch (error) {
    platform.log(detailsOf(error))
    giveUpOn(game, key)
    return undefined
  }
}

export function giveUpOn(game: GameId, key: string): void {
  savedRuns.setAside(key)
  tell('error', 'unusable run', (words) => words.notices.runUnusable(localised(GAMES[game].title)))
}
