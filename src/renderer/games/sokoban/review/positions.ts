import { boxesOf, type Position, type Step } from '../rules'
import type { Board } from '../rules/board'
import { walkingDistances, type Placement } from '../rules/routes'

const HALF = 2 ** 26
const MODULUS = HALF * HALF

function halfHash(number: number): number {
  let hash = number
  for (let round = 0; round < 3; round++) hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + 0x297a2d39
  return hash >>> 6
}

/** Drills store keys that are made from this, so it must not change. */
const squareHash = (square: number): number => halfHash(2 * square) * HALF + halfHash(2 * square + 1)

/** Returns a 52-bit hash of where the boxes stand. */
export const boxesKey = (position: Pick<Position, 'boxes'>): number =>
  boxesOf(position).reduce((key, square) => (key + squareHash(square)) % MODULUS, 0)

/** Returns what a `boxesKey` becomes after a step. */
export const keyAfter = (key: number, { to, push }: Step): number =>
  push ? (((key + squareHash(push.to)) % MODULUS) + (MODULUS - squareHash(to))) % MODULUS : key

/** Returns a 32-bit hash of the boxes and the keeper's region, which walking does not change. */
export function positionKey(board: Board, position: Placement): number {
  const region = walkingDistances(board, position).findIndex((distance) => distance !== -1)
  return (boxesKey(position) + halfHash(-1 - region)) % 2 ** 32
}

/** Returns the squares that each pushed box passes through, in the order of the boxes' first pushes. */
export function boxTracks(steps: readonly Step[]): number[][] {
  const tracks: number[][] = []
  for (const { to, push } of steps) {
    if (!push) continue
    const track = tracks.find((each) => each.at(-1) === to)
    if (track) track.push(push.to)
    else tracks.push([to, push.to])
  }
  return tracks
}
