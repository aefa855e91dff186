import type { JSX } from 'preact'
import { formatDecimal, localised } from '#engine/locale'
import { hasRounds } from '../rules/computer-match-state'
import type { State } from '../rules/state'
import { MATCH_TEXT } from '../view/match/text'

function termsOf(state: Readonly<State>): string {
  const text = localised(MATCH_TEXT)
  if (!hasRounds(state)) return text.olderRules
  const [own, computer] = state.match.standings.map(({ handicaps }) => handicaps.garbageTaken)
  return own === computer ? text.evenGarbage : text.easedGarbage
}

/** Says on the start screen how fast the chosen opponent is, and on what terms it plays. */
export const OpponentNote = ({ state, pieceMs }: { state: Readonly<State>; pieceMs: number }): JSX.Element => (
  <p class="quiet opponent-note">
    <span>{localised(MATCH_TEXT).pace(formatDecimal(1000 / pieceMs, 1))}</span> {termsOf(state)}
  </p>
)
