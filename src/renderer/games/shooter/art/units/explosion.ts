import { fill, glow, oval, sprite, stroke, type Sprite } from '#engine/art/svg'
import { between, seedRandom } from '#engine/rules/random'

/** These are the colours of a billow as it heats, from smoke to white. */
const HEAT = [
  '#221f2b',
  '#453e48',
  '#80706a',
  '#8f2d1a',
  '#d1430f',
  '#f9741a',
  '#ffa92b',
  '#ffd955',
  '#fff5b8',
  '#ffffff',
]

/** A billow has a hot heart, a cooler skin and a soft edge. A `heat` of 0 is smoke, and 1 is white. */
export type Billow = readonly [x: number, y: number, radius: number, heat: number, opacity: number]

export function billows(list: readonly Billow[]): string {
  const gradients = new Set<string>()
  const circles = list.map(([x, y, radius, heat, opacity]) => {
    const level = Math.round(Math.min(1, Math.max(0, heat)) * 7)
    const stop = (offset: number, cooler: number, alpha: number): string =>
      `<stop offset="${offset}" stop-color="${HEAT[level + 2 - cooler]}" stop-opacity="${alpha}"/>`
    gradients.add(
      `<radialGradient id="billow${level}" fx=".38" fy=".34">${stop(0, 0, 1)}${stop(0.5, 1, 0.9)}${stop(0.76, 2, 0.55)}${stop(1, 2, 0)}</radialGradient>`,
    )
    return `<circle cx="${x.toFixed(1)}" cy="${y.toFixed(1)}" r="${radius.toFixed(1)}" fill="url(#billow${level})" opacity="${opacity.toFixed(2)}"/>`
  })
  return [...gradients, ...circles].join('')
}

const random = seedRandom('explosion')
/** These numbers from 0 to 1 are drawn once, and every moment of the explosion steps through them. */
const chances: number[] = []

/** Draws one moment of an explosion, for an `age` from 0 to 1. Every moment has the same billows, so they flow. */
export function explosion(age: number): Sprite {
  let used = 0
  const chance = (): number => (chances[used++] ??= between(random, 0, 1000) / 1000)
  const size = 1 - 0.62 * (1 - age) ** 3.5
  const polar = (angle: number, reach: number): [number, number] => [
    64 + reach * Math.cos(angle),
    64 + reach * Math.sin(angle),
  ]
  const fading = (): number => Math.min(1, (1.09 - age) * (0.8 + 1.6 * chance()))
  // Burning wreckage flies ahead of the fireball, and each piece leaves a trail that cools behind it.
  const trails = Array.from({ length: 72 }, (_, index): Billow => {
    const [arm, along] = [index >> 3, (index % 8) / 7]
    const reach = size * (30 + along * (23 + 7 * Math.sin(arm * 5)))
    const angle = arm * 0.7 + 0.25 * Math.sin(arm * 7) + 0.09 * chance()
    return [
      ...polar(angle, reach),
      size * (8 - 5.4 * along + chance()),
      0.72 - age * 1.3 + along * 0.4,
      fading() * (1 - age * 0.6),
    ]
  })
  const ball = Array.from({ length: 170 }, (_, index): Billow => {
    const [angle, out] = [index * 2.4 + chance(), Math.sqrt(1 - index / 170)]
    const reach = size * (out * (33 + 5 * Math.sin(angle * 4) + 10 * chance()) + age * age * (1 - out) * 16)
    const swirl = 0.16 * Math.sin(angle * 3 + out * 7) + (chance() - 0.5) * 0.26
    return [
      ...polar(angle, reach),
      size * (4.5 + 8 * chance() ** 2 + 5 * (1 - out)),
      1.58 - age * 1.35 - out * 0.86 + swirl,
      fading(),
    ]
  })
  const ray = (angle: number, reach: number): string =>
    polar(angle, reach)
      .map((value) => value.toFixed(1))
      .join(' ')
  const sparks = Array.from({ length: 34 }, () => {
    const [angle, reach] = [chance() * 6.3, (30 + 32 * chance()) * (0.3 + 0.7 * size)]
    return `M${ray(angle, reach)}L${ray(angle, reach - 18 * (1 - age) ** 2 * chance())}`
  }).join('')
  const flash = Array.from({ length: 28 }, (_, index) =>
    ray(index * 0.2244, index % 2 ? 15 : (index % 4 ? 28 : 46) + 14 * chance()),
  )
  return sprite(
    128,
    128,
    age < 0.6 ? glow(64, 64, 64, '#ff8a1f', 0.9 - age) : '',
    age > 0 && age < 0.3 ? stroke(oval(64, 64, 38 + 60 * age), '#fff5b8', 3, 0.5 - 1.4 * age) : '',
    age < 0.2 ? fill(`M${flash.join(' ')}z`, '#fff5b8', 1 - 3 * age) : '',
    billows([...trails, ...ball]),
    age < 0.5 ? glow(64, 64, 42 - 20 * age, '#fffbe0', 1 - 1.7 * age) : '',
    age < 0.9 ? stroke(sparks, '#ff7a1a', 1.8, 0.8 - 0.6 * age) + stroke(sparks, '#fff5b8', 0.8, 1 - 0.6 * age) : '',
  )
}
