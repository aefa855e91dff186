import type { Levels } from '#engine/levels'
import { localised } from '#engine/locale'
import type { Mode, Numbers } from '#engine/mode'
import { optionsByPlayer } from '#engine/players'
import { TAKEOVER } from '#engine/ranking'
import { Run } from '#engine/session/run'
import { isSideRun, keyOf } from '#engine/storage/run-keys'
import { detailsOf } from '#shared/errors'
import { GAMES, modesOf, type GameId } from '#shared/games'
import type { Players } from '#shared/stored/players'
import { isUntouched, type RunHeader } from '#shared/stored/run'
import type { DailyTwist } from '#shared/stored/twist'
import { truncate } from '#shared/truncate'
import { uniqueId } from '#shared/unique-id'
import type { App } from '../create-app'
import { modeOf, newestRules, type LevelsRef, type ModeRef } from './modes'
import type { UnfinishedRun } from './progress'

/** A request says what the player asked to play. Whatever it leaves out is taken from where they left off. */
export interface RunRequest {
  readonly game: GameId
  readonly mode?: string
  /** A new run gets the newest version of the rules, unless a challenge code names an older one. */
  readonly rules?: number
  /** This names a collection of levels other than the mode's own. */
  readonly set?: string
  readonly level?: number
  readonly seed?: string
  readonly setup?: unknown
  /** These options are for this run alone. */
  readonly options?: Numbers
  /** This is the date whose daily challenge it is. */
  readonly day?: string
  /** A daily's targets are set by the game's bot, unless they are known from an earlier run. */
  readonly twist?: Pick<DailyTwist, 'id'> & Partial<DailyTwist>
  readonly slot?: string
  /** A run for two names its players, and its mode. */
  readonly players?: Players
}

/** A saved run keeps this much of its collection's title. */
const MAX_SET_TITLE = 60

/** A seed is short, because it goes into a challenge code. */
const newSeed = (): string => uniqueId().slice(0, 8)

/** Returns a new run on the same board, with the same seed unless that was dealt for a real-time run. */
export const repeatRun = ({ rules, header, realTime }: Run): Run =>
  new Run(rules, {
    ...header,
    id: uniqueId(),
    seed: header.seedChosen || !realTime ? header.seed : newSeed(),
    slot: header.slot === TAKEOVER ? undefined : header.slot,
    copy: undefined,
  })

/** A run's key is made from its options, and must stay what it was before an option was added. */
const withoutImplied = (mode: Mode, options: Numbers): Numbers =>
  Object.fromEntries(Object.entries(options).filter(([name, value]) => value !== mode.options?.[name]?.implied))

type Parts = Pick<App, 'platform' | 'profile' | 'notices' | 'options' | 'progress' | 'loader' | 'hostOf'>

/** Makes new runs, and finds unfinished ones. */
export class Runs {
  /** A `--seed` that came with no game waits here for the first run that the player starts. */
  launchSeed?: string
  readonly #app: Parts

  constructor(app: Parts) {
    this.#app = app
  }

