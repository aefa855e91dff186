import { DIRECTIONS, type Direction } from '#engine/rules/grid'
import { move, placeCount, placeOf, squareOf, type Layout } from './maze'

/** All that can be reached from one place, by the real rules. */
export interface Survey {
  /** The nearest first. */
  readonly places: readonly number[]
  /** The nearest place on a square, if any. */
  placeOn(square: number): number | undefined
  /** The places on the shortest way to one, the first included. */
  routeTo(place: number): number[]
  wayTo(square: number): Direction[] | undefined
}

/** Breadth first. The finish ends a maze, so nothing is reached through it. */
export function survey(layout: Layout, from = placeOf(layout.start, 0), mayStop?: (square: number) => boolean): Survey {
  const cameFrom = new Int32Array(placeCount(layout))
  const places = [from]
  cameFrom[from] = -1
  for (const place of places) {
    for (let way = 0; way < 4 && squareOf(place) !== layout.finish; way++) {
      const next = move(layout, place, way)
      if (next === -1 || cameFrom[next] !== 0 || mayStop?.(squareOf(next)) === false) continue
      cameFrom[next] = 1 + 4 * place + way
      places.push(next)
    }
  }
  const placeOn = (square: number): number | undefined => places.find((place) => squareOf(place) === square)
  function routeTo(place: number): number[] {
    const route = [place]
    while (route.at(-1) !== from) route.push((cameFrom[route.at(-1)!]! - 1) >> 2)
    return route.reverse()
  }
  function wayTo(square: number): Direction[] | undefined {
    const place = placeOn(square)
    return place === undefined
      ? undefined
      : routeTo(place)
          .slice(1)
          .map((each) => DIRECTIONS[(cameFrom[each]! - 1) & 3]!)
  }
  return { places, placeOn, routeTo, wayTo }
}

export const exitsOf = (layout: Layout, place: number): number[] =>
  [0, 1, 2, 3].filter((way) => move(layout, place, way) !== -1)

/** Whether the finish can be reached from every place that can be reached. */
export function isFair(layout: Layout): boolean {
  const { places } = survey(layout)
  // The moves into each place, as linked lists.
  const first = new Int32Array(placeCount(layout))
  const [source, rest] = [[0], [0]]
  for (const place of places) {
    for (let way = 0; way < 4 && squareOf(place) !== layout.finish; way++) {
      const next = move(layout, place, way)
      if (next === -1) continue
      rest.push(first[next]!)
      first[next] = source.length
      source.push(place)
    }
  }
  const winning = new Set(places.filter((place) => squareOf(place) === layout.finish))
  for (const place of winning) for (let link = first[place]!; link !== 0; link = rest[link]!) winning.add(source[link]!)
  return winning.size === places.length
}

/** The places on the shortest way from the start to the finish. It is empty if there is none. */
export function solution(layout: Layout): number[] {
  const reached = survey(layout)
  const end = reached.placeOn(layout.finish)
  return end === undefined ? [] : reached.routeTo(end)
}

/** Size alone does not make a maze hard. This is its shortest way, with each fork on it worth four more moves. */
export const grade = (layout: Layout): number =>
  solution(layout).reduce((sum, place) => sum + (exitsOf(layout, place).length > 2 ? 5 : 1), 0)
