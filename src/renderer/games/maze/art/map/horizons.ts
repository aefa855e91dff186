import { at, repeat } from '#engine/art/illustration'
import { fill, glow, oval, shaded, stroke } from '#engine/art/svg'
import { box, diceOf, faded } from '../shapes'
import { cog } from '../worlds/clockworks'
import { crystals, pine } from '../worlds/props'

/** The far edge of a map's ground lies about this far down. */
export const HORIZON = 128

const sky = (top: string, bottom: string): string => shaded(box(0, 0, 800, HORIZON + 30), top, bottom)

const sun = (x: number, y: number, radius: number, colour: string): string =>
  glow(x, y, radius * 5, colour, 0.7) + fill(oval(x, y, radius), colour)

const CLOUD = 'M-44 0a12 12 0 0 1 14-14a19 19 0 0 1 35-7a14 14 0 0 1 22 7a11 11 0 0 1 15 14z'

const clouds = (colour: string): string =>
  faded(
    [
      at(90, 48, fill(CLOUD, colour)),
      at(340, 34, fill(CLOUD, colour), 0.6),
      at(520, 62, fill(CLOUD, colour), 0.8),
      at(750, 36, fill(CLOUD, colour), 0.7),
    ].join(''),
    0.8,
  )

function stars(): string {
  const dice = diceOf(3)
  return fill(
    repeat(60, () => oval(dice(0, 800), dice(0, 100), dice(5, 13) / 10)),
    '#eef4ff',
    0.8,
  )
}

function hills(top: number, colour: string, seed: number): string {
  const dice = diceOf(seed)
  return fill(`M-60 170V${top + 20}${repeat(5, () => `q${dice(60, 130)} ${-dice(22, 60)} 190 0`)}V170z`, colour)
}

function peaks(height: number, lit: string, shade: string, seed: number): string {
  const dice = diceOf(seed)
  return repeat(9, (index) =>
    at(
      100 * index + dice(-25, 25),
      HORIZON + 8,
      fill('M-1 0 0-1 1.1 0z', shade) + fill('M-1 0 0-1 .1-.6-.1-.4.1 0z', lit),
      (height * dice(60, 100)) / 100,
    ),
  )
}

function town(colour: string, seed: number): string {
  const dice = diceOf(seed)
  return repeat(27, (index) => {
    const [x, top] = [30 * index, HORIZON - dice(10, 30)]
    const crown = [`M${x} ${top}l15-9 15 9z`, oval(x + 15, top, 12, 15), `M${x + 10} ${top}v-26l5-13 5 13v26z`, ''][
      dice(0, 3)
    ]!
    return fill(box(x, top, 31, 50), colour) + fill(crown, colour)
  })
}

function stalactites(length: number, colour: string, seed: number): string {
  const dice = diceOf(seed)
  return fill(
    repeat(22, (index) => `M${38 * index - 14} 0h52l-${dice(22, 30)} ${dice(length / 3, length)}z`),
    colour,
  )
}

/** Each world's map has one of these behind it, in the order of the worlds. */
export const HORIZONS: readonly (() => string)[] = [
  () =>
    sky('#6fbdf0', '#e4f6e4') +
    sun(640, 44, 20, '#fff6c2') +
    clouds('#ffffff') +
    hills(92, '#9fd0a0', 1) +
    hills(108, '#82bf78', 2),
  () =>
    sky('#0a1233', '#2b4a7c') +
    stars() +
    sun(610, 46, 22, '#e4eeff') +
    fill(oval(603, 41, 5) + oval(618, 54, 3.5), '#c4d4f2') +
    hills(96, '#1b3559', 3) +
    repeat(34, (index) => at(24 * index, 138, pine('#16384c'), 0.6 + ((index * 7) % 5) / 10)),
  () =>
    sky('#5b4a8f', '#ffb06b') +
    sun(190, 84, 28, '#ffe2a0') +
    clouds('#f7a58a') +
    peaks(70, '#9a6a86', '#7a5679', 4) +
    hills(112, '#7c6548', 5),
  () =>
    sky('#12275a', '#6fb0d8') +
    stars() +
    repeat(4, (band) =>
      stroke(`M-20 ${60 - 8 * band}q140-60 290-10t270-8 280-6`, band > 1 ? '#b79bff' : '#7dffd0', 22, 0.17),
    ) +
    peaks(84, '#dcecfb', '#8fb4e0', 6) +
    peaks(44, '#f4f9ff', '#a9c9ec', 7),
  () =>
    sky('#1a0f3a', '#4a2a8a') +
    glow(400, 110, 380, '#c06cff', 0.45, 110) +
    peaks(74, '#3b2878', '#2b1c5e', 8) +
    stalactites(96, '#251852', 9) +
    stalactites(54, '#120b28', 10) +
    [90, 310, 560, 720].map((x, index) => at(x, 136, crystals(index % 2 ? '#ff8fd8' : '#6fe3f5'), 0.9)).join(''),
  () =>
    sky('#7cc8ea', '#fff0d4') +
    sun(150, 56, 22, '#fffbe0') +
    clouds('#ffffff') +
    at(14, -10, town('#ecc9b4', 11)) +
    town('#dba48c', 12),
  () =>
    sky('#1d1216', '#7a4424') +
    glow(400, 120, 420, '#ff9d45', 0.5, 120) +
    repeat(7, (index) =>
      at(
        40 + 122 * index,
        index % 2 ? 40 : 92,
        cog(index % 2 ? '#5a3a26' : '#80552c'),
        index % 2 ? 2.3 : 2.9,
        9 * index,
      ),
    ),
  () =>
    sky('#d9706a', '#ffdc9a') +
    sun(580, 78, 32, '#fff1c4') +
    clouds('#ffd2a8') +
    peaks(62, '#c98470', '#ab6c68', 13) +
    hills(114, '#c4854f', 14),
]
