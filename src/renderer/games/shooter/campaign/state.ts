import type { Direction, Point } from '#engine/rules/grid'
import type { Mover } from '../rules/state'
import type { BossKind } from './bosses'
import type { FoeKind } from './foes'
import type { BulletKind } from './patterns'
import type { Weapon } from './weapons'

/** From 0, the easiest. */
export type Difficulty = 0 | 1 | 2

export interface Setup {
  readonly mode: 'campaign' | 'practice'
  readonly difficulty: Difficulty
  /** The first to be flown, from 1. Practice flies no other. */
  readonly stage: number
  readonly bossOnly: boolean
}

export type Cargo = Weapon | 'power' | 'shield' | 'bomb'

interface Target {
  health: number
  hitAt: number
  /** When it began its path and its patterns. */
  since: number
}

export interface Foe extends Mover<FoeKind>, Target {
  /** Its place in the stage's list of entrances. */
  readonly entrance: number
}

export interface Boss extends Mover<BossKind>, Target {
  phase: number
}

export interface Bullet extends Mover<BulletKind> {
  /** The degrees that it turns at each tick, until `straightAt`. */
  readonly curl: number
  readonly straightAt: number
  grazed: boolean
}

export interface Shot extends Mover<Weapon> {
  readonly damage: number
  /** The entrances of the foes that a lance has gone through. */
  readonly pierced: number[]
}

export interface Supply extends Mover<'supply'> {
  readonly cargo: Cargo
}

/** What a stage's tally counts. */
export interface Tally {
  downed: number
  grazes: number
  formations: number
  longestChain: number
  /** Whether the boss has yet to land a hit. */
  flawless: boolean
}

export type Act = 'waves' | 'warning' | 'boss' | 'tally'

export interface State {
  readonly setup: Setup
  time: number
  stage: number
  act: Act
  actAt: number
  /** How many of the stage's entrances have been made. */
  entered: number
  /** How many of each wave have been shot down. */
  downedOf: number[]
  readonly player: Mover<'player'>
  readonly held: Record<Direction, boolean>
  readonly pull: { x: number; y: number }
  slow: boolean
  weapon: Weapon
  power: number
  shield: boolean
  lives: number
  bombs: number
  nextBombAt: number
  safeUntil: number
  foes: Foe[]
  boss: Boss | null
  bullets: Bullet[]
  shots: Shot[]
  supplies: Supply[]
  score: number
  chain: number
  chainEndsAt: number
  tally: Tally
  /** Set once the last life is lost, or the last boss is down. */
  endsAt: number | null
}

export type GameEvent =
  | { readonly type: 'fired' | 'supply-arrived' | 'warning' | 'charging' | 'volley' | 'stage-begun' | 'stage-cleared' }
  | {
      readonly type:
        | 'enemy-hit'
        | 'bombed'
        | 'player-hit'
        | 'player-destroyed'
        | 'grazed'
        | 'shield-broken'
        | 'formation'
        | 'phase-broken'
        | 'boss-destroyed'
      readonly at: Point
    }
  | { readonly type: 'enemy-destroyed'; readonly at: Point; readonly kind: 'small' | 'medium' | 'large' }
  | { readonly type: 'collected'; readonly at: Point; readonly cargo: Cargo }
