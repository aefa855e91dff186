// These drawings tell two players apart, by shape and number as well as by colour.
import { fill, lighter, oval, place, sprite, stroke, type Art, type Sprite } from '#engine/art/svg'
import { markOf } from '#engine/players'
import type { Theme } from '#engine/theme'
import { BOTH_PLAYERS } from '#shared/stored/players'
import { dashed } from './markers'
import { parachutist } from './units/pickups'
import { paintedPlanes } from './units/planes'

const [INK, WHITE] = ['#0b0e1d', '#ffffff']
/** One plane is light and the other dark, so that they differ in grey too. */
const BODY_COLOURS = ['#fbfdff', '#49506b']
/** The digits are drawn as lines, since a drawing cannot use the page's fonts. */
const DIGITS = ['M11.6 11.4l3.2-2.6v10.4', 'M10.9 11.6c.4-3.6 6.4-3.4 6.2.2-.1 2.2-3.6 4-6 6.9h6.4']

/** Returns the name that a drawing has in a player's own version. */
export const playerDrawing = (name: string, player: number): string => `${name}-p${player}`

function outlineOf(player: number, middle: number, radius: number): string {
  if (markOf(player).shape === 'circle') return oval(middle, middle, radius)
  const reach = 1.25 * radius
  return `M${middle} ${middle - reach}l${reach} ${reach} ${-reach} ${reach} ${-reach} ${-reach}z`
}

/** A mark has no white core, which every bullet has. */
const mark = (player: number, colour: string): Sprite =>
  sprite(
    28,
    28,
    fill(outlineOf(player, 14, 11.2), INK),
    fill(outlineOf(player, 14, 9.8), colour),
    stroke(DIGITS[player - 1]!, INK, 2.4),
  )

/** Outlines a plane in its player's colour, so that the dark one shows over a dark place too. */
const outlined = (plane: Sprite, colour: string): Sprite =>
  sprite(
    plane.width + 6,
    plane.height + 6,
    `<filter id="outline"><feMorphology in="SourceAlpha" operator="dilate" radius="1.6" result="grown"/>`,
    `<feFlood flood-color="${lighter(colour, 0.35)}"/><feComposite in2="grown" operator="in"/></filter>`,
    `<g filter="url(#outline)">${place(plane, 3, 3)}</g>`,
    place(plane, 3, 3),
  )

const CANOPY = 'M5 36C5-7 75-7 75 36q-9-7-17.5 0q-9-7-17.5 0q-9-7-17.5 0Q14 29 5 36z'
const CORDS = 'M5 36 31 58M22.5 36 31 58M57.5 36 49 58M75 36 49 58'

const parachute = (player: number, colour: string): Sprite =>
  sprite(
    80,
    86,
    stroke(CORDS, INK, 2.4, 0.6),
    stroke(CORDS, WHITE, 1),
    place(parachutist(), 24, 53),
    stroke(CANOPY, INK, 3),
    fill(CANOPY, colour),
    fill('M22.5 36C22 14 32 4 40 4s18 10 17.5 32q-9-7-17.5 0q-9-7-17.5 0z', BODY_COLOURS[player - 1]!),
    place(mark(player, colour), 26, 4.5),
  )

function drawingsOf(player: number, colour: string): Art {
  const shield = outlineOf(player, 64, 46)
  return {
    mark: mark(player, colour),
    parachute: parachute(player, colour),
    'hit-point': sprite(
      18,
      18,
      fill(outlineOf(player, 9, 6.5), INK),
      fill(outlineOf(player, 9, 5.2), colour),
      fill(outlineOf(player, 9, 3), WHITE),
    ),
    'focus-ring': sprite(64, 64, dashed(outlineOf(player, 32, 23), '22 14.1', colour, 2, 0.9)),
    shield: sprite(128, 128, fill(shield, colour, 0.12), stroke(shield, INK, 4, 0.4), stroke(shield, colour, 2, 0.9)),
  }
}

export function playerArt(theme: Theme): Art {
  const art: Record<string, Sprite> = {}
  for (const player of BOTH_PLAYERS) {
    const colour = theme[markOf(player).colour]
    const livery = { body: BODY_COLOURS[player - 1]!, trim: colour }
    // The player's number follows the plane's own name, and comes before any bank's.
    for (const [name, plane] of Object.entries(paintedPlanes({ livery })))
      art[name.replace(/^[a-z]+/, (id) => playerDrawing(id, player))] = outlined(plane, colour)
    for (const [name, drawing] of Object.entries(drawingsOf(player, colour))) art[playerDrawing(name, player)] = drawing
  }
  return art
}
