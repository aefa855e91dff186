import { range } from '#engine/rules/numbers'
import { BIG_CLEAR_RANK, clearRank } from '../../clear-rank'
import type { BoardEvent } from '../../rules/board'
import { PIECE_TYPES } from '../../rules/pieces'
import { COLUMNS, EMPTY, HIDDEN_ROWS, ROWS, type Well } from '../../rules/well'
import { COMBO_ROWS } from '../layout'
import type { CellStyle } from '../tiles'
import { MIDDLE, middleOf, type WellEffects } from './effects'

type Locked = Extract<BoardEvent, { type: 'locked' }>

interface ClearedWell {
  /** This is the well as it was before the piece locked. */
  readonly before: Well
  readonly style: CellStyle
  /** The rows are wiped from the middle out in this time, which is 0 without a clear delay. */
  readonly wipeMs: number
}

/** Returns a number from -1 to 1. The effects are not part of the run, so they need no seed. */
const jitter = (): number => 2 * Math.random() - 1

/** Throws the cleared cells out of the well, harder for a clear of higher rank. */
function shatter(effects: WellEffects, { piece, rows, clear }: Locked, well: ClearedWell, now: number): void {
  const force = 1 + 0.5 * clearRank(clear)
  for (const y of rows) {
    for (const x of range(0, COLUMNS - 1)) {
      const [letter = EMPTY, outward] = [well.before[y]?.[x], (x + 0.5 - MIDDLE) / MIDDLE]
      effects.shard(
        {
          style: well.style,
          letter: letter === EMPTY ? piece.type : letter,
          from: { x: x + 0.5, y: y + 0.5 },
          speed: { x: force * (2 * outward + 0.6 * jitter()), y: force * (1.2 * jitter() - 2.2) },
          lifespan: 240 + 90 * force,
        },
        now + well.wipeMs * (Math.abs(outward) - 0.1),
      )
    }
  }
}

/** Fills the well with light and confetti. It is empty, so they hide nothing. */
function celebrate(effects: WellEffects, style: CellStyle, now: number): void {
  const centre = { x: MIDDLE, y: HIDDEN_ROWS + 9 }
  effects.rays(now)
  for (const delay of [0, 380]) effects.ring(centre, 'gold', 14, now + delay)
  effects.sparkle(centre, 30, 'spark-gold')
  for (const index of range(0, 55)) {
    const side = index % 2 ? 1 : -1
    effects.shard(
      {
        style,
        letter: PIECE_TYPES[index % PIECE_TYPES.length]!,
        from: { x: MIDDLE + side * MIDDLE, y: ROWS - 0.5 },
        speed: { x: -side * (4 + 3.5 * jitter()), y: 6 * jitter() - 25 },
        lifespan: 1500,
      },
      now + 9 * index,
    )
  }
}

/** Plays a lock that has cleared rows. Each step up in rank adds something to what the step below has. */
export function playClear(effects: WellEffects, event: Locked, well: ClearedWell, now: number): void {
  const { piece, rows, clear } = event
  const rank = clearRank(clear)
  const ownTint = clear.spin === 'none' ? 'cyan' : 'pink'
  const tint = clear.backToBack ? 'gold' : ownTint
  const centre = { x: middleOf(piece).x, y: (rows[0]! + rows.at(-1)! + 1) / 2 }
  effects.flash(rows, now)
  shatter(effects, event, well, now)
  effects.sparkle(centre, 4 * (rank - 1))
  if (rank >= BIG_CLEAR_RANK - 1) for (const row of rows) effects.beam(row, tint, now)
  if (rank >= BIG_CLEAR_RANK) effects.ring(centre, tint, 2 * rank + 1, now)
  if (clear.backToBack) {
    effects.ring(centre, ownTint, 7, now + 90)
    effects.sparkle(centre, 14, 'spark-gold')
  }
  // A combo's sparks come from the tips of the lights on the walls.
  const tip = Math.max(HIDDEN_ROWS, ROWS - COMBO_ROWS * clear.combo)
  for (const x of [0, COLUMNS]) effects.sparkle({ x, y: tip }, Math.min(10, clear.combo), 'spark-gold')
  if (clear.perfect) celebrate(effects, well.style, now)
}
