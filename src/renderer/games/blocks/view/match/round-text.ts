import { formatNumber, localised } from '#engine/locale'
import type { ViewContext } from '#engine/view'
import type { MatchState } from '../../rules/match-state'
import { MATCH_TEXT } from './text'

/** Says who took the round that has just ended. */
export function roundResult(context: ViewContext<MatchState>): string {
  const { roundWinner } = context.run.state
  const text = localised(MATCH_TEXT)
  return roundWinner === null ? text.drawnRound : text.takesRound(context.playerName(roundWinner))
}

export const roundName = ({ round }: Pick<MatchState, 'round'>): string =>
  localised(MATCH_TEXT).round(formatNumber(round))
