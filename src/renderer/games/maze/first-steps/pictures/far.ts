// These friends live far away, on the ice or under a hot sun.
import { at } from '#engine/art/illustration'
import { fill, stroke } from '#engine/art/svg'
import { around } from '../../art/shapes'
import * as part from './parts'

const { blob, both, cheek, disc, eye, eyes, hill, INK, shade, sky, snow, soft, WHITE } = part

const plain = (colour: string): string => sky(colour) + hill(146, '#f7d58a', 10) + hill(170, '#e9b96a', -4)

const penguin = (): part.Friend => ({
  backdrop: sky('#aee0fa') + soft('M4 150l28-46 30 46zM140 150l30-36 30 36z', WHITE) + hill(160, '#dcefff') + snow(),
  figure: [
    both(blob(82, 170, 14, 6, '#ff9d2e')),
    at(66, 108, blob(0, 20, 10, 26, '#2f3a5c'), 1, 24) + at(134, 112, blob(0, 20, 10, 26, '#2f3a5c'), 1, -128),
    fill('M62 80a38 40 0 0 1 76 0q8 30 6 50q-2 38-44 38t-44-38q-2-20 6-50z', '#3a476e'),
    blob(100, 134, 31, 30, WHITE) + both(blob(86, 82, 17, 21, WHITE)) + blob(100, 95, 22, 12, WHITE),
    eyes(14, 80) + both(cheek(78, 92, 6)) + soft('M93 89h14l-7 8z', '#ff9d2e', 4),
    stroke('M64 104q36 16 72 0', '#ef4f5f', 12) + stroke('M118 112l4 24', '#d83c50', 12),
    stroke('M115 124l10-2M116 131l10-2', WHITE, 2.5),
  ].join(''),
})

const polarBear = (): part.Friend => ({
  backdrop: sky('#5b8fd6') + stroke('M0 80q50-60 100-40t100-10', '#8ff0d0', 18, 0.45) + hill(166, '#bfe0f7') + snow(),
  figure: [
    blob(100, 140, 41, 35, '#e9f1fa'),
    both(
      disc(68, 54, 13, WHITE),
      disc(69, 55, 7, '#ffc9d2'),
      blob(64, 162, 16, 15, WHITE),
      blob(64, 166, 7, 6, '#b9c6dc'),
    ),
    both(disc(56, 157, 2.4, '#b9c6dc'), disc(63, 154, 2.4, '#b9c6dc'), disc(71, 156, 2.4, '#b9c6dc')),
    blob(100, 84, 42, 36, WHITE) + blob(100, 98, 19, 15, '#e9f1fa') + eyes(18, 80, 4.5) + both(cheek(71, 95)),
    part.muzzle(94, INK) + blob(100, 92, 7.5, 5, INK),
    soft('M116 138l14-9v18z', '#ff7f4d', 3) + blob(97, 138, 22, 12, '#ff9d5c') + eye(85, 135, 2.2),
    stroke('M94 131q4 7 0 14', '#e8703a', 2) + blob(76, 145, 10, 8, WHITE) + blob(114, 149, 11, 8, WHITE),
  ].join(''),
})

const tortoise = (): part.Friend => ({
  backdrop: plain('#d3f1f2') + part.cloud(136, 42, 0.9) + shade(92, 162, 58),
  figure: [
    soft('M40 132l-16 8 18 3z', '#a5d06a') + stroke('M60 138v14M112 138v14', '#a5d06a', 21),
    stroke('M126 132q18-2 22-22', '#b5dc7a', 22) + blob(152, 100, 25, 22, '#b5dc7a'),
    fill('M38 132a48 58 0 0 1 96 0z', '#3f9a6a'),
    stroke('M74 94h24l9 17-9 17H74l-9-17zM74 94l-6-13M98 94l6-13M65 111H44M107 111h21', '#2b7552', 3),
    soft('M79 102h14l5 9-5 9H79l-5-9z', '#7cc68a', 3) + stroke('M38 134h96', '#f2cf6b', 11),
    eye(145, 96, 4.2) + eye(165, 96, 4.2) + cheek(139, 107, 5) + part.smile(156, 106, 6),
    part.daisy(86, 58, '#ff9ccb', 1),
  ].join(''),
})

const lion = (): part.Friend => ({
  backdrop: plain('#c6ecf7') + shade(100, 176, 44),
  figure: [
    stroke('M124 166q34 2 34-26', '#f5b544', 6) + blob(158, 136, 8, 11, '#c9602c'),
    blob(100, 148, 31, 27, '#f5b544') + both(stroke('M87 146v20', '#ffcb5e', 15), blob(85, 171, 12, 7, '#ffdf96')),
    at(100, 84, around(12, disc(0, -43, 15, '#c9602c'))) + disc(100, 84, 46, '#c9602c'),
    both(disc(73, 58, 11, '#ffcb5e'), disc(74, 59, 6, '#e8953a')) + blob(100, 87, 36, 33, '#ffcb5e'),
    blob(100, 102, 18, 13, '#fff3d1') + eyes(15, 82) + both(cheek(74, 96, 6)) + part.muzzle(96, '#7a3f2a'),
  ].join(''),
})

const elephant = (): part.Friend => ({
  backdrop: part.meadow('#fff0c9') + shade(96, 174, 44),
  figure: [
    stroke('M144 104q8-22 4-44', '#8a6a7a', 1.5) +
      blob(148, 48, 14, 16, '#ef4f5f') +
      stroke('M140 44q1-5 5-6', '#ffc2c2', 3),
    blob(92, 142, 35, 28, '#8b9fd1') + stroke('M76 148v16M108 148v16', '#9db1e0', 22),
    stroke('M70 171v1M77 172v1M84 171v1M101 171v1M108 172v1M115 171v1', '#f3f0ff', 4.5),
    at(-8, 0, both(at(54, 92, blob(0, 0, 25, 32, '#8b9fd1') + blob(2, 1, 16, 22, '#f7bfd0'), 1, -10))),
    blob(92, 90, 36, 35, '#a9bce8') +
      stroke('M92 100c0 38 44 40 50 10', '#7f93c8', 19) +
      stroke('M92 98c0 38 44 40 50 11', '#a9bce8', 17),
    blob(92, 98, 16, 13, '#a9bce8') + eye(76, 87) + eye(108, 87) + cheek(69, 101, 6) + cheek(115, 101, 6),
    stroke('M87 104h10M89 111h10M88 56l-3-8M93 55l2-9', '#7f93c8', 2.2),
  ].join(''),
})

export const FAR_FRIENDS = { penguin, 'polar-bear': polarBear, tortoise, lion, elephant }
