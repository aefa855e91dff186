import { signal, type Signal } from '@preact/signals'
import { proxy } from 'comlink'
import type { Host } from '#engine/host'
import { localised } from '#engine/locale'
import { LazyWorker } from '#engine/worker'
import { reasonOf } from '#shared/errors'
import type { Level } from '../files/collection'
import { bestFirstBy, bestOf, metricsOf, type Measure } from '../optimiser/metrics'
import type { OptimiserApi } from '../optimiser/worker'
import { boardId, readBoard } from '../rules/board'
import { newSolver, solverMegabytes } from '../solver/client'
import { idsByBoard, readSolutions, withFileSolutions, writeSolution } from './solutions'
import { LIBRARY_TEXT } from './text'

const LEVELS_BETWEEN_YIELDS = 200

interface JobRequest {
  readonly title: string
  readonly levels: readonly Level[]
  readonly measure: Measure
  /** Each level gets this long to be solved, and as long again to be optimised. */
  readonly seconds: number
  /** Levels that have no solution go to the solver first. Without this they are passed over. */
  readonly solves?: boolean
  /** A job for one level may start from these moves, and not from its best solution. */
  readonly from?: string
}

export interface JobProgress {
  readonly done: number
  /** These count levels: those that had a solution to work on, and what came of them. */
  readonly tried: number
  readonly improved: number
  readonly proved: number
  /** This many moves or pushes have been saved in all. */
  readonly saved: number
  readonly isRunning: boolean
}

/** A job optimises some levels in a worker, one by one, and keeps each gain as it comes. */
class OptimiserJob {
  readonly request: JobRequest
  readonly progress = signal<JobProgress>({ done: 0, tried: 0, improved: 0, proved: 0, saved: 0, isRunning: true })
  readonly #host: Host
  readonly #solver = newSolver()
  readonly #optimiser = new LazyWorker<OptimiserApi>(
    () => new Worker(new URL('../optimiser/worker.ts', import.meta.url), { type: 'module' }),
  )

  constructor(host: Host, request: JobRequest) {
    this.#host = host
    this.request = request
  }

  async run(): Promise<void> {
    const host = this.#host
    try {
      const ids = await idsByBoard(host)
      for (const [index, level] of this.request.levels.entries()) {
        if (!level.flaw) await this.#optimiseLevel(level, ids)
        if (!this.#shouldContinue()) return
        this.#update({ done: index + 1 })
        // A long run of levels with no solution must not hold the page up.
        if ((index + 1) % LEVELS_BETWEEN_YIELDS === 0) await new Promise((resolve) => setTimeout(resolve))
      }
      this.stop()
      host.notify('news', () => `${this.request.title}: ${describeJob(this)}`)
    } catch (error) {
      this.stop()
      host.notify('error', () => localised(LIBRARY_TEXT).optimiser.failed(reasonOf(error)))
    }
  }

  stop(): void {
    this.#solver.stop()
    this.#optimiser.stop()
    this.#update({ isRunning: false })
  }

  async #optimiseLevel(level: Level, ids: ReadonlyMap<string, readonly string[]>): Promise<void> {
    const { rows } = level
    const { measure, seconds, solves, from } = this.request
    const [host, id, limits] = [this.#host, boardId(rows), { seconds, megabytes: solverMegabytes() }]
    const known = withFileSolutions(await readSolutions(host, ids.get(id) ?? []), level)
    const knownMoves = known.map(({ moves }) => moves)
    let start = from ?? bestOf(knownMoves, measure)
    if (start === undefined && solves && this.#shouldContinue()) {
      const answer = await this.#solver.ask(async (solver) => solver.solve(readBoard(rows), limits))
      this.#solver.stop()
      if (answer.result !== 'solved' || !this.#shouldContinue()) return
      start = answer.moves
      writeSolution(host, id, { moves: start, origin: 'solver' })
    }
    if (start === undefined || !this.#shouldContinue()) return

    const [given, before, first] = [start, this.progress.peek(), metricsOf(start)]
    let keptId: string | undefined
    let isOver = false
    const keep = (moves: string, isProved = false): void => {
      if (isOver || !this.#shouldContinue()) return
      const metrics = metricsOf(moves)
      const isBetter = bestFirstBy(measure)(metrics, first) < 0
      // A solution that was here already keeps its origin, and is never the one that the next gain replaces.
      if (isBetter && !knownMoves.includes(moves))
        keptId = writeSolution(host, id, { moves, origin: 'optimiser', proved: isProved ? measure : undefined }, keptId)
      this.#update({
        tried: before.tried + 1,
        improved: before.improved + Number(isBetter),
        proved: before.proved + Number(isProved),
        saved: before.saved + first[measure] - metrics[measure],
      })
    }
    const last = await this.#optimiser.ask(async (optimise) =>
      optimise(
        readBoard(rows),
        given,
        measure,
        limits,
        proxy((moves: string) => keep(moves)),
      ),
    )
    keep(last.moves, last.isProved)
    // The worker's reports come by another port than its answer, and so may come after it.
    isOver = true
  }

  /** A job ends when the player changes, since its results belong to the one who began it. */
  #shouldContinue(): boolean {
    if (!this.#host.isCurrent()) this.stop()
    return this.progress.peek().isRunning
  }

  #update(changes: Partial<JobProgress>): void {
    this.progress.value = { ...this.progress.peek(), ...changes }
  }
}

/** Says what a job has come to, so far or in the end. */
export function describeJob({ request: { levels, measure, solves }, progress }: OptimiserJob): string {
  const { tried, improved, proved, saved, isRunning } = progress.value
  const text = localised(LIBRARY_TEXT).optimiser
  const gain = text.saved[measure](saved)
  if (tried === 0 && isRunning) return text.working
  if (tried === 0) return solves ? text.gaveUp : text.nothingToDo
  if (levels.length > 1) return `${text.tally(improved, tried, proved)} ${gain}`

  const proof = proved > 0 ? text.proved[measure] : ''
  if (improved === 0) return proof || text.noGain
  return `${saved > 0 ? gain : text.tidied} ${proof}`.trim()
}

const jobs = new WeakMap<Host['blobs'], Signal<OptimiserJob | undefined>>()

/** Holds a player's latest job, which outlives the dialog and the run that it began in. */
export function jobOf({ blobs }: Host): Signal<OptimiserJob | undefined> {
  if (!jobs.has(blobs)) jobs.set(blobs, signal())
  return jobs.get(blobs)!
}

export function startJob(host: Host, request: JobRequest): void {
  const job = jobOf(host)
  job.peek()?.stop()
  job.value = new OptimiserJob(host, request)
  void job.value.run()
}
