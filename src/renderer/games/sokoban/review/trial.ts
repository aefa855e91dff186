import type { Trial, TrialResult, TrialRun } from '#engine/review/judge'
import type { GameEvent, State } from '../rules'
import { liveSquares, lostBoxes } from '../rules/deadlock'
import { pushesIn } from '../rules/lurd'
import { walkTo } from '../rules/routes'
import type { Detail, DetourDetail, LossDetail } from './detail'
import { boxesKey, positionKey } from './positions'

/** A try that has made this many pushes has left the positions that the review knows about. */
const MAX_PUSHES = 10

/** A scorer says how a try stands, and whether that is its result. */
type Scorer = () => { readonly isDecided: boolean; readonly result: TrialResult }

/** Scores 1 for a win or a position that has been solved. One that is not known scores no more than a lost one. */
function lossScorer(run: TrialRun<State>, { lead, winnable, dead }: LossDetail): Scorer {
  const live = liveSquares(run.state.board)
  const pushesBefore = run.state.position.pushes + pushesIn(lead)
  return () => {
    const { board, position } = run.state
    const [key, pushes] = [positionKey(board, position), position.pushes - pushesBefore]
    const won = run.outcome === 'won'
    const isSafe = won || (pushes > 0 && winnable.includes(key))
    const isLost = !isSafe && (dead.includes(key) || lostBoxes(board, live, position).length > 0)
    return {
      isDecided: isSafe || isLost || pushes >= MAX_PUSHES,
      result: { score: Number(isSafe), won: Number(won), lost: Number(isLost) },
    }
  }
}

/** Scores the moves saved on the way to a checkpoint. Any walk that is left to the keeper's square there is counted. */
function detourScorer(run: TrialRun<State>, { checkpoints, maxInputs }: DetourDetail): Scorer {
  const movesBefore = run.state.position.moves
  return () => {
    const { board, position } = run.state
    const [key, made] = [boxesKey(position), position.moves - movesBefore]
    for (const { boxes, keeper, moves } of checkpoints) {
      if (boxes !== key || made <= 0) continue
      const walk = run.outcome ? [] : walkTo(board, position, keeper)
      if (walk)
        return { isDecided: true, result: { score: moves - made - walk.length, moves: made + walk.length, arrived: 1 } }
    }
    return { isDecided: false, result: { score: -maxInputs - Math.abs(made), moves: Math.max(0, made), arrived: 0 } }
  }
}

export function trial(run: TrialRun<State>, detail: Detail): Trial<GameEvent> {
  if (detail.type === 'highlight') return { isOver: () => true, result: () => ({ score: 0 }) }
  const scorer = detail.type === 'loss' ? lossScorer(run, detail) : detourScorer(run, detail)
  let inputs = 0
  return {
    react({ type }) {
      if (type !== 'blocked' && type !== 'solved') inputs++
    },
    isOver: () => inputs >= detail.maxInputs || scorer().isDecided,
    result: () => scorer().result,
  }
}
