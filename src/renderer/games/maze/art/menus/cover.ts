import { band, coverOf, dot, drift, moving, repeat, strewn, swing } from '#engine/art/illustration'
import { fill, glow, mirrored, oval, shaded, stroke, type Sprite } from '#engine/art/svg'
import { hedges } from './hedges'

const PLAN = [
  '#####################',
  '#...#.....#.....#...#',
  '#.###.###.#.###.###.#',
  '#.....#.......#.....#',
  '###.###.#...#.#.#####',
  '#...#...#...#...#...#',
  '#.###.#.#####.###.#.#',
  '#.....#.....#.....#.#',
  '###########.#########',
].join(' ')
const [FUR, CREAM, DARK] = ['#ff8a3a', '#fff4e0', '#3a1a20']

const pines = (count: number, foot: number, height: number): string =>
  repeat(
    count,
    (at) =>
      `M${(at * 330) / count - 12} ${foot}l11-${height + ((at * at * 7) % 17)} 11 ${height + ((at * at * 7) % 17)}z`,
  )

const distance = (): string =>
  [
    band(-60, 130, '#0a2440', '#12586a', '#4cae94', '#f4eca0'),
    stroke(strewn(44, -60, 44, dot), '#e8fff0', 1.5, 0.7),
    glow(64, 22, 60, '#e8ffd8', 0.4),
    fill('M66 2a21 21 0 1 0 18 30A18 18 0 0 1 66 2z', '#fffbe0'),
    fill('M0 96q50-36 110-6t110-8 100 2v60H0z', '#4a9c88'),
    fill('M246 118V54l-3-1 9-18 9 18-3 1v10h14v-8l6-12 6 12v62z', '#35847a'),
    stroke('M252 58v3m26 2v3', '#fff0a0', 2.4),
    fill(`${pines(22, 122, 20)}M0 118h320v20H0z`, '#2a7468'),
    band(128, 480, '#8fb070', '#d8c078', '#1c5a40', '#082420', '#061a1c'),
  ].join('')

const lantern = (): string =>
  [
    moving({ opacity: [0.75, 1, 0.6, 1, 0.75] }, glow(178, 116, 120, '#ffe27a', 1)),
    stroke('M154 176V84q0-14 13-14t11 14', DARK, 3.6),
    moving(
      swing(178, 82, 12, -9, 5),
      glow(178, 112, 34, '#fff', 0.9),
      shaded('M168 100h20l3 24h-26z', '#fffbe0', '#ffc84a'),
      fill('M178 104q7 9 4 14a5 5 0 0 1-8 0q-3-5 4-14z', '#fff'),
      fill('M173 90h10l9 11h-28zM162 123h32l-4 6h-24z', DARK),
      stroke('M168 100l-3 24m23-24 3 24M178 84v7', DARK, 2.2),
    ),
  ].join('')

const fox = (): string =>
  [
    fill(oval(92, 313, 58, 8), '#04181a', 0.45),
    moving(
      swing(84, 304, 12, -6, 12, -4),
      shaded('M88 312C40 320 14 284 28 232c30 10 28 46 60 54z', FUR, '#d4541e'),
      fill('M28 232c13 4 20 14 26 24l-10-2-3 10-7-7-8 9q-2-17 2-34z', CREAM),
    ),
    shaded('M74 313c-10-26 8-42 18-62h34c10 22 8 44 4 62z', FUR, '#d4541e'),
    fill('M98 256h28q2 24-12 38-14-14-16-38z', CREAM),
    stroke('M105 296v14h3M123 296v14h3', DARK, 8),
    moving(
      swing(110, 256, -9, -9, 6),
      `<g transform="translate(112 236) rotate(8)">`,
      mirrored(0, fill('M-27-6q-6-22-1-38 18 6 25 24z', FUR) + fill('M-23-14q-3-12-1-22 10 5 14 15z', DARK)),
      shaded('M0-24c18 0 28 12 36 30Q18 24 0 28-18 24-36 6c8-18 18-30 36-30z', '#ffa858', FUR),
      mirrored(0, fill('M-36 6Q-10 0 0 22v6Q-18 24-36 6z', CREAM)),
      fill(oval(-11, 0, 3.4, 4.4) + oval(14, 0, 3.4, 4.4) + oval(1, 20, 5, 3.8), DARK),
      stroke(dot(-10, -2) + dot(15, -2), '#fff', 2.4),
      '</g>',
    ),
  ].join('')

/** Draws the fox at the gate of a hedge maze at dusk, with the lantern alight in its middle. */
export function cover(): Sprite {
  const fireflies = strewn(13, 60, 300, dot)
  return coverOf(
    distance(),
    hedges(PLAN, {
      middle: 160,
      horizon: -40,
      foot: 264,
      square: 30,
      top: '#56b84e',
      side: '#14563c',
      haze: '#4a9c88',
    }),
    shaded('M172 258h38q10 40-30 70t-60 60H40q20-50 84-74t48-56z', '#e8cc84', '#e8cc8400'),
    lantern(),
    shaded(`M214 380V320${repeat(5, (at) => `a15 15 0 0 1 23 ${((at * 11) % 17) - 18}`)}V380z`, '#0a4434', '#0a443400'),
    stroke(dot(244, 296) + dot(268, 288) + dot(286, 300) + dot(304, 278) + dot(258, 310), '#ff9ccc', 5),
    fox(),
    moving(drift([6, -10], [-5, -5]), stroke(fireflies, '#f0ff9a', 9, 0.2), stroke(fireflies, '#fbffd0', 2.6)),
  )
}
