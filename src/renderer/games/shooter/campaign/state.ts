import type { Direction, Point } from '#engine/rules/grid'
import type { Random } from '#engine/rules/random'
import type { Mover } from '../rules/state'
import type { PartKind } from './boss-spec'
import type { Difficulty } from './difficulty'
import type { EnemyKind } from './enemy-specs'
import type { PathName } from './paths'
import type { BulletColour, BulletKind, Split } from './patterns'
import type { ShotKind } from './planes'
import type { AttackId, BossId, Medal, PlaneId } from './roster'
import type { Setup } from './setup'
import type { Cargo, Cue } from './stage-spec'

// Each field whose name ends in `At` or `Until`, and each `since`, is a moment of play time.

export interface Pilot extends Mover<PlaneId> {
  /** Players count from 1. */
  readonly player: number
  readonly held: Record<Direction, boolean>
  /** The plane has this far still to go to catch up with a drag. */
  readonly pull: { x: number; y: number }
  slowHeld: boolean
  /** Focus switches this. While it is set, the plane flies slowly unless the slow key is held. */
  slowLocked: boolean
  power: number
  lives: number
  bombs: number
  /** This is the bomb that is going off, with the place at which it was dropped. */
  bomb: (Point & { readonly since: number }) | null
  /** A shield is a handicap. It takes one hit, and then recharges. */
  readonly shield: { readonly rechargeMs: number; readyAt: number } | null
  /** A hit counts only a moment after this, so that a quick bomb can still save the plane. */
  struckAt: number | null
  safeUntil: number
  score: number
  /** This counts the lives that the score has earned. */
  extraLives: number
  chain: number
  chainEndsAt: number
  rescued: number
  /** The pilot has brought their partner back this many times. */
  revivals: number
  /** The pilot first ran out of lives at this time. */
  firstOutAt: number | null
  /** The partner has been beside this pilot's parachute for this many milliseconds. */
  lifted: number
  tally: PilotTally
}

/** A target that has not been hit has this as its `hitAt`, which is too long ago to flash. */
export const NEVER_HIT = -1000

/** A target is anything that can be shot. */
export interface Target<Kind extends string = string> extends Mover<Kind> {
  readonly id: number
  health: number
  hitAt: number
}

/** A side of -1 mirrors a path, a part and their guns. */
export type Side = 1 | -1

export interface Enemy extends Target<EnemyKind> {
  readonly since: number
  readonly path: PathName
  readonly side: Side
  /** The path is moved by this much. */
  readonly offset: Point
  readonly formation: number
  readonly cargo?: Cargo
  shielded: boolean
}

/** A formation is the enemies of one wave. */
interface Formation {
  readonly id: number
  readonly size: number
  destroyed: number
  /** This counts those that are still flying, or have yet to come. */
  left: number
}

export interface Part extends Target<PartKind> {
  /** This is the part's place in its boss's list of parts. */
  readonly slot: number
}

export interface Boss extends Target<BossId> {
  /** This is the attack's place in the boss's own list. */
  attack: number
  /** The attack begins at this time. Until then the boss holds its fire and cannot be hurt. */
  since: number
  /** This stays true until a player is hit or drops a bomb during the attack. */
  clean: boolean
  parts: Part[]
  exit: { readonly destroyed: boolean; readonly since: number } | null
}

export interface Bullet extends Mover<BulletKind> {
  readonly colour: BulletColour
  readonly since: number
  /** For its first `STEERED_MS` the bullet turns by `curl` degrees a second, and its speed grows by `surge` of itself. */
  readonly curl: number
  readonly surge: number
  bounces: boolean
  /** This is a downward acceleration. */
  readonly fall: number
  readonly split: Split | null
  /** Each player whom the bullet has nearly hit has a bit here. */
  grazedBy: number
}

/** A beam runs from its owner's middle to `reach` beyond it. Until `armedAt` it is only a harmless line. */
export interface Beam {
  readonly owner: number
  /** A fence ends at this other target. */
  readonly partner?: number
  x: number
  y: number
  reach: Point
  /** An armed beam turns by this many degrees a second. */
  readonly turn: number
  readonly armedAt: number
  readonly endsAt: number
}

export interface Shot extends Mover<ShotKind> {
  readonly player: number
  readonly damage: number
  /** A piercing shot lists the targets that it has gone through. */
  readonly pierced: number[]
  spent: boolean
}

export interface Pickup extends Mover<Cargo | 'star'> {
  /** A star that is flying to the plane has its value fixed here. Any other pick-up has 0. */
  value: number
  /** Only this player can catch it. A star has 0 until somebody draws it in. */
  player: number
}

