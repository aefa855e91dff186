import type { GameModule } from '#engine/game'
import { localised } from '#engine/locale'
import type { Levels, Numbers } from '#engine/mode'
import { TAKEOVER } from '#engine/storage/records'
import { Run } from '#engine/session/run'
import { platform } from '#platform/index'
import { detailsOf } from '#shared/errors'
import { GAMES, modesOf, type GameId } from '#shared/games'
import type { RunHeader } from '#shared/stored/run'
import { uniqueId } from '#shared/unique-id'
import { hostOf } from './host'
import { notify } from './notices'
import { reportStoreNotice, savedRuns } from './profile'
import { firstUnsolved, latestRun, optionsAt, type ModeRef } from './progress'
import { keyOf } from './slots'

/** What the player asked to play. Whatever is left out is taken from where they left off. */
export interface RunRequest {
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

export async function levelsOf(
  gameModule: GameModule,
  { game, mode, set }: RunRequest & ModeRef,
): Promise<Levels | undefined> {
  return gameModule.levels?.(mode, set, hostOf(game))
}

export const sameAgain = ({ rules, header, realTime }: Run): Run =>
  new Run(rules, {
    ...header,
    id: uniqueId(),
    seed: header.seedChosen || !realTime ? header.seed : newSeed(),
    slot: header.slot === TAKEOVER ? undefined : header.slot,
  })

export async function newRun(gameModule: GameModule, request: RunRequest & ModeRef): Promise<Run> {
  const { game, mode, set, seed = gameModule.readySeed?.(mode) ?? newSeed(), day, slot } = request
  const options = { ...optionsAt(request), ...request.options }
  const levels = request.setup === undefined ? await levelsOf(gameModule, request) : undefined
  const number = levels ? (request.level ?? firstUnsolved(request, levels)) : 0
  return new Run(gameModule.rules, {
    id: uniqueId(),
    game,
    mode,
    rules: gameModule.rules.version,
    seed,
    seedChosen: request.seed !== undefined,
    setup: request.setup ?? (levels ? levels.setup(number) : await gameModule.setup?.({ mode, options, seed })),
    given: request.setup === undefined ? undefined : true,
    level: levels && { number, id: levels.id(number), set },
    options,
    day,
    slot,
  })
}

/** The unfinished run that answers the wish, or else a new one. */
export async function findRun(gameModule: GameModule, asked: RunRequest): Promise<Run> {
  const request = { ...asked, seed: asked.seed ?? launchSeed }
  launchSeed = undefined
  const particular = request.level ?? request.seed ?? request.set ?? request.setup ?? request.options
  const latest = particular === undefined ? latestRun(request.game, request.mode) : undefined
  const continued = latest && (await restore(gameModule, request.game, latest.key))
  if (continued) return continued
  const fresh = await newRun(gameModule, { ...request, mode: request.mode ?? modesOf(request.game)[0] })
  const key = keyOf(fresh.header)
  return (key === latest?.key ? undefined : await restore(gameModule, request.game, key, fresh.header.level)) ?? fresh
}

/** A board may stand in several collections, and `level` is where the player has now found it. */
export async function restore(
  gameModule: GameModule,
  game: GameId,
  key: string,
  level?: RunHeader['level'],
): Promise<Run | undefined> {
  const { run: saved, trouble } = await savedRuns.read(key)
  if (trouble) reportStoreNotice({ kind: trouble, store: 'run' })
  if (!saved) return undefined
  if (saved.header.rules > gameModule.rules.version) {
    savedRuns.lock(key)
    reportStoreNotice({ kind: 'newer', store: 'run' })
    return undefined
  }
  try {
    if (keyOf(saved.header) !== key) throw new Error(`The run under ${key} belongs under ${keyOf(saved.header)}`)
    return Run.restore(gameModule.rules, level ? { ...saved, header: { ...saved.header, level } } : saved)
  } catch (error) {
    platform.log(detailsOf(error))
    giveUpOn(game, key)
    return undefined
  }
}

export function giveUpOn(game: GameId, key: string): void {
  savedRuns.setAside(key)
  notify('error', 'unusable run', (messages) => messages.notices.runUnusable(localised(GAMES[game].title)))
}
