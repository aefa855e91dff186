import { DIRECTIONS, neighbour, type Direction, type Size } from '../rules/grid'

/** A wall is drawn by which of its four sides join another wall: one bit for each, in the order of `DIRECTIONS`. */
export const JOINS: readonly number[] = Array.from({ length: 16 }, (_, joins) => joins)

export function joinsAt(grid: Size, square: number, isWall: (square: number) => boolean): number {
  return DIRECTIONS.reduce((joins, direction, bit) => {
    const next = neighbour(grid, square, direction)
    return next !== undefined && isWall(next) ? joins | (1 << bit) : joins
  }, 0)
}

export const sidesOf = (joins: number): Record<Direction, boolean> => ({
  up: (joins & 1) > 0,
  right: (joins & 2) > 0,
  down: (joins & 4) > 0,
  left: (joins & 8) > 0,
})

/** Rounds the corners where neither side joins, clockwise from the top left. */
export function openCorners(joins: number, radius: number): [number, number, number, number] {
  const { up, right, down, left } = sidesOf(joins)
  return [up || left ? 0 : radius, up || right ? 0 : radius, down || right ? 0 : radius, down || left ? 0 : radius]
}
