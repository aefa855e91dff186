import { darker, fill, glow, lighter, oval, place, rounded, shaded, sprite, stroke, type Sprite } from '#engine/art/svg'
import type { Palette } from '#shared/palette'
import { INK } from './units/parts'

const BOLT = 'M10 5q4 5 3.5 11L10 36 6.5 16Q6 10 10 5z'

export const shot = (colour: string): Sprite =>
  sprite(
    20,
    40,
    glow(10, 18, 10, colour, 0.7, 18),
    stroke(BOLT, darker(colour, 0.6), 2),
    shaded(BOLT, lighter(colour, 0.8), colour),
  )

export const bomb = ({ red, gold, text }: Palette): Sprite =>
  sprite(
    24,
    28,
    stroke('M13 8q1-5 6-4.5', text, 1.8),
    fill(oval(20, 3.5, 2.6), gold),
    shaded(oval(11.5, 17, 10), lighter(red, 0.15), darker(red, 0.25)),
    stroke('M5.5 15q1-3.5 4.5-4.5', text, 1.8, 0.8),
  )

export const twinBolts = ({ cyan }: Palette): Sprite =>
  sprite(24, 28, shaded('M6 2q5 5 4 12v12H2V14Q1 7 6 2zM18 2q5 5 4 12v12h-8V14q-1-7 4-12z', lighter(cyan, 0.7), cyan))

const CHUTE = 'M16 38a26 26 0 0 1 52 0q-9-6-17 0q-9-6-18 0q-8-6-17 0z'
const CORDS = 'M17 38 30 58M67 38 54 58M34 37l4 20M50 37l-4 20'

/** Draws a supply under a parachute, so that it can never be taken for an enemy. */
export function supply(load: Sprite, colour: string, { text, deep }: Palette): Sprite {
  const crate = rounded(26, 54, 32, 32, 8)
  return sprite(
    84,
    100,
    glow(42, 56, 42, colour, 0.4, 44),
    stroke(CORDS + CHUTE, INK, 2.6),
    stroke(CORDS, text, 1),
    shaded(CHUTE, lighter(colour, 0.3), darker(colour, 0.1)),
    fill('M42 12q10 8 9 26q-9-6-18 0q-1-18 9-26z', text),
    fill('M42 12a26 26 0 0 1 26 26q-4-3-9-3q0-16-17-23z', INK, 0.22),
    stroke('M22 28q3-8 10-11', text, 1.6, 0.8),
    stroke(crate, INK, 5.2),
    fill(crate, deep),
    stroke(crate, colour, 2.5),
    place(load, 32, 58, 0.84),
  )
}