export interface Survivor extends Mover<'survivor'> {
  readonly afloat: boolean
  /** A plane has been overhead for this many milliseconds. */
  lifted: number
}

/** A blast is fuel that is about to explode. */
interface Blast extends Point {
  readonly radius: number
  readonly at: number
  /** This player set it off. */
  readonly player: number
}

/** A landmark is scenery that a stage has placed, or the wreck of a ground target. It scrolls on from `since`. */
export interface Landmark extends Point {
  readonly name: string
  readonly since: number
}

/** This is a row of a stage that is waiting for its time. A wave has one for each of its enemies, and for what each stands on. */
export type Pending =
  | { readonly at: number; readonly cue: Cue }
  | { readonly at: number; readonly pad: Landmark }
  | { readonly at: number; readonly enemy: Omit<Enemy, 'x' | 'y' | 'vx' | 'vy'>; readonly fenceTo?: number }

/** An act is one step of a stage. Waves are listed as the places of their passages in the stage. */
export type Act =
  | { readonly type: 'waves'; readonly passages: readonly number[] }
  | { readonly type: 'warning' | 'boss'; readonly boss: BossId }
  | { readonly type: 'tally' }

/** The tally counts what has happened in the present stage. */
export interface Tally {
  enemies: number
  destroyed: number
  survivors: number
  rescued: number
  attacks: number
  beaten: number
}

/** This counts one pilot's own part in the present stage. */
export interface PilotTally {
  destroyed: number
  grazes: number
  hits: number
  longestChain: number
  /** The bonus is paid as the stage ends. */
  bonus: number
}

/** An attack is `beaten` only if it is shot down with no hit and no bomb. */
export type AttackResult = 'beaten' | 'missed' | 'time-up'

/** The news is the latest thing that is worth a line of text. */
export interface News {
  readonly type: AttackResult | 'formation' | 'rescued' | 'extra-life' | 'revived'
  readonly points: number
  readonly at: number
  /** News that names no player is everybody's. */
  readonly player?: number
}

export interface State {
  readonly setup: Setup
  readonly random: Random
  time: number
  /** This counts the stages of the run from 1, whatever their numbers. */
  round: number
  stage: number
  stageAt: number
  /** Patterns are of this difficulty, which rises above the setup's in Endless. */
  difficulty: Difficulty
  /** The first act is under way. */
  acts: Act[]
  actAt: number
  actEndsAt: number
  pending: Pending[]
  formations: Formation[]
  /** There was last something on the field to shoot at this time. */
  busyAt: number
  nextId: number
  readonly pilots: readonly Pilot[]
  enemies: Enemy[]
  boss: Boss | null
  bullets: Bullet[]
  beams: Beam[]
  shots: Shot[]
  pickups: Pickup[]
  survivors: Survivor[]
  blasts: Blast[]
  landmarks: Landmark[]
  /** The wind accelerates bullets to the right. It eases toward `comingWind`. */
  wind: number
  comingWind: number
  /** This counts the attacks that have been beaten in the whole run. */
  beaten: number
  tally: Tally
  news: News | null
  /** This is set once nobody has a life left, or the last boss is down. */
  endsAt: number | null
}

export type GameEvent =
  | {
      readonly type:
        | 'fired'
        | 'volley'
        | 'beam-fired'
        | 'warning'
        | 'stage-begun'
        | 'supply-arrived'
        | 'star-caught'
        | 'extra-life'
    }
  | {
      readonly type:
        | 'enemy-hit'
        | 'deflected'
        | 'splashed'
        | 'grazed'
        | 'cancelled'
        | 'formation'
        | 'counted-double'
        | 'boss-crippled'
      readonly at: Point
    }
  | {
      readonly type: 'bombed' | 'struck' | 'shield-broken' | 'player-hit' | 'player-destroyed' | 'revived' | 'rescued'
      readonly at: Point
      readonly player: number
    }
  | { readonly type: 'enemy-destroyed'; readonly at: Point; readonly kind: 'small' | 'medium' | 'large' }
  | { readonly type: 'fuel-exploded'; readonly at: Point; readonly radius: number }
  | { readonly type: 'part-destroyed'; readonly at: Point; readonly boss: BossId; readonly slot: number }
  | { readonly type: 'boss-destroyed'; readonly at: Point; readonly boss: BossId }
  | { readonly type: 'collected'; readonly at: Point; readonly cargo: Cargo; readonly player: number }
  | { readonly type: 'attack-begun'; readonly attack: AttackId }
  | { readonly type: 'attack-ended'; readonly at: Point; readonly result: AttackResult }
  | { readonly type: 'stage-cleared'; readonly medals: Medal[] }

export type Emit = (event: GameEvent) => void
