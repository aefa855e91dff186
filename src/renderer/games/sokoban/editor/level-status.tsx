import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { localised } from '#engine/locale'
import type { Level } from '../files/collection'
import { readBoard } from '../rules/board'
import type { Answer } from '../solver'
import { newSolver, solverMegabytes } from '../solver/client'
import { TEXT } from '../text/play'

const DEBOUNCE_MS = 400
const SECONDS = 15

/** Shows what is wrong with the level, or else whether it can be solved. */
export function LevelStatus({ level: { rows, flaw } }: { level: Level }): JSX.Element {
  const [found, setFound] = useState<{ readonly shape: string; readonly result: Answer['result'] }>()
  const shape = rows.join('\n')
  useEffect(() => {
    if (flaw) return undefined
    const solver = newSolver()
    async function search(): Promise<void> {
      const answer = await solver
        .ask(async (api) => api.solve(readBoard(rows), { seconds: SECONDS, megabytes: solverMegabytes() }))
        .catch(() => undefined)
      solver.stop()
      setFound({ shape, result: answer?.result ?? 'gave-up' })
    }
    const timer = setTimeout(() => void search(), DEBOUNCE_MS)
    return () => {
      clearTimeout(timer)
      solver.stop()
    }
  }, [shape])

  const { flaws, verdicts } = localised(TEXT)
  const result = found?.shape === shape ? found.result : 'searching'
  return (
    <p role="status" class={!flaw && result === 'solved' ? 'level-status' : 'level-status flawed'}>
      {flaw ? flaws[flaw] : verdicts[result]}
    </p>
  )
}
