import { TAKEOVER } from '#engine/ranking'
import type { Presenter } from '#engine/review/presenter'
import { hashText } from '#engine/rules/hash'
import { Documents } from '#engine/storage/library'
import { isGameId, type GameId } from '#shared/games'
import { MISTAKES_FORMAT } from '#shared/stored/drill'
import { FIRST_PLAYER } from '#shared/stored/input'
import { earliestFirst, type Result } from '#shared/stored/results'
import type { App } from '../create-app'
import { replayKey } from '../replays/replay-keys'
import { ReviewJob } from './review-job'

export interface PresenterSource {
  presenterOf(game: GameId): Promise<Presenter>
}

/** A habit is judged from this many of the latest reviewed runs, so that one that has been cured fades. */
const RUNS_COUNTED = 30
/** Reviewed runs are looked for among this many of the latest. */
const RUNS_SEARCHED = 300
const MIN_RUNS = 3
/** This many of the latest runs are offered for review at once. */
const RECENT_RUNS = 10

export const REVIEWED_RUNS = new Documents('mistakes', MISTAKES_FORMAT)

export interface Habit {
  /** This many reviewed runs were counted. */
  readonly runs: number
  readonly hasEnoughRuns: boolean
  /** This kind of mistake is in the most runs, and in more than one. */
  readonly commonest?: { readonly kind: string; readonly runs: number }
  /** These recent runs have a replay, and have yet to be reviewed. */
  readonly unreviewed: readonly Result[]
}

const isCounted = ({ players, assists }: Result): boolean => !players && !assists?.includes(TAKEOVER)

/** Of two kinds that are as common, the one that was more often the costliest comes first. */
function commonestOf(runs: readonly (readonly string[])[]): Habit['commonest'] {
  const tallies = [...new Set(runs.flat())].map((kind) => ({
    kind,
    runs: runs.filter((kinds) => kinds.includes(kind)).length,
    costliest: runs.filter(([first]) => first === kind).length,
  }))
  const [first] = tallies.sort((a, b) => b.runs - a.runs || b.costliest - a.costliest)
  return first && first.runs > 1 ? { kind: first.kind, runs: first.runs } : undefined
}

/** Remembers the kinds of mistakes in the player's reviewed runs. */
export class Habits {
  readonly #app: Pick<App, 'profile' | 'hostOf'>

  constructor(app: Pick<App, 'profile' | 'hostOf'>) {
    this.#app = app
  }

  /** Notes the mistakes of one of the active profile's results, once its review is complete. */
  async note(result: Result, job: ReviewJob): Promise<void> {
    const { profile } = this.#app
    await job.ended
    if (job.status.peek() !== 'done' || !isCounted(result) || !isGameId(result.game)) return
    const kinds = job.review.peek().mistakes.map(({ kind }) => kind)
    if (profile === this.#app.profile)
      REVIEWED_RUNS.write(this.#app.hostOf(result.game), hashText(result.id), { kinds })
  }

  async of(game: GameId): Promise<Habit> {
    const [{ records, blobs }, host] = [this.#app.profile, this.#app.hostOf(game)]
    const keys = new Set(await blobs.keys())
    const latestFirst = records.all
      .filter((result) => result.game === game && isCounted(result))
      .sort(earliestFirst)
      .reverse()
    const isReviewed = ({ id }: Result): boolean => keys.has(REVIEWED_RUNS.keyOf(hashText(id)))
    const reviewed = latestFirst.slice(0, RUNS_SEARCHED).filter(isReviewed).slice(0, RUNS_COUNTED)
    const documents = await Promise.all(reviewed.map(({ id }) => REVIEWED_RUNS.read(host, hashText(id))))
    const runs = documents.flatMap((document) => (document ? [document.kinds] : []))
    const hasEnoughRuns = runs.length >= MIN_RUNS
    return {
      runs: runs.length,
      hasEnoughRuns,
      commonest: hasEnoughRuns ? commonestOf(runs) : undefined,
      unreviewed: latestFirst
        .slice(0, RECENT_RUNS)
        .filter((result) => !isReviewed(result) && keys.has(replayKey(result))),
    }
  }

  /** Reviews some results, one after another, until `signal` is aborted. `onProgress` hears a share from 0 to 1. */
  async reviewAll(results: readonly Result[], signal: AbortSignal, onProgress: (share: number) => void): Promise<void> {
    for (const [index, result] of results.entries()) {
      const bytes = await this.#app.profile.blobs.read(replayKey(result))
      if (!bytes || signal.aborted) continue
      const job = new ReviewJob(bytes, FIRST_PLAYER)
      signal.addEventListener('abort', () => job.stop())
      job.review.subscribe(({ progress }) => onProgress((index + progress) / results.length))
      await this.note(result, job)
    }
  }
}
