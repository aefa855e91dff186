import type { HitShape } from './arcade'
import type { Gun, Volley } from './patterns'

interface EnemySpec {
  readonly shape: HitShape
  readonly health: number
  readonly points: number
  readonly stars: number
  /** An enemy on land or sea scrolls with it, and the plane flies safely over it. */
  readonly on?: 'land' | 'sea'
  /** The guns count their time from when the enemy's path reaches the field. */
  readonly guns?: readonly Gun[]
  /** The enemy fires this as it is destroyed. */
  readonly lastVolley?: Volley
  /** At this age the enemy leaves its path and flies at the player. */
  readonly divesAt?: number
  /** Until this age the enemy is under water, and cannot be hit. */
  readonly surfacesAt?: number
  /** The enemy's fuel explodes over this radius. */
  readonly blast?: number
  /** Other enemies within this radius cannot be hurt. */
  readonly shield?: number
}

const box = (width: number, height: number): HitShape => ({ width, height })

// oxfmt-ignore
const AIRCRAFT = {
  dart: { shape: 20, health: 3, points: 100, stars: 1, guns: [
    { bullet: 'pellet', ways: [0, 0, 1], aimed: true, speed: 210, wait: 700, rest: 4000 }] },
  wasp: { shape: 22, health: 9, points: 150, stars: 1, guns: [
    { bullet: 'orb', ways: [1, 1, 3], arc: 30, layers: [1, 2, 2], aimed: true, speed: [140, 190, 220], wait: 700, rest: [4000, 2200, 1800] }] },
  hawk: { shape: 20, health: 8, points: 200, stars: 1, divesAt: 2000,
    lastVolley: { bullet: 'pellet', ways: [0, 0, 2], arc: 30, aimed: true, speed: 170 } },
  fighter: { shape: 32, health: 44, points: 400, stars: 3, guns: [
    { bullet: 'orb', ways: [3, 5, 7], arc: 70, aimed: true, speed: [130, 165, 195], volleys: [1, 2, 2], gap: 220, wait: 900, rest: [2200, 1500, 1200] }] },
  gunship: { shape: 30, health: 52, points: 500, stars: 3, guns: [
    { bullet: 'needle', ways: [1, 1, 3], arc: 44, aimed: true, speed: [180, 240, 270], volleys: [3, 7, 8], gap: 130, wait: 1100, rest: [2000, 1300, 1000] }] },
  bomber: { shape: box(150, 70), health: 210, points: 2000, stars: 8, guns: [
    { bullet: 'orb', ways: [2, 4, 6], row: 140, speed: [120, 150, 170], volleys: [2, 4, 5], gap: 260, wait: 1400, rest: 1500 },
    { bullet: 'heavy', ways: [1, 3, 5], arc: 70, aimed: true, speed: [110, 140, 160], wait: 2600, rest: 2300 }] },
  airship: { shape: box(76, 140), health: 170, points: 1500, stars: 7, guns: [
    { bullet: 'spark', ways: [10, 20, 25], arc: 360, petals: 5, speed: [100, 120, 140], volleys: [1, 2, 2], gap: 380, spin: 8, wait: 1800, rest: [2000, 1500, 1200] }] },
  /** A courier is unarmed, and carries a supply. */
  courier: { shape: 26, health: 8, points: 300, stars: 0 },
  tanker: { shape: 38, health: 40, points: 600, stars: 2, blast: 170 },
  /** Drones carry fences. */
  drone: { shape: 20, health: 44, points: 300, stars: 2, guns: [
    { bullet: 'pellet', ways: [0, 1, 3], arc: 40, aimed: true, speed: 170, wait: 1500, rest: 2400 }] },
  mine: { shape: 19, health: 18, points: 150, stars: 1,
    lastVolley: { bullet: 'pellet', ways: [4, 8, 12], arc: 360, angle: 45, speed: [80, 105, 125] } },
  spinner: { shape: 27, health: 56, points: 600, stars: 4, guns: [
    { bullet: 'pellet', ways: [2, 3, 5], arc: 360, speed: [105, 130, 145], volleys: [6, 12, 14], gap: 160, spin: 17, wait: 1000, rest: [1700, 1100, 800] }] },
  /** A kite lets slow bullets go for the wind to carry. */
  kite: { shape: 24, health: 14, points: 250, stars: 2, guns: [
    { bullet: 'orb', ways: [1, 2, 3], arc: 26, speed: [100, 115, 130], volleys: [3, 5, 6], gap: [420, 300, 240], wait: 600, rest: [1700, 1200, 900] }] },
  guardian: { shape: 26, health: 58, points: 800, stars: 4, shield: 150, guns: [
    { bullet: 'pellet', ways: [0, 8, 12], arc: 360, speed: 110, spin: 15, wait: 2000, rest: 2000 }] },
} as const satisfies Record<string, EnemySpec>

