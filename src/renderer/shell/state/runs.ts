import type { GameKit } from '#engine/game'
import { localised } from '#engine/locale'
import { hashText } from '#engine/rules/random'
import { Run } from '#engine/session/run'
import { platform } from '#platform/index'
import { detailsOf } from '#shared/errors'
import { GAMES, modesOf, type GameId } from '#shared/games'
import type { RunHeader } from '#shared/stored/run'
import { uniqueId } from '#shared/unique-id'
import { tell } from './notices'
import { reportStoreNotice, savedRuns } from './profile'
import { firstUnsolved, latestRun, modeOf, optionsAt, type Place } from './progress'

/** What the player asked to play. Whatever is left out is taken from where they left off. */
export interface Wish {
  readonly game: GameId
  readonly mode?: string
  readonly level?: number
  readonly seed?: string
}

/** Each mode, each level and each chosen seed keeps an unfinished run of its own. */
export function keyOf({ game, mode, level, seed, seedChosen }: RunHeader): string {
  const slot = level?.id ?? (seedChosen ? hashText(seed) : undefined)
  return slot === undefined ? `${game}.${mode}` : `${game}.${mode}.${slot}`
}

export function newRun(kit: GameKit, wish: Wish & Place): Run {
  const mode = modeOf(wish)
  const level = wish.level ?? (mode.levels ? firstUnsolved(wish, mode.levels) : 1)
  return new Run(kit.rules, {
    id: uniqueId(),
    game: wish.game,
    mode: wish.mode,
    rules: kit.rules.version,
    seed: wish.seed ?? uniqueId(),
    seedChosen: wish.seed !== undefined,
    setup: mode.setup({ level, options: optionsAt(wish) }),
    level: mode.levels && { number: level, id: mode.levels.id(level) },
  })
}

/** The unfinished run that answers the wish, or else a new one. */
export async function findRun(kit: GameKit, wish: Wish): Promise<Run> {
  const latest = wish.level === undefined && wish.seed === undefined ? latestRun(wish.game, wish.mode) : undefined
  const continued = latest && (await restore(kit, wish.game, latest.key))
  if (continued) return continued
  const fresh = newRun(kit, { ...wish, mode: wish.mode ?? modesOf(wish.game)[0] })
  const key = keyOf(fresh.header)
  return (key === latest?.key ? undefined : await restore(kit, wish.game, key)) ?? fresh
}

async function restore(kit: GameKit, game: GameId, key: string): Promise<Run | undefined> {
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
    return Run.restore(kit.rules, saved)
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
