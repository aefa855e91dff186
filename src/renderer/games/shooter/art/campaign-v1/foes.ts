import { darker, fill, lighter, oval, place, rounded, shaded, sprite, stroke, type Sprite } from '#engine/art/svg'
import { range } from '#engine/rules/numbers'
import { mix, type Palette } from '#shared/palette'
import type { BossKind } from '../../campaign-v1/bosses'
import type { FoeKind } from '../../campaign-v1/foes'
import { large, medium, small } from '../aircraft'
import { centredSprite, pair } from './helpers'

const scaled = (drawing: Sprite, scale: number): Sprite =>
  sprite(drawing.width * scale, drawing.height * scale, place(drawing, 0, 0, scale))
const radialCopies = (count: number, part: string): string =>
  range(0, count - 1)
    .map((turn) => `<g transform="rotate(${(360 * turn) / count})">${part}</g>`)
    .join('')
const body = (path: string, colour: string): string => shaded(path, darker(colour, 0.35), lighter(colour, 0.12))
const box = (width: number, height: number): { width: number; height: number } => ({ width, height })

export function foes(palette: Palette): Record<FoeKind, Sprite> {
  const { gold, ink, red, orange, violet, blue, green, stone, muted, wood, cyan } = palette
  return {
    dart: scaled(small(), 0.82),
    fighter: scaled(medium(), 0.8),
    bomber: scaled(large(), 0.62),
    wasp: centredSprite(
      box(50, 48),
      pair(fill('M4-2Q14-22 25-14Q24 2 4 6z', muted, 0.85)),
      body('M0-24C12-14 11 12 0 24C-11 12-12-14 0-24z', gold),
      stroke('M-6-11h12M-8-3H8', ink, 3.5),
      fill(oval(0, 11, 4, 5), ink),
    ),
    hawk: centredSprite(
      box(56, 50),
      pair(
        body('M0-6 28-25 22 0 6 14z', wood),
        stroke('M12-5 23-16', ink, 2, 0.5),
        fill('M0-10l8-13L0-19z', darker(wood, 0.3)),
      ),
      body('M0-16C8-6 6 14 0 25C-6 14-8-6 0-16z', lighter(wood, 0.2)),
      fill('M-3 16h6L0 26z', red),
    ),
    mine: centredSprite(
      box(48, 48),
      radialCopies(8, fill('M-4-13 0-24 4-13z', muted)),
      body(oval(0, 0, 15), stone),
      stroke(oval(0, 0, 9), ink, 2),
      fill(rounded(-4, -4, 8, 8, 1), orange),
    ),
    sniper: centredSprite(
      box(44, 66),
      pair(body('M3-20 22-30v18L4 4z', blue), fill('M18-28l4-2v18l-4 3z', cyan)),
      stroke('M0 8v24', muted, 4),
      body('M0-32 8-12 5 14H-5L-8-12z', lighter(blue, 0.2)),
      fill(oval(0, -6, 3, 7), ink),
    ),
    airship: centredSprite(
      box(76, 104),
      pair(body('M6-34 26-52v20L14-22z', darker(green, 0.3)), body(rounded(27, -6, 11, 24, 5), stone)),
      body(oval(0, 0, 29, 50), darker(green, 0.15)),
      stroke('M0-49v98M-12-44q-12 44 0 88M12-44q12 44 0 88', ink, 1.5, 0.4),
      fill(oval(0, 0, 12), darker(green, 0.7)),
      radialCopies(6, fill(oval(0, 8, 1.8), gold)),
    ),
    spinner: centredSprite(
      box(64, 64),
      radialCopies(3, body('M-5-8C-14-26 4-36 20-25C8-26 4-18 8-6z', violet)),
      body(oval(0, 0, 13), lighter(violet, 0.2)),
      fill('M0-7 6 4H-6z', ink),
    ),
    courier: centredSprite(
      box(62, 50),
      body(rounded(-31, -8, 62, 14, 7), muted),
      body(rounded(-12, -25, 24, 7, 3), muted),
      body(rounded(-11, -20, 22, 44, 10), lighter(cyan, 0.3)),
      fill('M-2.5-7h5v6h6v5h-6v6h-5V4h-6v-5h6z', ink),
    ),
  }
}

