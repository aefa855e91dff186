import type { HitShape } from './arcade'
import type { Gun } from './patterns'
import type { ATTACKS_OF, BossId } from './roster'

interface PartSpec {
  readonly radius: number
  readonly health: number
  /** Shooting the part off does this much damage to the attack that is under way. */
  readonly damage: number
  /** The part's fuel explodes over this radius. */
  readonly blast?: number
  /** While any such part is left, the hull takes only some of its damage. */
  readonly shields?: true
}

const SPECS = {
  engine: { radius: 26, health: 120, damage: 140 },
  turret: { radius: 32, health: 240, damage: 200 },
  launcher: { radius: 26, health: 200, damage: 170 },
  tank: { radius: 27, health: 170, damage: 280, blast: 230 },
  reel: { radius: 36, health: 330, damage: 280 },
  lens: { radius: 25, health: 220, damage: 190 },
  scythe: { radius: 34, health: 320, damage: 270 },
  mortar: { radius: 26, health: 260, damage: 220 },
  wheel: { radius: 32, health: 300, damage: 260 },
  pod: { radius: 26, health: 200, damage: 170 },
  turbine: { radius: 32, health: 420, damage: 360 },
  generator: { radius: 27, health: 170, damage: 100, shields: true },
  wing: { radius: 38, health: 380, damage: 320 },
} as const satisfies Record<string, PartSpec>

export type PartKind = keyof typeof SPECS
export const PARTS: Readonly<Record<PartKind, PartSpec>> = SPECS

/** A slot is where a part is fixed, from the boss's middle. */
interface Slot {
  readonly kind: PartKind
  readonly x: number
  readonly y: number
}

/** Returns the slots of a right-hand part and its mirror image. */
export const pairOf = (kind: PartKind, x: number, y: number): Slot[] => [
  { kind, x, y },
  { kind, x: -x, y },
]

/** A boss's gun fires from its hull, unless it says otherwise. */
export type BossGun = Gun & {
  /** The gun is on each part of this kind that is left, or fires from the field's top edge. */
  readonly from?: PartKind | 'sky'
  /** The gun fires only from the stump of each such part that has been shot off. */
  readonly fromStump?: PartKind
}

/** A boss that has lost a part adds this to each of its attacks, so that the player cannot sit still under a disarmed one. */
export const RETALIATION: BossGun = {
  bullet: 'heavy',
  ways: 1,
  aimed: true,
  speed: [115, 140, 165],
  wait: 1000,
  rest: [4000, 3000, 2400],
}

export interface Attack {
  /** The attack has the same health on every difficulty. */
  readonly health: number
  readonly seconds: number
  /** The boss goes to each of these places in turn, by `x` from the middle and `y` from the top. */
  readonly route: readonly (readonly [x: number, y: number])[]
  readonly legMs?: number
  /** The wind blows this hard to each side in turn, for this long. */
  readonly gusts?: readonly [strength: number, ms: number]
  /** Parts of this kind are rebuilt as the attack begins. */
  readonly rebuilds?: PartKind
  readonly guns: readonly BossGun[]
}

export interface BossSpec {
  readonly hull: HitShape
  /** The plane flies safely over a boss that is on land or sea. */
  readonly on?: 'land' | 'sea'
  readonly slots: readonly Slot[]
  /** The slots circle the hull at this many degrees a second. */
  readonly orbit?: number
  readonly attacks: Readonly<Record<string, Attack>>
}

/** A boss must describe exactly the attacks that the roster lists for it. */
export type SpecOf<Id extends BossId> = BossSpec & {
  readonly attacks: Readonly<Record<(typeof ATTACKS_OF)[Id][number], Attack>>
}
