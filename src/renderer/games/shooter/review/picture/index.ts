import { sprite, type Sprite } from '#engine/art/svg'
import { distance } from '#engine/rules/angles'
import type { Point } from '#engine/rules/grid'
import { clamp } from '#engine/rules/numbers'
import type { Theme } from '#engine/theme'
import type { Area } from '../../art/places/layers'
import type { State } from '../../rules'
import { FIELD } from '../../rules/tuning'
import { adapterOf } from '../adapters'
import type { Detail, Figure, MistakeDetail, Sketch } from '../detail'
import { betterArrow, betterRing, blast, cross, playedLine, playedRing, streak, type Pen } from './marks'
import { PictureSheet } from './picture-sheet'

/** A picture is a square that shows at least this much of the field, with this margin around what matters. */
const SIDE = { close: 290, rescue: 420, margin: 58 }
/** The view may reach this far past the field, since a plane's wings do. */
const OVERHANG = 50
const GHOST_OPACITY = 0.7
const [BULLET_REACH, RINGED_REACH] = [20, 60]

/** Returns the smallest square that holds some points, with most of its spare room above, where threats come from. */
function viewOf(points: readonly Point[], least: number): Area {
  const xs = points.map(({ x }) => x)
  const ys = points.map(({ y }) => y)
  const left = Math.min(...xs)
  const right = Math.max(...xs)
  const top = Math.min(...ys)
  const bottom = Math.max(...ys)
  const needed = Math.max(right - left, bottom - top) + 2 * SIDE.margin
  const side = Math.round(clamp(needed, least, FIELD.width + 2 * OVERHANG))
  const spare = side - (bottom - top) - 2 * SIDE.margin
  const x = Math.round(clamp((left + right - side) / 2, -OVERHANG, FIELD.width + OVERHANG - side))
  const y = Math.round(
    clamp(top - SIDE.margin - (least > SIDE.close ? 0.95 : 0.7) * spare, -OVERHANG, FIELD.height + OVERHANG - side),
  )
  return { left: x, top: y, right: x + side, bottom: y + side }
}

/** Draws what hit the plane or went by, with the way that it came. A threat that could be overlooked is ringed. */
function drawSubject({ type, sketch: { subject, source } }: MistakeDetail, sheet: PictureSheet, pen: Pen): string {
  if (!subject) return ''
  const reach = sheet.reachOf(subject)
  const ring =
    type === 'hit' && reach < RINGED_REACH ? playedRing(subject, Math.max(5 * pen.size, reach + pen.size), pen) : ''
  return (source ? streak(source, subject, pen) : '') + ring + sheet.place(subject)
}

/** The bomb is shown beside the plane, at the middle of the blast that it would have made. */
function drawBomb(plane: Point, view: Area, sheet: PictureSheet, pen: Pen): string {
  const side = plane.x > (view.left + view.right) / 2 - 1 ? -1 : 1
  const at = { x: plane.x + side * 16 * pen.size, y: Math.max(plane.y - 6 * pen.size, view.top + 8 * pen.size) }
  return blast(at, 6 * pen.size, pen) + sheet.place({ name: 'bomb-icon', ...at, scale: pen.size / 3.4 })
}

function drawMistake(detail: MistakeDetail, plane: Figure, view: Area, sheet: PictureSheet, pen: Pen): string {
  const { played, better, subject } = detail.sketch
  const wrong = played.at(-1) ?? plane
  const right = better.at(-1) ?? plane
  const radius = sheet.reachOf(plane) + 2
  const gap = distance(better[0] ?? right, right) > 2 * radius ? radius : radius / 2
  const isBomb = detail.advice.way === 'bomb'
  const remedy = isBomb
    ? drawBomb(wrong, view, sheet, pen)
    : betterRing(right, radius, pen) + sheet.place({ ...plane, ...right }) + betterArrow(better, gap, pen)
  // A cross would hide a bullet, whose ring marks the spot.
  const isBullet = subject && sheet.reachOf(subject) < BULLET_REACH && detail.type === 'hit'
  return [
    playedLine(played, pen),
    sheet.place({ ...plane, ...wrong }, isBomb ? 1 : GHOST_OPACITY),
    remedy,
    drawSubject(detail, sheet, pen),
    isBullet ? '' : cross(wrong, pen),
  ].join('')
}

/** Returns the part of the field to show. A hit or a supply is shown close up, and anything else with the sky ahead. */
function viewFor(detail: Detail | undefined, { played, better, subject }: Sketch): Area {
  const points = [...played.slice(-10), ...better, ...(subject && !subject.length ? [subject] : [])]
  if (detail?.type === 'hit' || detail?.type === 'supply') return viewOf(points, SIDE.close)
  return viewOf(points, detail ? FIELD.width + 2 * OVERHANG : SIDE.rescue)
}

/** Draws a moment from its sketch, over the scenery of its stage. A rescue is drawn from the state alone. */
export function picture(state: Readonly<State>, detail: Detail | undefined, theme: Theme, player: number): Sprite {
  const adapter = adapterOf(state)
  const sheet = new PictureSheet(state, theme)
  const plane = adapter.planeFigure(state, player)
  const sketch: Sketch = detail?.sketch ?? { figures: adapter.figures(state, player), played: [], better: [plane] }
  const { figures, better } = sketch
  const view = viewFor(detail, sketch)
  const last = better.at(-1) ?? plane
  const side = view.right - view.left
  const pen = { theme, size: Math.round(side / 5.2) / 10 }
  const isInView = (figure: Figure): boolean => {
    const { x, y } = figure
    const reach = sheet.reachOf(figure)
    return x + reach > view.left && x - reach < view.right && y + reach > view.top && y - reach < view.bottom
  }
  const scene =
    sheet.backdrop(view) +
    figures
      .filter(isInView)
      .map((figure) => sheet.place(figure))
      .join('')
  const marks =
    detail && detail.type !== 'feat'
      ? drawMistake(detail, plane, view, sheet, pen)
      : betterRing(last, sheet.reachOf(plane) + 8, pen) + sheet.place({ ...plane, x: last.x, y: last.y })
  return sprite(
    side,
    side,
    sheet.definitions,
    `<clipPath id="frame"><rect width="${side}" height="${side}" rx="${side / 28}"/></clipPath>`,
    `<g clip-path="url(#frame)"><g transform="translate(${-view.left} ${-view.top})">${scene}${marks}</g></g>`,
  )
}