  async levelsOf({ game, mode, set, rules = newestRules({ game, mode }) }: LevelsRef): Promise<Levels | undefined> {
    return (await this.#app.loader.gameModule(game)).levels?.(mode, set, this.#app.hostOf(game), rules)
  }

  /** Returns the unfinished run that answers a request, or else a new one. */
  async find(asked: RunRequest): Promise<Run> {
    const request = { ...asked, seed: asked.seed ?? this.launchSeed }
    this.launchSeed = undefined
    const { game, mode } = request
    const latest = this.#latestFor(request)
    const continued = latest && (await this.restore(game, latest.key))
    if (continued) return continued
    const fresh = await this.create({ ...request, mode: mode ?? modesOf(game)[0] })
    const key = keyOf(fresh.header)
    const saved = key === latest?.key ? undefined : await this.restore(game, key, fresh.header.level)
    return saved ?? (await this.#seededUnderOlderRules(request, fresh.header)) ?? fresh
  }

  async create(request: RunRequest & ModeRef): Promise<Run> {
    const gameModule = await this.#app.loader.gameModule(request.game)
    const { game, mode, set, day, twist, slot, players, rules: version = newestRules(request) } = request
    const rules = gameModule.rulesFor(mode, version, players)
    if (!rules) throw new Error(`The mode ${mode} has no version ${version} of its rules`)
    const seed = request.seed ?? gameModule.readySeed?.(mode) ?? newSeed()
    const options = { ...this.#app.options.ofMode(request, version), ...request.options }
    const levels = request.setup === undefined ? await this.levelsOf(request) : undefined
    const number = levels ? (request.level ?? this.#app.progress.firstUnsolved(request, levels)) : 0
    const makeSetup = (): unknown =>
      levels
        ? levels.setup(number)
        : gameModule.setup?.({ mode, version, options, seed, players: players && optionsByPlayer(options) })
    const header: RunHeader = {
      id: uniqueId(),
      game,
      mode,
      rules: version,
      seed,
      seedChosen: request.seed !== undefined,
      setup: request.setup ?? (await makeSetup()),
      given: request.setup === undefined ? undefined : true,
      level: levels && {
        number,
        id: levels.id(number),
        set,
        setTitle: truncate(levels.title ?? '', MAX_SET_TITLE) || undefined,
      },
      options: withoutImplied(modeOf(request, version), options),
      day,
      slot,
      players,
    }
    if (!twist) return new Run(rules, header)
    const targets = twist.targets ?? (await (await import('../daily/daily-targets')).targetsFor(game, header))
    return new Run(rules, { ...header, twist: { id: twist.id, targets } })
  }

  /** Loads a saved run. Its board may be in several collections, so `level` says which one the player has opened. */
  async restore(game: GameId, key: string, level?: RunHeader['level']): Promise<Run | undefined> {
    const { profile, notices, platform, loader } = this.#app
    const gameModule = await loader.gameModule(game)
    const { run: saved, problem } = await profile.savedRuns.open(key)
    if (problem) notices.reportStore({ kind: problem, store: 'run' })
    if (!saved) return undefined
    const { header } = saved
    const rules = gameModule.rulesFor(header.mode, header.rules, header.players)
    if (!rules && header.rules > 1) {
      profile.savedRuns.lock(key)
      notices.reportStore({ kind: 'newer', store: 'run' })
      return undefined
    }
    try {
      if (!rules || keyOf(header) !== key) throw new Error(`The run under ${key} is not one that belongs there`)
      return Run.restore(rules, level ? { ...saved, header: { ...header, level } } : saved)
    } catch (error) {
      platform.log(detailsOf(error))
      // The profile may have been switched while the run was being read.
      if (profile === this.#app.profile) this.setAside(game, key)
      return undefined
    }
  }

  /**
   * Saves a puzzle that has just been opened. One that `followsPlay`, such as the next level, becomes the run to
   * continue. Any other is kept only if its board could not be had again, and takes no other run's place.
   */
  saveOpened(run: Run, followsPlay: boolean): void {
    const { savedRuns } = this.#app.profile
    const { header, log, time, realTime } = run
    if (realTime) return
    const key = keyOf(header)
    const isNewBoard = isUntouched(run) && !header.level && savedRuns.summaryOf(key)?.header?.id !== header.id
    if (followsPlay) savedRuns.save({ header, log, time })
    else if (isNewBoard && !isSideRun(key)) savedRuns.save({ header, log, time, order: 0 })
  }

  /** Gives up on a saved run that cannot be played, and says so. */
  setAside(game: GameId, key: string): void {
    this.#app.profile.savedRuns.setAside(key)
    this.#app.notices.notify('error', 'unusable run', ({ notices }) =>
      notices.runUnusable(localised(GAMES[game].title)),
    )
  }

  /** Another version of the rules has other options, so a run that was begun from the same seed has another key. */
  async #seededUnderOlderRules(request: RunRequest, fresh: RunHeader): Promise<Run | undefined> {
    const { game, seed, rules, options, players } = request
    if (seed === undefined || (rules ?? options ?? players ?? fresh.level ?? fresh.given) !== undefined)
      return undefined
    const found = this.#app.profile.savedRuns.summaries.peek().find(({ key, header }) => {
      if (!header?.seedChosen || header.players || isSideRun(key)) return false
      return header.game === game && header.mode === fresh.mode && header.seed === seed && header.rules < fresh.rules
    })
    return found && this.restore(game, found.key)
  }

  /** Returns the run to continue, unless the request asks for a particular board, seed or options. */
  #latestFor({ game, mode, players, level, seed, set, setup, options }: RunRequest): UnfinishedRun | undefined {
    if ((level ?? seed ?? set ?? setup ?? options) !== undefined) return undefined
    const { progress } = this.#app
    return mode ? progress.latestInMode({ game, mode, players }) : progress.latestRun(game)
  }
}
