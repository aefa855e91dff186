import { effect, signal } from '@preact/signals'
import { loadCatalogues } from '#engine/locale'
import { TAKEOVER } from '#engine/ranking'
import { Attempt, isPass } from '#engine/review/attempt'
import { restoreForAttempt } from '#engine/review/attempt-run'
import { excerptTimelines } from '#engine/review/excerpt'
import type { Presenter } from '#engine/review/presenter'
import { reviewText } from '#engine/review/text/index'
import { replayOf } from '#engine/runtime/replay-timeline'
import type { Run } from '#engine/session/run'
import type { Profile } from '#engine/storage/profile'
import type { GameId } from '#shared/games'
import { FIRST_PLAYER } from '#shared/stored/input'
import { writeReplay } from '#shared/stored/replay'
import type { Result } from '#shared/stored/results'
import { uniqueId } from '#shared/unique-id'
import type { App } from '../create-app'
import type { ScreenLoader } from '../navigation/navigator'
import type { ComparisonScreenState, ScreenState } from '../navigation/screen-state'
import { replayKey } from '../replays/replay-keys'
import { playersOfReplay } from '../replays/replay-players'
import type { ScheduledDrill } from './drill-schedule'
import { Drills } from './drills'
import type { Exercise, PlayableExercise } from './exercise'
import { Habits } from './habits'
import { showReviewScreen } from './open-review'
import { ReviewJob } from './review-job'

/** A request names a file, or an unfinished run, or a result. */
export interface ReviewRequest {
  readonly bytes?: Uint8Array
  readonly unfinished?: Run
  /** A replay that is in Records has its result here, and the profile that keeps it. */
  readonly result?: Result
  readonly owner?: Profile
  readonly player?: number
}

const isPartOfReview = (screen: ScreenState): boolean =>
  screen.name === 'review' || screen.name === 'comparison' || (screen.name === 'game' && screen.exercise !== undefined)

/** Opens reviews, and shows and tries their moments. The loader fetches this file when it is first needed. */
export class Reviews {
  readonly drills: Drills
  readonly habits: Habits
  readonly #app: App
  #job?: ReviewJob

  constructor(app: App) {
    this.#app = app
    this.drills = new Drills(app, this)
    this.habits = new Habits(app)
    effect(() => {
      if (!isPartOfReview(app.screens.current.value)) this.#job?.stop()
    })
  }

  async presenterOf(game: GameId): Promise<Presenter> {
    const { presenter } = await (await this.#app.loader.gameModule(game)).loadReview()
    await loadCatalogues()
    return presenter
  }

  /** Starts a review, and resolves as soon as its screen can be shown. */
  async load(request: ReviewRequest, back: () => void, isWanted: () => boolean): ReturnType<ScreenLoader> {
    const { loader, profile } = this.#app
    const { result, unfinished, owner = profile, player = FIRST_PLAYER } = request
    const bytes = unfinished
      ? writeReplay(replayOf(unfinished))
      : (request.bytes ?? (result && (await owner.blobs.read(replayKey(result)))))
    if (!bytes) return { refusal: ({ files }) => files.problems.missing }
    this.#job?.stop()
    const job = (this.#job = new ReviewJob(bytes, player))
    const opened = await job.opened
    if (typeof opened === 'function') return { refusal: opened }
    const { game, replay } = opened
    const { mode, rules: version } = replay.header
    const [presenter, { rulesFor }] = await Promise.all([this.presenterOf(game), loader.gameModule(game)])
    if (!isWanted()) job.stop()
    if (result && owner === profile) void this.habits.note(result, job)
    const players = playersOfReplay(replay.header, result)
    const rules = rulesFor(mode, version, players)!
    return () => ({ name: 'review', game, mode, players, request, player, replay, rules, presenter, job, back })
  }

  /** Plays what happened beside the better line. */
  show(exercise: Exercise): Promise<void> {
    const { navigator, loader, options, seats, deviceSettings } = this.#app
    const { game, mode, players, rules, start, moment, back } = exercise
    const lines = moment.type === 'best' ? [moment.played] : [moment.played, moment.better]
    return showReviewScreen(this.#app, async () => {
      const timelines = excerptTimelines(rules, start, lines)
      const loaded = await loader.game(game, timelines[0]!.runAt(0).state)
      const stages = [loaded.stage, ...(lines.length > 1 ? [await loader.secondStage()] : [])]
      const silence = signal({ ...deviceSettings.values.peek(), muted: true })
      return (): ComparisonScreenState => {
        const panes = timelines.map((timeline, index) => {
          const stage = stages[index]!
          const replayPlayer = loaded.replays.createPlayer({
            ...loaded,
            stage,
            timeline,
            // Only the last pane has sound.
            volumes: index === lines.length - 1 ? deviceSettings.values : silence,
            preferences: () => options.ofGame(game),
            playerName: (player) => seats.nameOf(players, player),
            onError: (error) => navigator.fail(game, error),
          })
          return { stage, replayPlayer }
        })
        const { length } = timelines[0]!
        return { ...loaded, name: 'comparison', game, mode, players, exercise, panes, length, back }
      }
    })
  }

  async tryDrill(drill: ScheduledDrill): Promise<void> {
    const exercise = await this.drills.load(drill)
    if (exercise) await this.attempt(exercise)
    else this.#app.notices.notify('error', 'drill', () => reviewText().drills.unusable)
  }

  /** Hands over the controls just before the moment. A real-time run waits for the player, unless this is a retry. */
  async attempt(exercise: PlayableExercise, isRetry = false): Promise<void> {
    const { navigator, screens } = this.#app
    const { game, rules, start, moment, presenter, player, drill } = exercise
    const header = { ...start.header, id: uniqueId(), slot: TAKEOVER, day: undefined, copy: undefined }
    const run = restoreForAttempt(rules, { ...start, header })
    run.noteAssist(TAKEOVER)
    const attempt = new Attempt(run, moment, presenter.judge, player)
    await navigator.showRun(game, () => run, {
      attempt,
      exercise: { ...exercise, retry: () => this.attempt(exercise, true) },
    })
    const screen = screens.game.peek()
    if (screen?.run !== run) return
    if (isRetry) screen.liveRun.session.resume(performance.now())
    if (drill)
      attempt.ended.subscribe(
        (ended) => ended && void this.drills.noteTry(drill, isPass(ended.verdict) && !ended.wasHinted),
      )
  }
}
