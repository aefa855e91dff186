import { darker, fill, lighter, mirrored, oval, rounded, shaded, stroke } from '#engine/art/svg'
import { mix, type Palette } from '#shared/palette'

/** The preference `look` is an index into this list. */
export const OUTFIT_IDS = ['builder', 'robot', 'gardener', 'sailor', 'astronaut'] as const
export type OutfitId = (typeof OUTFIT_IDS)[number]

/** A keeper who is seen from the side faces right. */
type Side = 'front' | 'back' | 'side'

export interface Outfit extends Readonly<Record<'skin' | 'hair' | 'shirt' | 'trousers' | 'boots', string>> {
  /** A keeper in gloves has hands of this colour. */
  readonly gloves?: string
  /** Draws what is worn over the shirt. */
  chest(side: Side): string
  /** Draws what is worn on the head, or in place of it. */
  hat(side: Side): string
  readonly hidesHead?: boolean
}

const braces = (side: Side, colour: string): string =>
  side === 'side' ? '' : stroke(side === 'front' ? 'M25.5 35v8M38.5 35v8' : 'm25 35 13 8m1-8-13 8', colour, 3.5)

const builder = ({ orange, wood, gold, red, blue }: Palette): Outfit => ({
  skin: mix(lighter(orange, 0.4), wood, 0.2),
  hair: darker(wood, 0.55),
  shirt: red,
  trousers: blue,
  boots: darker(wood, 0.35),
  chest: (side) => braces(side, blue) + (side === 'front' ? fill(oval(25.5, 43, 1.4) + oval(38.5, 43, 1.4), gold) : ''),
  hat: (side) =>
    shaded('M18 19.5a14 15 0 0 1 28 0z', lighter(gold, 0.3), gold) +
    (side === 'side'
      ? fill(rounded(16.5, 17.5, 36, 4.5, 2.2), darker(gold, 0.14))
      : fill(rounded(15, 17.5, 34, 4.5, 2.2), darker(gold, 0.14)) + stroke('M32 5v10', darker(gold, 0.1), 5)),
})

const robot = ({ cyan, muted, stone, red, gold, ink, text }: Palette): Outfit => ({
  skin: text,
  hair: stone,
  shirt: darker(cyan, 0.15),
  trousers: muted,
  boots: red,
  hidesHead: true,
  chest: (side) =>
    ({
      front: fill(rounded(25, 38, 14, 9, 2), ink) + fill(oval(29, 42.5, 2), red) + fill(oval(35, 42.5, 2), gold),
      back: stroke(`${oval(27, 43, 3)}${oval(37, 43, 3)}M30 43h4`, gold, 2.5),
      side: stroke(`${oval(16, 38, 2.5)}${oval(16, 45, 2.5)}M17 41.5h6`, gold, 2.5),
    })[side],
  hat: (side) =>
    stroke('M32 12V6', muted, 2.5) +
    fill(oval(32, 5, 3.2) + (side === 'side' ? '' : rounded(13.5, 18, 37, 10, 3)), red) +
    shaded(rounded(17, 11, 30, 24, 6), text, muted) +
    {
      front:
        fill(rounded(20, 16, 24, 12, 5), ink) +
        stroke('M27 20v4M37 20v4', cyan, 3.6) +
        stroke('M28 31.5h8', stone, 1.6),
      back: stroke('M25 19h14M25 23h14M25 27h14', stone, 2),
      side:
        fill(rounded(35, 16, 13, 12, [5, 2, 2, 5]), ink) + stroke('M43 20v4', cyan, 3.6) + fill(oval(27, 23, 4.5), red),
    }[side],
})

const gardener = ({ wood, gold, green, leaf, pink, text, red }: Palette): Outfit => ({
  skin: darker(wood, 0.12),
  hair: darker(wood, 0.7),
  shirt: text,
  trousers: green,
  boots: red,
  gloves: gold,
  chest: (side) => braces(side, green) + (side === 'front' ? fill(rounded(28, 44, 8, 6, [0, 0, 3, 3]), leaf) : ''),
  hat: (side) =>
    (side === 'side'
      ? stroke('M20 28q-4 5-3 11', darker(wood, 0.7), 5)
      : mirrored(32, stroke('M19 29q-3 4-2 8', darker(wood, 0.7), 4.5))) +
    shaded(oval(32, 16, 25, 6), lighter(gold, 0.5), mix(gold, wood, 0.4)) +
    shaded('M21 15c0-16 22-16 22 0q-11 4-22 0z', lighter(gold, 0.6), gold) +
    stroke('M22 13.5q10 4 20 0', leaf, 3.5) +
    fill(oval(side === 'back' ? 23 : 41, 12, 4.5), pink) +
    fill(oval(side === 'back' ? 23 : 41, 12, 1.7), text),
})

const sailor = ({ orange, blue, text, red, gold, wood }: Palette): Outfit => ({
  skin: lighter(orange, 0.45),
  hair: darker(orange, 0.25),
  shirt: text,
  trousers: blue,
  boots: darker(wood, 0.35),
  chest: (side) => stroke(side === 'side' ? 'M24 37h16M24 40.5h16' : 'M21.5 37h21M21 40.5h22', darker(blue, 0.2), 1.7),
  hat: (side) =>
    ({
      front: fill('M19 27q5 6 13 5.5Q40 33 45 27q0 13-13 14-13-1-13-14z', darker(orange, 0.25)),
      back: stroke('M31 19l-3 10M33 19l3 10', blue, 2.6),
      side: fill('M28 30q8 4 16 1 1 9-7 9-8-1-9-10z', darker(orange, 0.25)) + stroke('M20 18l-7 6', blue, 2.6),
    })[side] +
    fill(rounded(19, 13, 26, 7, 2), darker(blue, 0.25)) +
    shaded(oval(32, 11, 18, 5.5), text, lighter(blue, 0.6)) +
    fill(oval(32, 5, 3.6), red) +
    (side === 'front' ? fill(oval(32, 18, 1.8), gold) : ''),
})

const astronaut = ({ text, muted, stone, orange, blue, cyan, ink }: Palette): Outfit => ({
  skin: text,
  hair: stone,
  shirt: orange,
  trousers: orange,
  boots: text,
  hidesHead: true,
  chest: (side) =>
    ({
      front: fill(rounded(26, 39, 12, 9, 2), text) + stroke('M29 42h6', blue, 2) + stroke('M29 45.5h2', stone, 1.6),
      back:
        shaded(rounded(22, 35, 9.5, 17, 4) + rounded(32.5, 35, 9.5, 17, 4), text, muted) + stroke('M23 44h18', blue, 2),
      side: shaded(rounded(14, 33, 10, 18, 4), text, muted) + stroke('M15 43h8', blue, 2),
    })[side],
  hat: (side) =>
    stroke(side === 'front' ? 'M45 14l3-9' : 'M19 14l-3-9', muted, 2) +
    shaded(oval(32, 21, 17, 16), text, lighter(muted, 0.3)) +
    {
      front: shaded(rounded(19.5, 13, 25, 18, 9), ink, darker(blue, 0.2)) + stroke('M24 21q1-4 6-4', cyan, 2.2),
      back: stroke('M32 7v27', orange, 4),
      side:
        shaded(rounded(32, 13, 18, 18, 8), ink, darker(blue, 0.2)) +
        stroke('M41 17q4 0 5 5', cyan, 2.2) +
        fill(oval(25, 23, 4), orange),
    }[side],
})

export const OUTFITS: Readonly<Record<OutfitId, (palette: Palette) => Outfit>> = {
  builder,
  robot,
  gardener,
  sailor,
  astronaut,
}
