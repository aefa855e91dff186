import type { Soundtrack } from '#engine/audio/soundtrack'
import { FIRST_PLAYER } from '#shared/stored/input'
import { rewardedClear } from './clear-rank'
import { music } from './music'
import { isMatch, type AnyEvent, type AnyState } from './rules'
import type { Board, BoardEvent } from './rules/board'
import { contestantOf } from './rules/match-state'
import { cellsOf } from './rules/pieces'
import type { GameEvent } from './rules/state'
import { COLUMNS, freeRows, inDanger, type Well } from './rules/well'
import { CHIP_SOUNDS } from './sounds/chip'
import { CLEAR_SOUNDS, lockCues } from './sounds/clears'
import { BOARD_SOUNDS, MATCH_SOUNDS, NEXT_PIECE_SOUNDS } from './sounds/effects'
import { appearanceOf } from './view/appearance'

/** The heartbeat is joined by an alarm when no more than this many rows are free. */
const NEAR_TOP_ROWS = 1

/** Returns whether a clear has brought the stack out of danger. `well` is the well after the clear. */
const hasEscaped = (well: Well, lines: number): boolean => !inDanger(well) && inDanger(well.slice(lines))

function boardCues(event: GameEvent, { well, queue, ruleSet }: Readonly<Board>): string[] {
  switch (event.type) {
    case 'locked':
      return [
        ...lockCues(rewardedClear(event.clear, ruleSet)),
        ...(hasEscaped(well, event.clear.lines) ? ['out-of-danger'] : []),
      ]
    case 'in-danger':
      return freeRows(well) <= NEAR_TOP_ROWS ? ['in-danger', 'near-top'] : ['in-danger']
    case 'entered':
      return appearanceOf(ruleSet) === 'master' && ruleSet.aids.previews > 0 && queue[0] ? [`next-${queue[0]}`] : []
    default:
      return [event.type]
  }
}

/** Two soft drops would be a constant buzz, and a top-out is followed at once by the sound of the round's end. */
function matchCues(event: BoardEvent, board: Readonly<Board>, player: number): string[] {
  if (event.type === 'soft-dropped' || event.type === 'topped-out') return []
  return boardCues(event, board).map((name) => (`${name}.${player}` in MATCH_SOUNDS ? `${name}.${player}` : name))
}

function cue(event: AnyEvent, state: AnyState): string | string[] {
  if (isMatch(state))
    return event.type === 'board'
      ? matchCues(event.event, contestantOf(state, event.player).board, event.player)
      : event.type
  // A round that the player has lost has had the sound of the top-out already.
  if (event.type === 'round-ended' && event.winner !== FIRST_PLAYER) return []
  const names = boardCues(event as GameEvent, state)
  return appearanceOf(state.ruleSet) === 'retro'
    ? names.map((name) => (name in CHIP_SOUNDS ? `chip.${name}` : name))
    : names
}

const MOVE_EVENTS = ['shifted', 'turned', 'soft-dropped', 'landed']

/** Returns where across the well an event happens, from 0 to 1. An event without a piece is in the middle. */
function sideInWell(event: AnyEvent, board: Readonly<Board>): number {
  const movedPiece = MOVE_EVENTS.includes(event.type) ? board.piece : undefined
  const piece = 'piece' in event ? event.piece : movedPiece
  if (!piece) return 0.5
  const cells = cellsOf(piece)
  return cells.reduce((sum, { x }) => sum + x + 0.5, 0) / cells.length / COLUMNS
}

/** In a match, each player's well is half of the playfield. */
function sideOf(event: AnyEvent, state: AnyState): number | undefined {
  if (!isMatch(state)) return sideInWell(event, state)
  if (!('player' in event)) return undefined
  const inWell = event.type === 'board' ? sideInWell(event.event, contestantOf(state, event.player).board) : 0.5
  return (event.player - 1 + inWell) / 2
}

export const soundtrack: Soundtrack<AnyEvent, AnyState> = {
  effects: {
    ...BOARD_SOUNDS,
    ...CLEAR_SOUNDS,
    ...MATCH_SOUNDS,
    ...NEXT_PIECE_SOUNDS,
    ...Object.fromEntries(Object.entries(CHIP_SOUNDS).map(([name, sound]) => [`chip.${name}`, sound])),
  },
  tonic: 'D',
  cue,
  sideOf,
  music,
}
