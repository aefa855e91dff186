import { at, repeat } from '#engine/art/illustration'
import { fill, stroke } from '#engine/art/svg'
import * as part from './parts'

const { blob, both, cheek, cloud, daisy, disc, eye, eyes, INK, meadow, shade, smile, soft, WHITE } = part

const hedgehog = (): part.Friend => ({
  backdrop: meadow('#ffe9b8') + cloud(148, 50) + daisy(166, 150, WHITE, 0.9) + shade(98, 162, 58),
  figure: [
    blob(72, 158, 11, 6, '#c98d5e') + blob(120, 158, 11, 6, '#c98d5e'),
    repeat(11, (index) => at(86, 122, soft('M-12-42-3-60 12-42z', '#6f4630'), 1, -118 + 17 * index)),
    fill('M40 130a47 50 0 1 1 93 0q0 26-46 26t-47-26z', '#6f4630'),
    repeat(7, (index) => at(88, 124, soft('M-8-26-3-43 8-26z', '#9a6844', 4), 1, -116 + 23 * index)),
    disc(88, 124, 29, '#9a6844'),
    fill('M92 128c0-24 16-34 32-30c14 4 20 18 40 22c0 22-24 36-46 36c-16 0-26-10-26-28z', '#fbdcb2'),
    disc(104, 102, 9, '#fbdcb2') + disc(104, 102, 5, '#f0a58f'),
    disc(164, 120, 6.5, INK) + eye(130, 119) + cheek(118, 133) + stroke('M134 137q8 5 15-2', INK, 2.6),
    stroke('M84 50q0-7 4-11', '#6f4630', 3) + fill('M87 44q6-12 17-6q-6 11-17 6z', '#58b35c'),
    fill('M84 50c14-8 22 6 16 18q-6 11-16 7q-10 4-16-7c-6-12 2-26 16-18z', '#ef4f4f'),
    stroke('M73 57q1-3 4-3', '#ffc2b8', 3),
  ].join(''),
})

const snail = (): part.Friend => ({
  backdrop: meadow('#d5f0ff') + cloud(62, 42) + daisy(24, 112, '#ff9ccb') + shade(98, 163, 62),
  figure: [
    stroke('M136 86l-7-26M152 86l7-26', '#f3c36b', 5) + disc(128, 57, 6, '#f3c36b') + disc(160, 57, 6, '#f3c36b'),
    fill('M30 160q14-18 44-20h46v-38a24 24 0 0 1 48 0v22q0 38-40 38H34q-5 0-4-2z', '#ffd98a'),
    disc(82, 108, 43, '#e8638c') + disc(80, 105, 39, '#f584a6'),
    stroke('M84 108c-2-8-14-5-13 4c2 14 24 14 27-3c3-22-26-31-39-15c-14 17-4 42 16 47', '#c5446f', 5),
    stroke('M68 75q12-5 24-1', '#ffc9da', 4),
    eye(135, 101, 4.5) + eye(156, 101, 4.5) + cheek(130, 113, 5) + cheek(161, 113, 5) + smile(146, 111, 7),
  ].join(''),
})

const rabbit = (): part.Friend => ({
  backdrop: meadow('#a5cdf9') + daisy(36, 130, WHITE) + daisy(166, 126, '#ff9ccb') + shade(100, 176, 42),
  figure: [
    at(84, 74, blob(0, -24, 12, 32, '#fffaf2') + blob(0, -23, 6, 23, '#ffb9c4'), 1, -12),
    at(116, 74, blob(0, -24, 12, 32, '#fffaf2') + blob(0, -23, 6, 23, '#ffb9c4'), 1, 24),
    disc(136, 158, 11, WHITE) + blob(100, 146, 33, 30, '#efe3d6'),
    both(blob(76, 171, 16, 8, '#fffaf2')) + blob(100, 98, 39, 32, '#fffaf2'),
    eyes(16, 94) + both(cheek(74, 107)) + part.muzzle(104, '#f27c93'),
    stroke('M122 138l16-10M122 138l19 0M122 138l9-16', '#4aa64c', 5),
    soft('M116 133q10 4 8 15l-44 13z', '#ff8b33') + stroke('M104 141l2 5M95 150l2 4', '#d96a1a', 2),
    blob(86, 146, 9, 7, '#fffaf2') + blob(116, 153, 9, 7, '#fffaf2'),
  ].join(''),
})

const ladybird = (): part.Friend => ({
  backdrop: [
    part.sky('#fff3c4') + cloud(44, 66, 0.8),
    fill('M8 150Q70 104 196 140Q150 206 60 190z', '#6fc063') + stroke('M10 156q90 22 176-12', '#4ea352', 3),
  ].join(''),
  figure: [
    stroke('M58 136l-5 16h-6M84 138v17h-6M110 138l4 16h6', INK, 5),
    stroke('M134 90q-4-18-14-24M152 90q2-18 12-24', INK, 3) + disc(119, 65, 5, INK) + disc(164, 66, 5, INK),
    fill('M32 128a54 60 0 0 1 108 0q0 13-54 13t-54-13z', '#ee4545'),
    disc(56, 116, 9, INK) + disc(82, 90, 10, INK) + disc(90, 123, 8, INK) + disc(111, 99, 7, INK),
    stroke('M49 97q5-11 15-16', '#ffb0a6', 5),
    disc(143, 116, 29, INK) + blob(145, 121, 23, 20, '#ffe6cf'),
    eye(136, 117, 4) + eye(155, 117, 4) + cheek(130, 127, 4.5) + cheek(161, 127, 4.5) + smile(146, 127, 6),
  ].join(''),
})

const bee = (): part.Friend => ({
  backdrop: [
    part.sky('#8fd3f7') + cloud(152, 48, 0.8) + part.hill(182, '#84c86a'),
    daisy(60, 166, '#ff9ccb', 1.6) + daisy(104, 176, WHITE, 1.3) + daisy(142, 164, '#c9a6ff', 1.5),
  ].join(''),
  figure: [
    at(88, 80, blob(0, -22, 16, 26, '#eef9ff'), 1, -34) + at(98, 78, blob(0, -24, 17, 28, WHITE), 1, 6),
    stroke('M128 76q0-12 6-18M142 82q6-10 15-11', INK, 3) + disc(135, 57, 4.5, INK) + disc(158, 71, 4.5, INK),
    soft('M46 101l-16 7 16 6z', INK, 4) + stroke('M84 140l-3 9M108 142v9', INK, 4),
    blob(102, 107, 58, 38, '#ffcd38'),
    fill(
      'M60 80.8q6-4 14-7q-10 33 0 66.5q-8-3-14-7q-7-26 0-52.5zM88 70q7-1 15-1q-11 38 0 76q-8 0-15-1q-10-37 0-74z',
      INK,
    ),
    eye(121, 102) + eye(145, 102) + cheek(114, 116, 6) + cheek(151, 115, 5) + part.laugh(133, 114, 7),
    at(100, 52, stroke('M0-10v22', '#cfe9f7', 2), 1, 6),
  ].join(''),
})

export const GARDEN_FRIENDS = { hedgehog, snail, rabbit, ladybird, bee }