export function bosses({
  gold,
  ink,
  red,
  orange,
  violet,
  blue,
  cyan,
  stone,
  muted,
  wood,
  text,
  deep,
}: Palette): Record<BossKind, Sprite> {
  const gunPort = (x: number, y: number, radius = 9): string =>
    fill(oval(x, y, radius), ink) + stroke(oval(x, y, radius), muted, 2) + fill(oval(x, y, radius / 3), red)
  const [steel, ice] = [mix(stone, blue, 0.3), mix(cyan, stone, 0.45)]
  return {
    pelican: centredSprite(
      box(236, 140),
      pair(
        body('M0-66l44-2v14L0-44z', steel),
        body('M0-30 108-16q10 2 10 12v10q0 8-10 9L0 24z', steel),
        fill('M96-17l10 1v31l-10 1z', orange),
        body(rounded(54, -26, 24, 60, 11), muted),
        gunPort(66, 22),
        body(rounded(26, -20, 16, 46, 8), stone),
        stroke('M22 28h24', text, 2, 0.5),
      ),
      body('M0-70C16-50 24 0 22 30Q18 62 0 70Q-18 62-22 30C-24 0-16-50 0-70z', muted),
      fill('M-14 44h28Q10 66 0 70Q-10 66-14 44z', orange),
      fill(rounded(-12, 26, 24, 10, 5), ink),
      gunPort(0, 0, 11),
    ),
    scorpion: centredSprite(
      box(216, 170),
      stroke('M0-40C0-84 44-88 40-62', darker(wood, 0.2), 15),
      fill('M31-64h18L40-42z', red),
      pair(
        stroke('M30-26l34-22 18 8M34-10l42-12 18 12', darker(wood, 0.35), 7),
        stroke('M28 14 62 4l18 18', wood, 15),
        body('M80 8c26 8 32 44 14 70l-8-34-12 4-4 26C52 50 56 16 80 8z', orange),
        gunPort(80, 24, 8),
      ),
      body('M0-52C34-48 46-10 38 24L18 54H-18L-38 24C-46-10-34-48 0-52z', wood),
      stroke('M-30-28Q0-16 30-28M-38-6Q0 8 38-6', ink, 2.5, 0.45),
      pair(fill(oval(11, 40, 5, 3), gold)),
      gunPort(0, 16, 11),
    ),
    warden: centredSprite(
      box(256, 132),
      pair(
        body('M92-16l34-30v34zM92 16l34 30V12z', darker(violet, 0.3)),
        body(rounded(58, 30, 24, 34, 10), stone),
        stroke('M54 62h32', text, 2, 0.5),
      ),
      body(oval(0, 0, 118, 50), mix(violet, stone, 0.5)),
      stroke('M-116 0h232M-100-24Q0-44 100-24M-100 24Q0 44 100 24', ink, 2, 0.35),
      fill(rounded(-98, -13, 196, 26, 13), deep),
      pair(gunPort(86, 0, 8), gunPort(62, 0, 8), fill(rounded(26, -4, 8, 8, 2) + rounded(39, -4, 8, 8, 2), gold)),
      body(oval(0, 0, 23), muted),
      gunPort(0, 0, 14),
    ),
    glacier: centredSprite(
      box(190, 190),
      radialCopies(6, body('M0-95 15-66 10-30H-10L-15-66z', ice) + stroke('M0-88v54', text, 1.5, 0.5)),
      `<g transform="rotate(30)">${radialCopies(6, body('M0-72 13-44 0-26-13-44z', steel))}</g>`,
      body('M0-46 40-23V23L0 46-40 23V-23z', ice),
      stroke('M0-30 26-15V15L0 30-26 15V-15z', ink, 2.5, 0.6),
      pair(gunPort(50, 0, 8)),
      gunPort(0, 0, 15),
    ),
    eclipse: centredSprite(
      box(250, 170),
      pair(
        stroke('M60 0h40', stone, 10),
        body(rounded(92, -58, 32, 116, 4), blue),
        stroke('M108-58V58M92-29h32M92 0h32M92 29h32', ink, 1.5, 0.6),
      ),
      radialCopies(12, fill('M-7-70 0-85 7-70z', darker(gold, 0.2))),
      stroke(oval(0, 0, 66), darker(gold, 0.3), 13),
      radialCopies(6, stroke('M0-62v26', stone, 8)),
      body(oval(0, 0, 44), stone),
      fill(oval(0, 0, 33), ink),
      stroke('M-22-16A27 27 0 1 0 16-22', gold, 4),
      pair(gunPort(62, 0, 10)),
      gunPort(0, 0, 11),
    ),
  }
}
