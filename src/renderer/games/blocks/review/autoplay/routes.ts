import type { Decision } from '../../bot/decision'
import { previewCount, type Board } from '../../rules/board'
import { footprintOf, type Move } from '../../rules/paths'
import { SPINS } from '../../rules/rotation'
import { isGrounded } from '../../rules/well'
import { rowMsOf } from '../position'
import { Simulation, type Landing, type Pace, type TimedAction } from './simulation'

/** A route is the timed keys that make a placement. The piece has locked by the play time `until`. */
export interface Route {
  readonly actions: readonly TimedAction[]
  readonly moves: readonly Move[]
  readonly until: number
}

interface Step {
  readonly from: Simulation
  /** The last of these moves has yet to be made. */
  readonly moves: readonly Move[]
}

const MOVES: readonly Move[] = ['cw', 'ccw', 'left', 'right', 'wallLeft', 'wallRight', 'floor']
/** In the air, only one move to the side is of use after another, since any other has a shorter equal. */
const SIDE_MOVE_AFTER: Readonly<Partial<Record<Move, Move>>> = {
  left: 'left',
  right: 'right',
  wallLeft: 'right',
  wallRight: 'left',
}

const TURNS_HELD = [[], ['cw'], ['ccw']]
const SIDES_HELD = [[], ['left'], ['right']]
/** Where a row takes less time than this, players hold keys down before a piece enters. */
const EARLY_KEYS_ROW_MS = 40

/** A soft drop, and a press on the ground, are harder to follow than a press in the air. */
function costOf(move: Move, isOnGround: boolean): number {
  if (move === 'floor') return 9
  return isOnGround ? 3 : 2
}

const keyOf = ({ piece, spin }: Landing): string => `${footprintOf(piece)} ${spin}`

/** Finds the simplest keys for placements of one piece. It searches no further than each question needs. */
class RouteSearch {
  /** The steps that are still to be tried are listed by their cost. */
  readonly #steps: Step[][] = []
  readonly #seen = new Set<string>()
  readonly #found = new Map<string, { readonly simulation: Simulation; readonly moves: readonly Move[] }>()
  readonly #moves: readonly Move[]
  #cost = 0

  constructor(starts: readonly { simulation: Simulation; presses: number }[], moves: readonly Move[]) {
    this.#moves = moves
    for (const { simulation, presses } of starts)
      (this.#steps[2 * presses] ??= []).push({ from: simulation, moves: [] })
  }

  routeTo(landing: Landing): Route | undefined {
    const key = keyOf(landing)
    while (!this.#found.has(key) && this.#cost < this.#steps.length) {
      const step = this.#steps[this.#cost]?.shift()
      if (step) this.#take(step)
      else this.#cost++
    }
    const found = this.#found.get(key)
    if (!found) return undefined
    const simulation = found.simulation.copy()
    simulation.finish()
    if (keyOf(simulation.landing) !== key) return undefined
    return { actions: simulation.actions, moves: found.moves, until: simulation.board.time }
  }

  #take({ from, moves }: Step): void {
    const move = moves.at(-1)
    const simulation = from.copy()
    if (move && !simulation.make(move)) return
    const { board, landing, isOver } = simulation
    const isOnGround = isGrounded(board.well, board.piece)
    // Of two pieces that will land alike, the one that got there sooner has every chance that the other has.
    const height = this.#moves.includes('down') ? board.piece.y : isOnGround
    const { x, y, rotation } = landing.piece
    const state = `${x} ${y} ${rotation} ${landing.spin} ${isOver || height}`
    if (this.#seen.has(state)) return
    this.#seen.add(state)
    if (!this.#found.has(keyOf(landing))) this.#found.set(keyOf(landing), { simulation, moves })
    if (isOver) return
    const onlySideMove = move && !isOnGround && SIDE_MOVE_AFTER[move]
    for (const next of this.#moves) {
      if (onlySideMove && next in SIDE_MOVE_AFTER && next !== onlySideMove) continue
      const steps = (this.#steps[this.#cost + costOf(next, isOnGround)] ??= [])
      steps.push({ from: simulation, moves: [...moves, next] })
    }
  }
}

function earlyKeysOf(board: Readonly<Board>): string[][] {
  const canPrepare = board.wait && board.ruleSet.frameRules?.actsOnEntry && previewCount(board) > 0
  if (!canPrepare || rowMsOf(board) > EARLY_KEYS_ROW_MS) return [[]]
  return TURNS_HELD.flatMap((turn) => SIDES_HELD.map((side) => [...side, ...turn]))
}

/** Returns a function that finds the route to a placement on a board, on which no key may be down. */
export function routesOn(board: Readonly<Board>, pace: Pace, halfTurns: boolean): (to: Decision) => Route | undefined {
  const searches = new Map<string, RouteSearch>()
  // A puzzle gives the half turn a meaning of its own.
  const half: Move[] = board.ruleSet.aids.waitsForDrop ? [] : ['half']
  const usual = halfTurns ? [...MOVES, ...half] : MOVES
  // Only without gravity can a person stop a piece at any row.
  const moveSets = rowMsOf(board) === Infinity ? [usual, [...MOVES, ...half, 'down' as const]] : [usual]

  function searchFor(useHold: boolean, moves: readonly Move[]): RouteSearch {
    const starts = (useHold ? [[]] : earlyKeysOf(board)).flatMap((early) => {
      const simulation = new Simulation(board, pace)
      simulation.enter(early)
      const isReady = (!useHold || simulation.make('hold')) && !simulation.board.over
      return isReady ? [{ simulation, presses: early.length }] : []
    })
    return new RouteSearch(starts, moves)
  }

  return ({ useHold, target, spin }) => {
    for (const [index, moves] of moveSets.entries()) {
      const name = `${useHold} ${index}`
      if (!searches.has(name)) searches.set(name, searchFor(useHold, moves))
      const search = searches.get(name)!
      // Some places can be reached only by a spin, whether or not one is wanted.
      for (const each of SPINS.slice(SPINS.indexOf(spin))) {
        const route = search.routeTo({ piece: target, spin: each })
        if (route) return route
      }
    }
    return undefined
  }
}
