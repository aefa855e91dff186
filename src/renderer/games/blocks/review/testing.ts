import type { Judge } from '#engine/review/judge'
import type { Review } from '#engine/review/review'
import type { Run } from '#engine/session/run'
import { reviewOf } from '#engine/testing/review'
import { newRun } from '#engine/testing/runs'
import { inputsOf } from '../puzzles/solution'
import { rules } from '../rules'
import type { Setup } from '../rules/modes'
import { SILENT_HOOKS, spawn } from '../rules/moves'
import type { PieceType } from '../rules/pieces'
import type { State } from '../rules/state'
import { wellOf } from '../rules/well'
import { presenter } from '.'
import type { Detail } from './detail'
import { judge } from './judge'

interface Given {
  readonly setup?: Setup
  readonly rows?: readonly string[]
  /** These pieces come first, and the seed's own follow them. */
  readonly queue: string
  readonly aids?: Partial<State['ruleSet']['aids']>
}

const ZEN: Setup = { mode: 'zen', speed: 0, minutes: 0 }

/** The review's own functions take a judge of any game. */
export const blocksJudge = judge as Judge<unknown, unknown, Detail>

/** Plays lines such as `T: cw left` under a mode's own rules, from a position in place of the mode's start. */
export function played({ setup = ZEN, rows = [], queue, aids }: Given, ...lines: string[]): Run {
  function start(_: Setup, seed: string): State {
    const state = rules.start(setup, seed)
    const [first, ...rest] = queue.split('') as PieceType[]
    const ruleSet = { ...state.ruleSet, aids: { ...state.ruleSet.aids, ...aids } }
    Object.assign(state, { ruleSet, well: wellOf(rows), queue: [...rest, ...state.queue] })
    spawn(state, first!, SILENT_HOOKS)
    return state
  }
  const run = newRun({ ...rules, start }, setup)
  for (const input of inputsOf(lines)) run.apply(input)
  return run as Run
}

export const reviewed = (run: Run): Review<Detail> => reviewOf(blocksJudge, run)

/** Returns each mistake of a run as its kind and its sentence. */
export const mistakesOf = (run: Run): string[] =>
  reviewed(run).mistakes.map((mistake) => `${mistake.kind}: ${presenter.describe(mistake)}`)
