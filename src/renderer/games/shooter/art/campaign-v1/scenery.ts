import {
  darker,
  fill,
  glow,
  lighter,
  oval,
  rounded,
  shaded,
  sprite,
  stroke,
  type Art,
  type Sprite,
} from '#engine/art/svg'
import { range } from '#engine/rules/numbers'
import { between, chance, seedRandom } from '#engine/rules/random'
import type { Theme } from '#engine/theme'
import { mix } from '#shared/palette'

/** Each stage has a sky, fine detail far below, landmarks, and something that passes near. All are dim. */
interface StageScenery {
  readonly sky: readonly [top: string, bottom: string]
  readonly far: string
  readonly landmark: string
  readonly near: string
}

const SIZE = 240
const LANDMASS = 'M40 110C30 60 80 30 125 40S215 70 205 125 160 210 110 200 48 160 40 110z'
const inset = (path: string, scale: number, colour: string): string =>
  `<g transform="translate(${120 * (1 - scale)} ${112 * (1 - scale)}) scale(${scale})">${fill(path, colour)}</g>`

function sceneryByStage(theme: Theme): StageScenery[] {
  const { ink, deep, blue, cyan, orange, wood, leaf, violet, gold, muted, text, stone } = theme
  const random = seedRandom('scenery')
  const scatter = (count: number, mark: (x: number, y: number) => string): string =>
    range(1, count)
      .map(() => mark(between(random, 24, SIZE - 40), between(random, 20, SIZE - 24)))
      .join('')
  const dim = (colour: string, ratio: number): string => mix(deep, colour, ratio)
  const vapour = (colour: string): string => glow(90, 120, 90, colour, 0.16, 46) + glow(160, 100, 80, colour, 0.14, 40)
  const windows = (x: number, y: number): string =>
    range(0, 11)
      .map((at) => (chance(random, 45) ? `M${x + 9 + 14 * (at % 4)} ${y + 12 + 18 * Math.floor(at / 4)}h6v3h-6z` : ''))
      .join('')
  const tower = (x: number, y: number): string =>
    fill(rounded(x + 6, y + 8, 68, 68, 3), ink, 0.5) +
    fill(rounded(x, y, 68, 68, 3), dim(violet, between(random, 10, 20) / 100)) +
    fill(windows(x, y), dim(gold, 0.4))
  const MESA = 'M30 90 70 36l74-10 62 44 8 78-52 60-84-6-42-46z'
  const FLOE = 'M28 104 84 40l70 8 58 58-22 74-62 28-74-30z'
  return [
    {
      sky: [dim(blue, 0.12), dim(cyan, 0.2)],
      far: stroke(
        scatter(9, (x, y) => `M${x} ${y}q7-6 14 0t14 0`),
        cyan,
        1.5,
        0.16,
      ),
      landmark:
        fill(LANDMASS, dim(cyan, 0.26), 0.6) +
        inset(LANDMASS, 0.84, dim(wood, 0.34)) +
        inset(LANDMASS, 0.72, dim(leaf, 0.34)) +
        inset(LANDMASS, 0.4, dim(leaf, 0.44)),
      near: vapour(muted),
    },
    {
      sky: [dim(wood, 0.12), dim(orange, 0.22)],
      far: stroke(
        scatter(7, (x, y) => `M${x} ${y}q18-12 38-2`),
        ink,
        2.5,
        0.22,
      ),
      landmark: `<g transform="translate(10 14)">${fill(MESA, ink, 0.3)}</g>${fill(MESA, dim(wood, 0.24))}${inset(MESA, 0.82, dim(orange, 0.28))}${inset(MESA, 0.55, dim(orange, 0.34))}`,
      near: vapour(orange),
    },
    {
      sky: [darker(deep, 0.3), dim(violet, 0.12)],
      far:
        stroke('M0 120h240M120 0v240', dim(gold, 0.14), 7) +
        fill(
          scatter(8, (x, y) => rounded(x, y, 22, 16, 2)),
          violet,
          0.07,
        ),
      landmark: tower(38, 38) + tower(122, 38) + tower(38, 122) + tower(122, 122),
      near: vapour(violet),
    },
    {
      sky: [dim(cyan, 0.07), dim(blue, 0.17)],
      far: fill(
        scatter(9, (x, y) => `M${x} ${y}l12-7 10 9-9 9z`),
        cyan,
        0.1,
      ),
      landmark:
        fill(FLOE, dim(cyan, 0.17)) +
        inset(FLOE, 0.92, dim(muted, 0.26)) +
        stroke('M88 52l26 54 62 16M114 106l-16 78', deep, 3, 0.6),
      near:
        vapour(cyan) +
        stroke(
          scatter(10, (x, y) => `M${x} ${y}l-5 16`),
          text,
          1.2,
          0.2,
        ),
    },
    {
      sky: [darker(ink, 0.4), dim(violet, 0.1)],
      far: fill(
        scatter(14, (x, y) => oval(x, y, between(random, 5, 12) / 10)),
        text,
        0.4,
      ),
      landmark:
        shaded(LANDMASS, dim(stone, 0.42), dim(stone, 0.12)) +
        fill(oval(96, 96, 20, 16) + oval(158, 136, 14, 12) + oval(110, 162, 10), ink, 0.35),
      near: stroke(
        'M20 100h200M20 132h200M20 100l25 32 25-32 25 32 25-32 25 32 25-32 25 32 25-32',
        lighter(deep, 0.13),
        4,
      ),
    },
  ]
}

export function scenery(theme: Theme): Art {
  const faint = (part: string): Sprite => sprite(SIZE, SIZE, theme.highContrast ? `<g opacity=".35">${part}</g>` : part)
  const entries = sceneryByStage(theme).flatMap(({ sky, far, landmark, near }, index): [string, Sprite][] => [
    [
      `sky-${index + 1}`,
      sprite(8, 256, theme.highContrast ? fill('M0 0h8v256H0z', theme.ink) : shaded('M0 0h8v256H0z', ...sky)),
    ],
    [`far-${index + 1}`, faint(far)],
    [`landmark-${index + 1}`, faint(landmark)],
    [`near-${index + 1}`, faint(near)],
  ])
  return Object.fromEntries(entries)
}

/** Draws a stage from higher up, wide enough to fill a window. */
export function surroundings(stage: number, theme: Theme): Sprite {
  const { sky, far, landmark } = sceneryByStage(theme)[stage - 1]!
  const [columns, rows] = [7, 4]
  const tiles = range(0, columns * rows - 1).map((at) => {
    const place = `translate(${SIZE * (at % columns)} ${SIZE * Math.floor(at / columns)})`
    return `<g transform="${place}">${far}${at % 5 === 0 ? landmark : ''}</g>`
  })
  const [width, height] = [columns * SIZE, rows * SIZE]
  return sprite(width, height, shaded(`M0 0h${width}v${height}H0z`, ...sky), ...(theme.highContrast ? [] : tiles))
}
