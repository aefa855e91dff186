import { oval, stroke } from '#engine/art/svg'
import type { Point } from '#engine/rules/grid'
import { between, blob, patch, polygon, polyline, shifted, times } from './paths'
import { house } from './props'
import { oneOf, rollsAt, type Roll, type Tile } from './strip'

const CROPS = ['#ecc757', '#e0b249', '#f1d87c', '#b4c64e', '#86b04a', '#c39455', '#e6bf52', '#9fbe4e'] as const

type Corners = readonly [Point, Point, Point, Point]

interface Plot {
  readonly corners: Corners
  readonly roll: Roll
}

const within = ([a, b, c, d]: Corners, across: number, down: number): Point =>
  between(between(a, b, across), between(d, c, across), down)

const partOf = (corners: Corners, left: number, top: number, right: number, bottom: number): string =>
  polygon([
    within(corners, left, top),
    within(corners, right, top),
    within(corners, right, bottom),
    within(corners, left, bottom),
  ])

/** Plots lie on a slanted grid that repeats every 480 both ways, so that no hedge follows a tile's edge. */
function plotsOn(tile: Tile): Plot[] {
  const corner = (column: number, row: number): Point & { roll: Roll } => {
    const [x, y] = [144 * column - 48 * row, 48 * column + 144 * row]
    const roll = rollsAt(tile, x, y, 1)
    return { x: x + Math.round(roll(-26, 26)), y: y + Math.round(roll(-26, 26)), roll }
  }
  const reaches = (values: number[]): boolean => Math.max(...values) > -20 && Math.min(...values) < 496
  return times(56, (at): Plot => {
    const [column, row] = [(at % 7) - 1, Math.floor(at / 7) - 3]
    const first = corner(column, row)
    const corners = [first, corner(column + 1, row), corner(column + 1, row + 1), corner(column, row + 1)] as const
    return { corners, roll: first.roll }
  }).filter(({ corners }) => reaches(corners.map(({ x }) => x)) && reaches(corners.map(({ y }) => y)))
}

/** This gathers a tile's shapes by kind, so that each kind can be one path. */
class Survey {
  readonly crops = new Map<string, string>()
  readonly rows = ['', '']
  readonly hedges: Point[] = []
  readonly oaks: Point[] = []
  readonly orchards: Point[] = []
  readonly bales: Point[] = []
  readonly buildings: string[] = []
  tracks = ''
  ponds = ''

  sow(outline: string, crop: string, direction?: number): void {
    this.crops.set(crop, (this.crops.get(crop) ?? '') + outline)
    if (direction !== undefined) this.rows[direction] += outline
  }
}

function farm(survey: Survey, { corners, roll }: Plot): void {
  const [use, direction, cut] = [roll(), Math.floor(roll(0, 2)), roll(0.35, 0.65)]
  const all = partOf(corners, 0.03, 0.03, 0.97, 0.97)
  const middle = within(corners, 0.5, 0.5)
  const [x, y, seed] = [Math.round(middle.x), Math.round(middle.y), Math.floor(roll(1, 90))]
  if (use < 0.36) survey.sow(all, oneOf(roll, CROPS), direction)
  else if (use < 0.66) {
    survey.sow(
      direction ? partOf(corners, 0.03, 0.03, cut, 0.97) : partOf(corners, 0.03, 0.03, 0.97, cut),
      oneOf(roll, CROPS),
      direction,
    )
    survey.sow(
      direction ? partOf(corners, cut + 0.03, 0.03, 0.97, 0.97) : partOf(corners, 0.03, cut + 0.03, 0.97, 0.97),
      oneOf(roll, CROPS),
      1 - direction,
    )
  } else if (use < 0.75) {
    survey.sow(all, '#e9cf7e')
    survey.buildings.push(
      stroke([0.13, 0.26, 0.39].map((at) => partOf(corners, at, at, 1 - at, 1 - at)).join(''), '#d4b05a', 6, 0.6),
    )
    survey.bales.push(...patch(x, y, 48, 48, 7, seed))
  } else if (use < 0.84) {
    survey.sow(all, '#aac75c')
    survey.orchards.push(
      ...times(25, (at) => within(corners, 0.15 + (at % 5) * 0.17, 0.15 + Math.floor(at / 5) * 0.17)),
    )
  } else if (use < 0.9) survey.oaks.push(...patch(x, y, 54, 54, 20, seed))
  else if (use < 0.95) {
    survey.ponds += blob(x, y, 44, 32, seed, 8)
    survey.oaks.push(...patch(x - 30, y - 34, 26, 12, 3, seed))
  } else {
    survey.tracks += polyline([middle, between(corners[0], corners[1], 0.5)]) + oval(x, y, 7)
    survey.buildings.push(house(x - 28, y - 8, 34, 22, 18, '#c9683f'), house(x + 12, y + 30, 46, 24, 18, '#84949c'))
    survey.oaks.push(...patch(x + 36, y - 16, 12, 18, 3, seed))
  }
}

function enclose(survey: Survey, { corners: [from, right, , below], roll }: Plot): void {
  for (const to of [right, below]) {
    const kind = roll()
    if (kind < 0.22) survey.tracks += polyline([from, to])
    else if (kind < 0.85) {
      survey.hedges.push(...times(20, (at) => shifted([between(from, to, at / 20)], roll(-2, 2), roll(-2, 2))[0]!))
      survey.oaks.push(...times(Math.floor(roll(0, 3)), () => between(from, to, roll())))
    }
  }
}

/** Decides what grows on each plot of a tile, and what bounds it. */
export function surveyOf(tile: Tile): Survey {
  const survey = new Survey()
  for (const plot of plotsOn(tile)) {
    farm(survey, plot)
    enclose(survey, plot)
  }
  return survey
}
