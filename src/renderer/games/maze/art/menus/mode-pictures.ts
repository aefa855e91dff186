import { at, centred, dot } from '#engine/art/illustration'
import { modePicture, stopwatch, type ModePictures } from '#engine/art/mode-picture'
import { fill, glow, oval, rounded, shaded, stroke } from '#engine/art/svg'
import { arcticFox, redFox } from '../fox'
import { lantern } from '../lantern'
import { hedges } from './hedges'

const PLAN = '############### #...#.....#...# #.###.###.#.#.# #.....#.....#.# ###.#######.###'

const tree = (): string =>
  stroke('M0 0v-8', '#6a3c24', 3) + fill(oval(0, -15, 10), '#2c9463') + fill(oval(-2, -17, 6), '#5cc070')

const flower = (colour: string): string =>
  stroke(dot(0, -5) + dot(5, -1.5) + dot(3, 4) + dot(-3, 4) + dot(-5, -1.5), colour, 6.5) +
  fill(oval(0, 0, 3), '#ffc83c')

const pawPrint = (): string =>
  fill(oval(0, 0, 3.4, 4), '#a8683c') + stroke(dot(5, -4.5) + dot(7, 0) + dot(5, 4.5), '#a8683c', 3)

const pencil = (): string =>
  fill('M0 0l-6-14H6z', '#f4d8a8') +
  fill('M0 0l-2.4-5.5h4.8z', '#2c9463') +
  fill('M-6-14v-52H6v52z', '#ffb82e') +
  fill('M2-14v-52h4v52z', '#e08c14') +
  fill(rounded(-6, -76, 12, 11, [4, 4, 0, 0]), '#ff7c8c')

export const modePictures: ModePictures = {
  journey: (theme) =>
    modePicture(
      ['#58b8e8', '#e4f8e0'],
      glow(40, 22, 40, '#fff', 0.9) + fill(oval(40, 22, 10), '#fffbe0'),
      fill('M120 70l44-54 20 24 16-14 40 44z', '#8898d0') + fill('M164 16l13 16-9-2-5 6-4-7-7 2z', '#fff'),
      fill('M0 62q50-22 110 0t130-6v64H0z', '#74c060'),
      fill('M140 62V40l-2-1 7-12 7 12-2 1v8h10v-6l5-9 5 9v24z', '#f4e4c8') +
        fill('M138 39l7-12 7 12zM159 42l6-10 6 10z', '#e0503c'),
      shaded('M0 92q70-26 130-6t110-4v38H0z', '#4ca850', '#2c8448'),
      fill('M56 120q20-22 70-28t8-16 18-13h6q-22 8-4 13t-6 22-40 22z', '#f4dc9c'),
      at(22, 78, tree()) + at(44, 70, tree(), 0.7) + at(196, 104, tree(), 1.4) + at(220, 84, tree()),
      at(92, 90, centred(redFox(theme)), 0.68),
    ),
  'time-attack': (theme, forTwo) =>
    modePicture(
      ['#f0683c', '#ffd08a', '#e8c884', '#d8b070'],
      hedges(PLAN, {
        middle: 120,
        horizon: -70,
        foot: 104,
        square: 22,
        top: '#56b84e',
        side: '#14563c',
        haze: '#d8a060',
      }),
      glow(120, 52, 60, '#fff6d0', 0.7),
      at(120, 54, stopwatch('#3cb868')),
      at(forTwo ? 168 : 66, 92, centred(redFox(theme)), 0.68),
      forTwo ? at(72, 92, centred(arcticFox(theme)), 0.68) : '',
    ),
  custom: () =>
    modePicture(
      ['#8a5430', '#b87840'],
      stroke('M0 24h240M0 60h240M0 96h240', '#5a3018', 1.2, 0.5),
      at(
        112,
        60,
        fill(rounded(-58, -44, 122, 96, 3), '#3a1c10', 0.3) +
          fill(rounded(-61, -48, 122, 96, 3), '#fffaec') +
          stroke('M-48-18v54h64M-48-36h96V0M-30-18H-12V0h-18v18M6-36v18h22M-12 18H8V0h22v18', '#2c9463', 5) +
          `<g stroke-dasharray="1 5">${stroke('M-54-27h51v36h-18v18h38', '#f0683c', 2.4)}</g>`,
        1,
        -6,
      ),
      at(146, 78, pencil(), 0.95, 38),
      at(
        28,
        88,
        fill(rounded(-14, -8, 28, 16, 3), '#ff9cac') + fill('M-2-8h13q3 0 3 3V5q0 3-3 3H-2z', '#6a92ff'),
        1,
        24,
      ),
    ),
  'first-steps': (theme) =>
    modePicture(
      ['#b4e47c', '#74c860'],
      stroke('M70 46h46v34h56', '#3c9c4c', 50) + stroke('M70 46h46v34h56', '#fbe8b4', 38),
      at(112, 50, pawPrint(), 1, 50) + at(118, 70, pawPrint(), 1, 70) + at(136, 82, pawPrint()),
      at(170, 76, centred(lantern(theme)), 0.8),
      at(78, 44, centred(redFox(theme)), 0.8),
      at(22, 34, flower('#fff')) + at(170, 24, flower('#fff')) + at(62, 100, flower('#fff')),
      at(26, 88, flower('#ff9ccc'), 1.3) + at(214, 40, flower('#ff9ccc'), 1.3) + at(222, 102, flower('#b78fff')),
    ),
}
