import type { Pattern } from './patterns'

interface FoeSpec {
  readonly radius: number
  readonly health: number
  readonly points: number
  readonly guns: readonly Pattern[]
  /** The foe fires this pattern as it is destroyed. */
  readonly deathPattern?: Pattern
  /** After this many milliseconds, the foe leaves its path and flies at the player. */
  readonly divesAt?: number
}

const SPECS = {
  /** Darts fire only on the hardest difficulty. */
  dart: {
    radius: 20,
    health: 2,
    points: 100,
    guns: [{ ways: [0, 0, 1], aimed: true, speed: 200, wait: 300, cooldown: 4000 }],
  },
  wasp: {
    radius: 20,
    health: 3,
    points: 150,
    guns: [
      {
        ways: [1, 1, 3],
        arc: 26,
        aimed: true,
        speed: [140, 190, 220],
        layers: [1, 2, 2],
        wait: 400,
        cooldown: [4000, 2400, 2000],
      },
    ],
  },
  fighter: {
    radius: 32,
    health: 16,
    points: 400,
    guns: [
      {
        ways: [3, 5, 7],
        arc: 64,
        aimed: true,
        speed: [130, 165, 195],
        volleys: [1, 2, 3],
        gap: 220,
        wait: 700,
        cooldown: [2200, 1500, 1200],
      },
    ],
  },
  hawk: {
    radius: 20,
    health: 4,
    points: 200,
    divesAt: 1700,
    guns: [],
    deathPattern: { ways: [0, 0, 2], arc: 30, aimed: true, speed: 170, cooldown: 0 },
  },
  mine: {
    radius: 19,
    health: 5,
    points: 150,
    guns: [],
    deathPattern: { ways: [4, 8, 12], arc: 360, speed: [85, 110, 130], cooldown: 0 },
  },
  sniper: {
    radius: 21,
    health: 9,
    points: 350,
    guns: [
      {
        ways: [1, 1, 3],
        arc: 14,
        aimed: true,
        speed: [240, 330, 380],
        volleys: [2, 4, 5],
        gap: 80,
        wait: 1000,
        cooldown: [2200, 1500, 1300],
        bullet: 'needle',
      },
    ],
  },
  airship: {
    radius: 40,
    health: 40,
    points: 900,
    guns: [
      {
        ways: [10, 18, 24],
        arc: 360,
        speed: [100, 125, 145],
        volleys: [1, 2, 3],
        gap: 350,
        spin: 7,
        curl: [0, 0, 30],
        wait: 1200,
        cooldown: [2000, 1500, 1200],
      },
    ],
  },
  spinner: {
    radius: 27,
    health: 22,
    points: 600,
    guns: [
      {
        ways: [2, 3, 5],
        arc: 360,
        speed: [105, 130, 145],
        volleys: [6, 12, 14],
        gap: 160,
        spin: 17,
        wait: 900,
        cooldown: [1800, 1200, 900],
      },
    ],
  },
  bomber: {
    radius: 56,
    health: 90,
    points: 2000,
    guns: [
      {
        ways: [1, 2, 3],
        arc: 24,
        speed: [125, 150, 170],
        volleys: [4, 7, 9],
        gap: 240,
        sway: 34,
        barrels: [-42, 42],
        wait: 1600,
        cooldown: 1300,
      },
      { ways: [0, 1, 3], arc: 40, aimed: true, speed: 150, wait: 3000, cooldown: 2200, bullet: 'heavy' },
    ],
  },
  /** A courier is unarmed, and carries a supply. */
  courier: { radius: 24, health: 4, points: 300, guns: [] },
} as const satisfies Record<string, FoeSpec>

export type FoeKind = keyof typeof SPECS
export const FOES: Readonly<Record<FoeKind, FoeSpec>> = SPECS
