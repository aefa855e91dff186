import { place } from '#engine/art/svg'
import type { Direction } from '#engine/rules/grid'
import type { Palette } from '#shared/palette'
import { crate, crateOnGoal } from '../../art/room'
import { positionAfter, type State, type Step } from '../../rules'
import { simulateMoves } from '../../rules/lurd'
import type { Detail, DetourDetail, LossDetail, LossKind } from '../detail'
import { boxTracks } from '../positions'
import { arrow, centreOf, cross, hatching, outline, TILE } from './annotations'

/** An overlay is what a moment adds to the picture of its position. */
interface Overlay {
  /** The picture shows the position after these steps. */
  readonly lead?: readonly Step[]
  readonly facing?: Direction
  /** The picture must show these squares, and the first above all. */
  readonly focus: readonly number[]
  /** These are drawn beneath the boxes, between the boxes and the keeper, and over the keeper. */
  readonly under: string
  readonly between?: string
  readonly over?: string
}

type Situation = Pick<State, 'board' | 'position'>

/** The reason for these losses may lie anywhere in the room. */
const WIDE_CAUSES: readonly LossKind[] = ['dead-end', 'stranded-goal', 'too-few-goals', 'deadlock']
/** The whole of a room of up to this many squares can be shown. */
const SMALL_ROOM = 200
/** A longer way is cut short, since it would only be a tangle. */
const MAX_DRAWN_MOVES = 150
/** Walks between several pushes cross too often to be read if they are longer than this. */
const MAX_READABLE_WALK = 24

const stepsOf = ({ board, position }: Situation, moves: string): Step[] =>
  simulateMoves(board, positionAfter(position), moves).steps

const keeperTrack = (steps: readonly Step[]): number[] =>
  steps.slice(0, MAX_DRAWN_MOVES).flatMap(({ from, to }, index) => (index === 0 ? [from, to] : [to]))

/** Draws a faint box on a square that a box went to. */
function ghost({ board, position }: Situation, square: number, palette: Palette): string {
  const { x, y } = centreOf(board, square)
  const drawing = board.ground[square] === 'goal' ? crateOnGoal(palette) : crate(palette)
  return position.boxes[square] ? '' : `<g opacity="0.38">${place(drawing, x - TILE / 2, y - TILE / 2)}</g>`
}

/** Returns the squares of the first box to be pushed, until it turns back or another box is pushed. */
function firstTrack(steps: readonly Step[]): number[] {
  const track: number[] = []
  for (const { to, push } of steps) {
    if (!push) continue
    if (track.length === 0) track.push(to)
    if (track.at(-1) !== to || track.includes(push.to)) break
    track.push(push.to)
  }
  return track
}

function lossOverlay(state: Situation, detail: LossDetail, palette: Palette): Overlay {
  const { board } = state
  const { kind, boxes, squares } = detail.cause
  const lead = stepsOf(state, detail.lead)
  const situation = { board, position: positionAfter(state.position, lead) }
  const [step] = stepsOf(situation, detail.played)
  const better = firstTrack(stepsOf(situation, detail.better))
  if (!step?.push || better.length === 0) return { focus: [], under: '' }
  const end = step.push.to
  const room = WIDE_CAUSES.includes(kind) && board.ground.length <= SMALL_ROOM ? [0, board.ground.length - 1] : []
  return {
    lead,
    facing: step.direction,
    focus: [end, step.to, ...better, ...boxes, ...squares, ...room],
    under: squares.map((square) => hatching(board, square, palette)).join('') + ghost(situation, end, palette),
    between: [
      ...boxes.filter((box) => box !== end).map((box) => outline(board, box, 'played', palette)),
      outline(board, better[0]!, 'better', palette),
    ].join(''),
    over: [
      arrow(board, better, 'better', palette, { inset: [6, -10] }),
      arrow(board, [step.to, end], 'played', palette, { inset: [6, 16] }),
      cross(board, end, palette),
    ].join(''),
  }
}

/** Cuts lines short after the first push in which they differ. */
function untilParted(lines: readonly Step[][]): Step[][] {
  const [first = [], second = []] = lines.map((steps) => steps.filter(({ push }) => push))
  const parting = first.findIndex(({ from, to }, index) => from !== second[index]?.from || to !== second[index].to)
  return [first, second].map((pushes, line) =>
    lines[line]!.slice(0, lines[line]!.indexOf(pushes[parting]!) + 1 || undefined),
  )
}

function detourOverlay(state: Situation, detail: DetourDetail, palette: Palette): Overlay {
  const { board } = state
  const lines = [stepsOf(state, detail.played), stepsOf(state, detail.better)]
  const isHardToRead = detail.kind === 'extra-walking' && detail.played.length > MAX_READABLE_WALK
  const [played = [], better = []] = isHardToRead ? untilParted(lines) : lines
  const isAboutWalking = detail.kind === 'long-walk' || detail.kind === 'extra-walking'
  const tracksOf = (steps: readonly Step[]): number[][] =>
    isAboutWalking ? [keeperTrack(steps)] : boxTracks(steps).map((track) => track.slice(0, MAX_DRAWN_MOVES))
  const [playedTracks, betterTracks] = [tracksOf(played), tracksOf(better)]
  const needless = playedTracks.filter((track) => !betterTracks.some((other) => other.join() === track.join()))
  const start = isAboutWalking ? 22 : 0
  // A cross marks where a needless trip turned back.
  const turns = needless.flatMap(
    (track) =>
      track.find(
        (square, index) =>
          index > 0 &&
          track[index - 1] === track[index + 1] &&
          !state.position.boxes[square] &&
          !betterTracks.flat().includes(square),
      ) ?? [],
  )
  return {
    focus: [...playedTracks.flat(), ...betterTracks.flat(), ...boxTracks(better).flat()],
    under: boxTracks(better)
      .map((track) => ghost(state, track.at(-1)!, palette))
      .join(''),
    between: [
      ...needless.map((track) => arrow(board, track, 'played', palette, { lane: 18, width: 6, inset: [start, 0] })),
      ...turns.map((square) => cross(board, square, palette)),
      ...betterTracks.map((track) => arrow(board, track, 'better', palette, { inset: [start, 0] })),
    ].join(''),
  }
}

export function overlayOf(state: Situation, detail: Detail | undefined, palette: Palette): Overlay {
  if (detail?.type === 'loss') return lossOverlay(state, detail, palette)
  if (detail?.type === 'detour') return detourOverlay(state, detail, palette)
  const all = boxTracks(stepsOf(state, detail?.played ?? ''))
  const delivered = all.filter((track) => state.board.ground[track.at(-1)!] === 'goal')
  const tracks = delivered.length > 0 ? delivered : all
  return {
    focus: tracks.flat(),
    under: tracks.map((track) => ghost(state, track.at(-1)!, palette)).join(''),
    between: tracks
      .map((track) =>
        arrow(state.board, track, 'better', palette, { lane: new Set(track).size < track.length ? 10 : 0 }),
      )
      .join(''),
  }
}
