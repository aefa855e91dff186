import { formatNumber, localised } from '#engine/locale'
import type { ComputerMatchState } from '../rules/computer-match-state'
import { OPPONENT } from '../rules/state'
import { TEXT } from '../text'
import { MATCH_TEXT } from '../view/match/text'

/** The computer goes by the name of its strength. */
function computerName({ mode }: Readonly<ComputerMatchState>): string {
  const names: Readonly<Record<number, string>> = localised(TEXT).choices.strength
  return names[mode.opponentStrength!]!
}

/** Returns the rounds that each side has taken, the player's first. */
export const roundScore = ({ match }: Readonly<ComputerMatchState>): string =>
  match.standings.map(({ roundsWon }) => formatNumber(roundsWon)).join(' – ')

export const namedScore = (state: Readonly<ComputerMatchState>): string =>
  `${localised(MATCH_TEXT).you} ${roundScore(state)} ${computerName(state)}`

/** Says who took the round that has just ended. */
export function roundResult(state: Readonly<ComputerMatchState>): string {
  const { roundWinner } = state.match
  const text = localised(MATCH_TEXT)
  if (roundWinner === null) return text.drawnRound
  return roundWinner === OPPONENT ? text.takesRound(computerName(state)) : text.youTakeRound
}
