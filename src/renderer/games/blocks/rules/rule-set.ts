import type { GravityCurveName } from './gravity'
import type { RandomiserName } from './randomisers'
import type { RotationSystemName } from './rotation-systems'
import type { ScoringSystemName } from './scoring-systems'

export const MAX_PREVIEWS = 5

/** A rule set says how pieces are dealt, move and score. It is plain data, and each board carries its own. */
export interface RuleSet {
  readonly rotation: RotationSystemName
  readonly randomiser: RandomiserName
  readonly gravity: Gravity
  /** A rule set without frame rules runs in milliseconds, has no entry or clear delay, and follows the handling. */
  readonly frameRules: FrameRules | null
  readonly aids: Aids
  readonly scoring: ScoringSystemName
  readonly garbage: Garbage
}

export interface Gravity {
  readonly curve: GravityCurveName
  readonly startLevel: number
  readonly levelRises: boolean
}

interface Aids {
  readonly hold: boolean
  readonly previews: number
  /** The ghost is shown below this level, or always if this is null. */
  readonly ghostBelowLevel: number | null
  /** A hard drop locks the piece, and a firm drop only lands it. */
  readonly drop: 'hard' | 'firm' | 'none'
  /** If this is true, a piece that has landed waits for a hard drop, however long that takes. */
  readonly waitsForDrop?: boolean
}

export interface Garbage {
  /** This many rows are to be dug through, of which the well shows ten at a time. */
  readonly digRows: number
  /** One row rises after every so many pieces, or never if this is 0. */
  readonly piecesPerRow: number
}

/** Master and Retro are timed in frames. Every duration here is in frames of 1/60 s. */
export interface FrameRules {
  readonly autoShift: {
    readonly delay: number
    readonly repeat: number
    /** The charge either builds up during the entry delay, or is kept as it was whatever is pressed. */
    readonly inDelays: 'charges' | 'kept'
    /** If this is true, a tap that is blocked gives a full charge. */
    readonly wallCharge: boolean
  }
  readonly softDrop: {
    readonly delay: number
    readonly repeat: number
    /** If this is true, the soft drop must be pressed alone, and again after each lock or sideways press. */
    readonly isCancelled: boolean
  }
  /** The entry delay is `frames` in the bottom two rows, and grows by `perFourRows` above them, up to `max`. */
  readonly entry: { readonly frames: number; readonly perFourRows: number; readonly max: number }
  /** The clear delay is `frames`, less whatever makes it end on a multiple of `beat`. */
  readonly clear: { readonly frames: number; readonly beat: number }
  /** With a lock delay of 0, a piece locks when it is due to fall and cannot. */
  readonly lock: number
  /** If this is true, a turn that is held applies as the piece enters, and gravity acts in that same frame. */
  readonly actsOnEntry: boolean
  /** The first piece of a run hangs for this long, unless it is soft-dropped. */
  readonly firstHang: number
}

const NO_GARBAGE: Garbage = { digRows: 0, piecesPerRow: 0 }

export const MODERN: RuleSet = {
  rotation: 'srs',
  randomiser: 'bag',
  gravity: { curve: 'modern', startLevel: 1, levelRises: false },
  frameRules: null,
  aids: { hold: true, previews: MAX_PREVIEWS, ghostBelowLevel: null, drop: 'hard' },
  scoring: 'modern',
  garbage: NO_GARBAGE,
}

/** These are the rules of the arcade game of 1998. */
export const MASTER: RuleSet = {
  rotation: 'arcade',
  randomiser: 'avoid-recent',
  gravity: { curve: 'master', startLevel: 0, levelRises: true },
  frameRules: {
    autoShift: { delay: 14, repeat: 1, inDelays: 'charges', wallCharge: false },
    softDrop: { delay: 1, repeat: 1, isCancelled: false },
    entry: { frames: 30, perFourRows: 0, max: 30 },
    clear: { frames: 41, beat: 1 },
    lock: 30,
    actsOnEntry: true,
    firstHang: 0,
  },
  aids: { hold: false, previews: 1, ghostBelowLevel: 100, drop: 'firm' },
  scoring: 'master',
  garbage: NO_GARBAGE,
}

/** These are the rules of the console game of 1989. */
export const RETRO: RuleSet = {
  rotation: 'retro',
  randomiser: 'reroll',
  gravity: { curve: 'retro', startLevel: 0, levelRises: true },
  frameRules: {
    autoShift: { delay: 16, repeat: 6, inDelays: 'kept', wallCharge: true },
    softDrop: { delay: 3, repeat: 2, isCancelled: true },
    entry: { frames: 10, perFourRows: 2, max: 18 },
    clear: { frames: 20, beat: 4 },
    lock: 0,
    actsOnEntry: false,
    firstHang: 96,
  },
  aids: { hold: false, previews: 1, ghostBelowLevel: 0, drop: 'none' },
  scoring: 'retro',
  garbage: NO_GARBAGE,
}

/** Returns the modern rules at one unchanging level. At level 0 nothing falls by itself. */
export const modernAt = (level: number): RuleSet => ({ ...MODERN, gravity: { ...MODERN.gravity, startLevel: level } })
