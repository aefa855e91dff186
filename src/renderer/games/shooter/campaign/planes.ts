import type { HitShape } from './arcade'
import type { PlaneId } from './roster'

export const MAX_POWER = 4
/** Each level of power gives this share of a weapon's full damage. */
export const POWER_SHARES = [0.58, 0.72, 0.86, 1]

interface ShotSpec {
  readonly speed: number
  readonly radius: number
  readonly pierces?: true
  readonly homes?: true
  /** The shot also does half of its damage to every other target within this radius. */
  readonly splash?: number
}

export type ShotKind = 'fan' | 'stream' | 'needle' | 'lance' | 'missile' | 'rocket'

export const SHOTS: Readonly<Record<ShotKind, ShotSpec>> = {
  fan: { speed: 900, radius: 7 },
  stream: { speed: 1050, radius: 7 },
  needle: { speed: 1300, radius: 7 },
  lance: { speed: 1500, radius: 10, pierces: true },
  missile: { speed: 560, radius: 8, homes: true },
  rocket: { speed: 720, radius: 11, splash: 70 },
}

export interface Weapon {
  readonly shot: ShotKind
  readonly everyMs: number
  /** The weapon fires this many shots at once, at each level of power. */
  readonly barrels: readonly [number, number, number, number]
  /** Neighbouring shots leave this many pixels and this many degrees apart. */
  readonly spacing: number
  readonly fanning: number
  /** All of the shots together do this much at full power. */
  readonly damagePerSecond: number
}

/** While a bomb lasts, its area wipes out bullets and hurts targets, and the plane is safe. */
export interface Bomb {
  readonly lastsMs: number
  readonly damagePerSecond: number
  /** A shockwave grows from where it was dropped, a beam lies ahead of the plane, and a shield surrounds it. */
  readonly kind: 'shockwave' | 'beam' | 'shield'
  readonly shape: HitShape
}

export interface Plane {
  readonly speed: number
  readonly slowSpeed: number
  readonly weapons: readonly Weapon[]
  readonly focusedWeapons: readonly Weapon[]
  readonly bomb: Bomb
}

// oxfmt-ignore
export const PLANES: Readonly<Record<PlaneId, Plane>> = {
  kestrel: {
    speed: 330,
    slowSpeed: 145,
    weapons: [{ shot: 'fan', everyMs: 120, barrels: [3, 4, 5, 7], spacing: 6, fanning: 6.5, damagePerSecond: 62 }],
    focusedWeapons: [{ shot: 'stream', everyMs: 100, barrels: [2, 3, 3, 4], spacing: 13, fanning: 0, damagePerSecond: 68 }],
    bomb: { kind: 'shockwave', lastsMs: 1600, shape: 1100, damagePerSecond: 90 },
  },
  swift: {
    speed: 420,
    slowSpeed: 175,
    weapons: [{ shot: 'needle', everyMs: 80, barrels: [2, 2, 3, 4], spacing: 14, fanning: 1, damagePerSecond: 62 }],
    focusedWeapons: [{ shot: 'lance', everyMs: 50, barrels: [1, 1, 1, 1], spacing: 0, fanning: 0, damagePerSecond: 72 }],
    bomb: { kind: 'beam', lastsMs: 2400, shape: { width: 110, height: 760 }, damagePerSecond: 130 },
  },
  condor: {
    speed: 270,
    slowSpeed: 125,
    weapons: [
      { shot: 'fan', everyMs: 160, barrels: [2, 2, 2, 2], spacing: 22, fanning: 0, damagePerSecond: 26 },
      { shot: 'missile', everyMs: 320, barrels: [2, 2, 4, 4], spacing: 24, fanning: 26, damagePerSecond: 30 },
    ],
    focusedWeapons: [{ shot: 'rocket', everyMs: 220, barrels: [2, 2, 3, 3], spacing: 24, fanning: 0, damagePerSecond: 66 }],
    bomb: { kind: 'shield', lastsMs: 5000, shape: 100, damagePerSecond: 60 },
  },
}
