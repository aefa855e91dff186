import { at } from '#engine/art/illustration'
import { fill, stroke } from '#engine/art/svg'
import * as part from './parts'

const { blob, both, bubble, cheek, cloud, disc, eye, eyes, INK, laugh, sky, soft, waves, WHITE } = part

const reed = (x: number, y: number): string =>
  stroke(`M${x} ${y - 8}v80`, '#4ea352', 3) + stroke(`M${x} ${y}v16`, '#9a6844', 8)

const duckling = (): part.Friend => ({
  backdrop: [
    sky('#d9f3ff') + cloud(58, 50) + reed(22, 84) + reed(178, 100) + waves(130, '#7fd0ee') + waves(168, '#5cb8e4'),
    stroke('M40 156q56 18 116-2', WHITE, 3, 0.8),
  ].join(''),
  figure: [
    fill('M38 100q16 14 40 10h50q20 8 18 26q-4 22-50 22q-58 0-58-58z', '#ffd23f'),
    stroke('M116 50q-2-10-9-12M119 50q1-10 7-14', '#ffdd5c', 5),
    soft('M142 80q14 3 24-1q-2 15-24 14z', '#ff8b33', 4) + disc(117, 82, 33, '#ffdd5c'),
    soft('M142 83q10 0 22-3q-4 9-22 9z', '#ff9d45', 4),
    fill('M66 120q22 4 38 0q12 4 8 14q-6 12-22 10q-20-4-24-24z', '#f5b622'),
    eye(127, 76, 5.5) + cheek(118, 93, 8),
  ].join(''),
})

const frog = (): part.Friend => ({
  backdrop: [
    sky('#fde7f0') + reed(26, 76) + reed(172, 80) + waves(128, '#8fd8e6'),
    fill('M100 166l44 18c50-14 36-42-44-42s-84 40 16 45z', '#2f9460'),
  ].join(''),
  figure: [
    both(at(60, 144, blob(0, 0, 15, 23, '#5cb548'), 1, -28), stroke('M62 162l-18 1M62 162l-13 7', '#5cb548', 7)),
    blob(100, 136, 35, 30, '#74cb55') + blob(100, 142, 21, 22, '#eaf8b8'),
    both(stroke('M76 132l6 32l-8 4M82 164l6 5', '#86d862', 8)),
    blob(100, 96, 50, 32, '#86d862') + both(disc(74, 66, 18, '#86d862'), disc(74, 66, 12, WHITE)),
    eyes(25, 67, 6.5) + both(cheek(64, 100, 8), disc(95, 87, 1.5, INK)) + stroke('M77 98q23 22 46 0', INK, 3),
    soft('M90 58l-3-18 8 7 5-11 5 11 8-7-3 18z', '#ffc42e', 3),
  ].join(''),
})

const whale = (): part.Friend => ({
  backdrop: sky('#ffe8d1') + disc(158, 52, 15, '#ffc95c') + waves(126, '#9be0f0') + waves(166, '#63c3e8'),
  figure: [
    stroke('M76 72V50q-2-14-16-8M76 50q2-16 17-10', '#5cc4ee', 6),
    disc(52, 52, 3.5, '#5cc4ee') + disc(101, 50, 3.5, '#5cc4ee') + disc(76, 28, 3.5, '#5cc4ee'),
    fill('M156 102q-22-4-22-26q16 0 24 13q8-13 24-11q0 22-17 25z', '#3f74cf'),
    fill('M24 122c0-32 24-48 52-48c44 0 48 44 68 42q10-2 11-18h12c4 40-30 62-84 62c-38 0-59-14-59-38z', '#4a86e0'),
    fill('M26 133q46 14 90 24q-14 3-33 3q-48 0-57-27z', '#dff1ff'),
    fill('M92 136q18-2 24 22q-22 2-24-22z', '#3566bd'),
    eye(70, 114, 5.5) +
      cheek(82, 125) +
      stroke('M38 122q12 12 26 6', INK, 2.8) +
      stroke('M42 96q7-10 18-12', '#9cc4fa', 4),
  ].join(''),
})

const crab = (): part.Friend => ({
  backdrop: [
    sky('#cdefff') + cloud(100, 34, 0.8) + waves(98, '#6ccbe6') + part.hill(138, '#ffe3a3') + part.shade(100, 162, 52),
    part.twinkle(124, 180, 1.3, '#ff9d6b'),
  ].join(''),
  figure: [
    both(
      stroke('M62 130q-20-2-28 10M64 140q-16 2-20 16M74 148q-10 4-10 16M64 116q-18-6-18-26', '#dd4a3a', 7),
      fill('M46 96c-24-2-26-34-6-44l6 22 12-18c16 12 10 40-12 40z', '#f4604a'),
      stroke('M86 104V86', '#f4604a', 7),
    ),
    blob(100, 126, 45, 31, '#f4604a') + both(disc(85, 82, 12, WHITE)) + eyes(14, 83, 5.5),
    both(fill('M66 126a8 6 0 1 0 16 0a8 6 0 1 0-16 0z', '#ffab9a')) + laugh(100, 122, 11),
    stroke('M70 112q4-6 11-8', '#ff9c88', 4),
  ].join(''),
})

const octopus = (): part.Friend => ({
  backdrop: [
    sky('#54c2d8') + part.hill(184, '#ffe3a3') + bubble(36, 72, 7) + bubble(48, 48, 4) + bubble(162, 68, 6),
    bubble(170, 90, 3),
  ].join(''),
  figure: [
    both(stroke('M78 116q-8 38-26 40M94 120q4 34-2 48', '#8a57c9', 12)),
    both(stroke('M72 110q-16 24-34 18q-12-6-6-18M86 118q0 30-12 44q-5 5-11 5', '#ad7be8', 13)),
    both(disc(40, 129, 2.2, '#ffd9ee'), disc(51, 128, 2.2, '#ffd9ee'), disc(81, 148, 2.2, '#ffd9ee')),
    fill('M56 86a44 46 0 0 1 88 0q0 42-44 42t-44-42z', '#ad7be8'),
    eyes(18, 92, 6) +
      both(cheek(71, 106)) +
      laugh(100, 104, 7) +
      disc(73, 68, 4, '#cba6f7') +
      disc(82, 60, 2.5, '#cba6f7'),
    at(110, 46, soft('M-24 0h48l6-12h-16L0-26l-14 14h-16z', WHITE, 2) + stroke('M-24-5h48', '#ef5b6b', 3), 1, 12),
  ].join(''),
})

export const WATER_FRIENDS = { duckling, frog, whale, crab, octopus }
