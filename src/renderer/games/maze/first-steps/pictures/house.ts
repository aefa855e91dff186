// These friends live in and round an old house, and most of them come out at night.
import { at } from '#engine/art/illustration'
import { fill, stroke } from '#engine/art/svg'
import * as part from './parts'

const { blob, both, cheek, disc, eyes, INK, muzzle, night, shade, sky, soft, WHITE } = part

const moon = (x: number, y: number): string => fill(`M${x} ${y}a16 16 0 1 0 16 22a14 14 0 0 1-16-22z`, '#ffeaa0')

const owl = (): part.Friend => ({
  backdrop: [
    night('#33478c') + moon(98, 12) + stroke('M8 160q90 14 184-6', '#7a4f36', 11),
    fill('M158 154q0-20 20-22q2 18-20 22zM44 166q-2 14 14 18q4-14-14-18z', '#58b37c'),
  ].join(''),
  figure: [
    both(soft('M62 72 60 40l28 16z', '#b97a48')) +
      blob(100, 106, 47, 55, '#b97a48') +
      blob(100, 132, 29, 27, '#fbe3bb'),
    both(fill('M56 98q-18 30 8 52q14-26-8-52z', '#8d5634'), disc(80, 88, 22, '#fbe3bb'), disc(80, 88, 15, WHITE)),
    eyes(19, 88, 8.5) + soft('M94 102h12l-6 11z', '#ff9d2e', 4),
    stroke('M86 126q4 6 8 0M106 126q4 6 8 0M96 138q4 6 8 0M80 139q4 6 8 0M112 139q4 6 8 0', '#d3a066', 2.5),
    both(stroke('M81 159v7M87 160v7M93 160v7', '#ff9d2e', 5)),
  ].join(''),
})

const mouse = (): part.Friend => ({
  backdrop: sky('#d3f0e0') + part.hill(168, '#e3b584') + shade(100, 174, 44),
  figure: [
    stroke('M124 162q36 8 36-16q0-12 12-14', '#f5a3ae', 5) + blob(100, 144, 30, 30, '#9d9bb3'),
    both(blob(82, 172, 12, 5, '#f5a3ae'), disc(60, 62, 27, '#b4b2c8'), disc(61, 63, 18, '#ffc4cc')),
    fill('M64 94a36 32 0 0 1 72 0q0 20-36 32q-36-12-36-32z', '#b4b2c8'),
    eyes(15, 93) +
      both(cheek(76, 105, 6), stroke('M84 113l-26 1M86 117l-22 9', '#6d6a86', 1.6)) +
      muzzle(107, '#f0708a'),
    soft('M76 144l38-14 10 12v20H76z', '#ffc42e', 3) + soft('M76 144l38-14 10 12z', '#ffe07a', 3),
    disc(92, 154, 4, '#e29a12') + disc(110, 151, 3, '#e29a12') + both(disc(74, 150, 6, '#f5a3ae')),
  ].join(''),
})

const bat = (): part.Friend => ({
  backdrop: night('#f08a6c') + disc(100, 98, 62, '#ffeeb5') + part.twinkle(140, 172) + part.twinkle(62, 170, 0.7),
  figure: [
    both(
      soft('M80 108Q62 78 36 76Q16 96 18 124q14-10 22 6q14-10 22 8q10-8 20 0z', '#a274dc', 3),
      stroke('M37 79q-3 26 3 48M37 79q18 26 25 56', '#7e56bb', 2.2),
      stroke('M91 146l-2 11', '#6a4aa5', 6),
    ),
    blob(100, 126, 24, 25, '#6a4aa5') + blob(100, 131, 14, 16, '#cdb4f2'),
    both(soft('M72 82q-6-22 0-38q18 8 22 24z', '#7b58ba'), fill('M76 74q-3-12-1-21q10 6 12 15z', '#ffb9cf')),
    blob(100, 90, 33, 27, '#7b58ba') + both(disc(86, 87, 9, WHITE), cheek(77, 101, 5)) + eyes(13, 88),
    both(fill('M92 104l3 7 3-5z', WHITE)) + part.smile(100, 102, 9) + blob(100, 97, 3.5, 2.5, '#ffb9cf'),
  ].join(''),
})

const cat = (): part.Friend => ({
  backdrop: sky('#ffe0e6') + part.hill(166, '#c9a6e8') + shade(100, 172, 44),
  figure: [
    stroke('M124 162q36 2 32-28q-2-12 8-18', '#66758f', 12),
    fill('M66 160q0-36 16-48h36q16 12 16 48q0 12-14 12H80q-14 0-14-12z', '#8191ab') + blob(100, 136, 15, 21, WHITE),
    both(blob(87, 168, 11, 7, WHITE), soft('M62 74l2-36 28 18z', '#93a3bc'), fill('M68 64l1-18 14 10z', '#ffb9c4')),
    stroke('M80 115q20 10 40 0', '#ef5b6b', 6) + blob(100, 85, 43, 33, '#93a3bc') + blob(100, 101, 19, 14, WHITE),
    disc(100, 125, 6, '#ffc42e') + stroke('M100 55v12M89 56l2 9M111 56l-2 9', '#66758f', 4),
    eyes(19, 85, 5.5) + both(cheek(71, 98), stroke('M64 94l-19-3M65 101l-18 4', INK, 1.6)) + muzzle(95, '#f27c93'),
    stroke('M54 158q8 18 22 16', '#f0708a', 2) + disc(46, 150, 14, '#f0708a'),
    stroke('M35 144q12 0 20 14M34 152q8 1 14 10M43 138q10 3 15 13', '#ffc4cc', 1.8),
  ].join(''),
})

const dragon = (): part.Friend => ({
  backdrop: [
    sky('#ffdfae') + part.hill(168, '#b99ae0') + shade(100, 174, 46) + part.twinkle(36, 70, 1.2, WHITE),
    part.twinkle(164, 62, 1.4, WHITE),
  ].join(''),
  figure: [
    both(
      soft('M76 124Q62 92 42 90Q26 106 28 128q12-8 18 6q12-8 20 6z', '#f0708a', 3),
      stroke('M42 93q-2 20 4 38', '#cf4d70', 2),
    ),
    fill('M120 170q38 4 44-24l-6-2q-10 14-34 6z', '#2faa86') +
      at(162, 143, soft('M-8 3 0-11 8 3z', '#ff9d45', 4), 1, 20),
    blob(100, 140, 32, 33, '#3dbf98') + blob(100, 146, 19, 24, '#fff0b8'),
    stroke('M86 138h28M84 148h32M88 158h24', '#f0cf7a', 2),
    both(
      blob(77, 170, 14, 8, '#2faa86'),
      stroke('M73 130l9 11', '#2faa86', 10),
      soft('M74 60q-8-12-4-24q12 6 16 18z', '#fff6dc', 3),
    ),
    soft('M92 54l8-16 8 16z', '#ff9d45') + both(soft('M66 72l-14-4 10 18z', '#2faa86')),
    blob(100, 80, 37, 31, '#3dbf98') + blob(100, 100, 31, 19, '#7fdcb6'),
    eyes(17, 75, 5.5) + both(disc(91, 91, 2.2, '#23866a'), cheek(71, 88, 6)) + part.laugh(100, 101, 10),
  ].join(''),
})

export const HOUSE_FRIENDS = { owl, mouse, bat, cat, dragon }
