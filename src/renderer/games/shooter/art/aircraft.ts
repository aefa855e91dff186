import {
  darker,
  fill,
  glow,
  lighter,
  mirrored,
  oval,
  rounded,
  shaded,
  sprite,
  stroke,
  type Sprite,
} from '#engine/art/svg'
import { mix, type Palette } from '#shared/palette'
import { SHAPES, type Shape } from '../rules/shapes'

/** Builds a sprite around its centre, like its hit shape, with a little room for the outline. */
export const centredSprite = ({ width, height }: Pick<Shape, 'width' | 'height'>, ...parts: string[]): Sprite =>
  sprite(width + 6, height + 6, `<g transform="translate(${width / 2 + 3} ${height / 2 + 3})">`, ...parts, '</g>')

export const pair = (...half: string[]): string => mirrored(0, half.join(''))

export function player({ text, cyan, blue, ink, muted }: Palette): Sprite {
  return centredSprite(
    SHAPES.player,
    pair(
      stroke('M25 18V-2', muted, 3.5),
      shaded('M0-22 10-8 36 19v8L8 23H0z', text, muted),
      fill('M28 11l8 8v8l-8-1z', cyan),
      stroke('M12 4l12 13', blue, 2.5),
      shaded('M0 22h7l13 16v6L0 38z', text, muted),
    ),
    fill(rounded(-6, 32, 12, 10, 3), darker(blue, 0.45)),
    shaded('M0-44C7-34 10-16 10 4L7 36H-7L-10 4C-10-16-7-34 0-44z', text, mix(text, muted, 0.55)),
    fill('M0-44C3-40 4.5-36 5.5-32h-11C-4.5-36-3-40 0-44z', cyan),
    shaded('M0-24c7 6 7 20 0 24c-7-4-7-18 0-24z', blue, mix(blue, ink, 0.6)),
    stroke('M-1.5-18q-2 4-1.5 8', text, 1.5, 0.8),
    stroke('M0 14v20', blue, 2.5),
  )
}

/** Draws the small enemy, a dart-shaped plane. */
export function small({ red, ink, gold }: Palette): Sprite {
  return centredSprite(
    SHAPES.small,
    pair(
      shaded('M0-10 28-16v12L6 12H0z', darker(red, 0.2), red),
      fill('M22-14.7 28-16v12l-6 4.4z', gold),
      fill('M0-14l11-9v7l-6 7z', darker(red, 0.3)),
    ),
    shaded('M-5-19h10C9-4 7 12 0 23C-7 12-9-4-5-19z', red, lighter(red, 0.35)),
    fill(oval(0, 6, 3.2, 6.5), ink, 0.85),
  )
}

/** Draws the medium enemy, a twin-boomed fighter. */
export function medium({ orange, ink, text, red }: Palette): Sprite {
  return centredSprite(
    SHAPES.medium,
    fill(rounded(-20, -47, 40, 10, 4), darker(orange, 0.25)),
    pair(
      shaded('M0-12 38-7q4 1 4 5v6q0 4-4 5L0 17z', darker(orange, 0.22), orange),
      fill('M29-8.2l6 .8V9.6l-6 1.3z', text),
      shaded('M15-48h4l5 56q0 16-7 20q-7-4-7-20z', darker(orange, 0.1), lighter(orange, 0.25)),
      fill(oval(17, 26, 3.5, 4), red),
      fill(oval(17, 28, 12, 2), text, 0.45),
    ),
    shaded('M0-24C11-10 11 30 0 48C-11 30-11-10 0-24z', orange, lighter(orange, 0.4)),
    fill(oval(0, 16, 4.5, 11), ink, 0.85),
    stroke('M-1.5 11v6', text, 1.5, 0.7),
  )
}

/** The large enemy's propellers turn at these points, mirrored on each side of its middle. */
export const ENGINES = [
  { x: 36, y: 62 },
  { x: 68, y: 42 },
]

/** Draws the large enemy, a four-engined bomber. */
export function large({ pink, violet, ink, gold, text }: Palette): Sprite {
  const hull = mix(violet, pink, 0.35)
  const engines = ENGINES.map(
    ({ x, y }) =>
      shaded(rounded(x - 9, y - 58, 18, 58, 9), darker(hull, 0.4), lighter(hull, 0.1)) +
      fill(rounded(x - 9, y - 16, 18, 5, 1), gold),
  )
  return centredSprite(
    SHAPES.large,
    pair(
      shaded('M0-104l42-11q6 0 6 6v12L0-72z', darker(hull, 0.45), darker(hull, 0.2)),
      shaded('M0-62 92-12q8 4 8 12v10q0 7-8 10L0 58z', darker(hull, 0.42), darker(hull, 0.05)),
      stroke('M24-36 88-2M50-22v54', darker(hull, 0.55), 1.5),
      fill('M84-16.3l7 3.8V20.4l-7 2.9z', gold),
      ...engines,
    ),
    shaded(
      'M0-115C16-95 24-30 24 40C24 85 14 112 0 115C-14 112-24 85-24 40C-24-30-16-95 0-115z',
      darker(hull, 0.15),
      lighter(hull, 0.3),
    ),
    stroke('M0-108v40M-22-12h44M-23 44h46', darker(hull, 0.4), 2.5),
    stroke('M-3.5 16v20M3.5 16v20', ink, 3),
    fill(oval(0, 14, 11), darker(hull, 0.55)),
    fill(oval(0, 14, 5), gold),
    fill('M-15 72h30q-2 24-15 28q-13-4-15-28z', ink, 0.85),
    stroke('M0 73v25M-12 85h24', hull, 2),
    stroke('M-9 76v5', text, 2, 0.7),
  )
}

export const propeller = ({ text }: Palette): Sprite => sprite(34, 6, fill(oval(17, 3, 17, 2.6), text, 0.75))

/** Returns a drawing in one flat colour, for the flash of a hit. */
export function silhouette(drawing: Sprite, colour: string): Sprite {
  return { ...drawing, body: drawing.body.replaceAll(/(fill|stroke)="(?!none)[^"]+"/g, `$1="${colour}"`) }
}

export const flame = ({ cyan, text }: Palette): Sprite =>
  sprite(
    28,
    44,
    glow(14, 14, 14, cyan, 0.7),
    shaded('M8 2h12q2 16-6 42Q6 18 8 2z', text, cyan),
    fill('M11 2h6q0 10-3 20q-3-10-3-20z', text),
  )