// oxfmt-ignore
const SURFACE = {
  boat: { on: 'sea', shape: box(36, 76), health: 16, points: 250, stars: 2, guns: [
    { bullet: 'pellet', ways: 1, aimed: true, speed: [130, 170, 200], volleys: [1, 3, 5], gap: 170, wait: 700, rest: [2800, 2000, 1500] }] },
  frigate: { on: 'sea', shape: box(60, 180), health: 170, points: 1500, stars: 8, guns: [
    { bullet: 'orb', ways: [3, 5, 5], arc: 56, aimed: true, speed: [125, 160, 190], volleys: [1, 2, 3], gap: 300, wait: 500, rest: [2000, 1400, 1100] }] },
  submarine: { on: 'sea', shape: box(42, 146), health: 60, points: 900, stars: 5, surfacesAt: 1900, guns: [
    { bullet: 'orb', ways: [7, 12, 18], arc: 360, speed: [95, 115, 130], volleys: [1, 2, 2], gap: 300, spin: 10, wait: 2000, rest: [2300, 1700, 1300] }] },
  bunker: { on: 'land', shape: 26, health: 34, points: 400, stars: 3, guns: [
    { bullet: 'heavy', ways: [1, 3, 3], arc: 48, layers: [1, 1, 2], aimed: true, speed: [125, 160, 185], wait: 800, rest: [2400, 1700, 1300] }] },
  tank: { on: 'land', shape: box(58, 42), health: 30, points: 300, stars: 2, guns: [
    { bullet: 'needle', ways: [1, 1, 2], arc: 14, layers: [1, 2, 3], aimed: true, speed: [125, 175, 205], wait: 1100, rest: [3800, 2300, 1800] }] },
  'fuel-truck': { on: 'land', shape: box(72, 34), health: 10, points: 200, stars: 1, blast: 130 },
  locomotive: { on: 'land', shape: box(92, 38), health: 44, points: 800, stars: 4 },
  wagon: { on: 'land', shape: box(78, 36), health: 44, points: 350, stars: 2, guns: [
    { bullet: 'pellet', ways: [1, 3, 5], arc: 50, speed: [115, 140, 160], volleys: [1, 2, 2], gap: 260, wait: 900, rest: [1900, 1500, 1200] }] },
  'fuel-wagon': { on: 'land', shape: box(78, 36), health: 10, points: 200, stars: 1, blast: 150 },
  'fuel-tank': { on: 'land', shape: 26, health: 12, points: 200, stars: 1, blast: 140 },
  /** Pylons carry fences. */
  pylon: { on: 'land', shape: 24, health: 70, points: 400, stars: 2 },
  /** A sweeper is a pylon with a beam of its own. */
  sweeper: { on: 'land', shape: 24, health: 60, points: 600, stars: 4, guns: [
    { beams: 1, aimed: true, angle: -22, sweep: [14, 30, 38], lasts: 1300, wait: 500, rest: [1800, 1000, 600], alternates: true }] },
  flak: { on: 'land', shape: 28, health: 46, points: 500, stars: 3, guns: [
    { bullet: 'shell', ways: 1, aimed: true, speed: 170, wait: 500, rest: [3000, 2100, 1600],
      split: { after: 1100, bullet: 'pellet', ways: [6, 10, 16], arc: 360, angle: 15, speed: [85, 110, 125] } }] },
  radar: { on: 'land', shape: 28, health: 70, points: 800, stars: 4, shield: 190 },
} as const satisfies Record<string, EnemySpec>

export type EnemyKind = keyof typeof AIRCRAFT | keyof typeof SURFACE
export const ENEMIES: Readonly<Record<EnemyKind, EnemySpec>> = { ...AIRCRAFT, ...SURFACE }
