import { proxy } from 'comlink'
import { clamp } from '#engine/rules/numbers'
import type { Board } from '../../rules/board'
import type { Answer } from '../../solver'
import { newSolver, solverMegabytes } from '../../solver/client'

/** The solver has no more kinds of search than this to share out. */
const MAX_WORKERS = 4
/** A search with less memory than this gives up sooner than another core could make up for. */
const MIN_MEGABYTES = 100

/** Returns how many workers to search with. One core is left for the page. */
export const workerCount = (cores: number, megabytes: number): number =>
  clamp(Math.min(cores - 1, Math.floor(megabytes / MIN_MEGABYTES)), 1, MAX_WORKERS)

/** Searches on the spare cores, each with its share of the searches and of the memory. */
export class SolverPool {
  #solvers: ReturnType<typeof newSolver>[] = []

  /** Resolves with the first answer, and gives up only when every worker has. After `stop` it never resolves. */
  solve(board: Board, seconds: number, onProgress: (positions: number) => void): Promise<Answer> {
    this.stop()
    const count = workerCount(navigator.hardwareConcurrency || 1, solverMegabytes())
    const megabytes = Math.floor(solverMegabytes() / count)
    const solvers = Array.from({ length: count }, newSolver)
    this.#solvers = solvers
    const searched = solvers.map(() => 0)
    let searching = count

    async function ask(index: number): Promise<Answer> {
      const progress = proxy((positions: number) => {
        searched[index] = positions
        onProgress(searched.reduce((sum, each) => sum + each))
      })
      const options = { seconds, megabytes, worker: { index, count } }
      return solvers[index]!.ask(async (solver) => solver.solveAndShorten(board, options, progress))
    }
    return new Promise((resolve) => {
      for (const [index, solver] of solvers.entries())
        void ask(index)
          // A worker that cannot start, or that dies, has done the run no harm.
          .catch((): Answer => ({ result: 'gave-up' }))
          .then((answer) => {
            const isSettled = answer.result !== 'gave-up' || --searching === 0
            // Stopping a worker frees its memory.
            for (const each of isSettled ? solvers : [solver]) each.stop()
            if (isSettled) resolve(answer)
          })
    })
  }

  stop(): void {
    for (const solver of this.#solvers) solver.stop()
  }
}
