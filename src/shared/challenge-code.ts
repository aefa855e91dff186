import { base32crockford, hex } from '@scure/base'
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate'
import * as v from 'valibot'
import { GAME_IDS, modesOf, type GameId } from './games'
import { inflate } from './inflate'
import { StoredSetup } from './stored/setup'

/** A challenge holds enough to give a friend the same game. */
export interface Challenge {
  readonly game: GameId
  readonly mode: string
  /** The mode's rules are of this version. */
  readonly rules: number
  /** The level is 0 in a mode without levels. */
  readonly level: number
  /** The values of the mode's options are in the mode's order, and each is under 256. */
  readonly options: readonly number[]
  readonly seed: string
  /** Only a board that came from a file needs its setup, which makes its code much longer. */
  readonly setup?: unknown
}

// Games, modes and options are written as their places in their lists, so those lists may only grow at the end.

const PREFIX = 'Q1'
/** A code of any rules but version 1 begins with this byte and the version. To the first release it is a newer game. */
const HAS_VERSION = 0xff
/** The largest setup is a maze of 501 rows, which comes to 253 kB. Even if it did not pack, its code would fit. */
const MAX_SETUP_BYTES = 512_000
const MAX_CODE_LENGTH = 512_000

/** One byte holds the game's place in its high four bits, and the mode's place in its low four. */
const MODES_PER_GAME = 16

// The next byte holds the number of options and these flags.
const OPTION_COUNT = 0x0f
const HEX_SEED = 0x10
const HAS_LEVEL = 0x20
const HAS_SETUP = 0x40
/** A later release sets this flag on a code that this one would misread. */
const IS_NEWER = 0x80

/** Returns the CRC-16, which catches every wrong character and every swap of two neighbours. */
function checkOf(bytes: readonly number[]): number[] {
  let sum = 0xffff
  for (const byte of bytes) {
    sum ^= byte << 8
    for (let bit = 0; bit < 8; bit++) sum = ((sum << 1) ^ (sum & 0x8000 ? 0x1021 : 0)) & 0xffff
  }
  return [sum >> 8, sum & 255]
}

/** Crockford's base 32 has no two letters that look alike. */
const encode = (bytes: readonly number[]): string =>
  base32crockford.encode(Uint8Array.from([...bytes, ...checkOf(bytes)]))

/** Returns the bytes that a code spells, unless it is mistyped. */
function bytesOf(text: string): number[] | undefined {
  const typed = text.replaceAll(/\W/g, '')
  // A later kind of code must show itself in its bytes, since a wrong prefix is as likely a slip.
  if (!/^q[1il]/i.test(typed) || typed.length > MAX_CODE_LENGTH) return undefined
  try {
    const bytes = [...base32crockford.decode(typed.slice(PREFIX.length))]
    const check = bytes.splice(-2)
    return check.join() === checkOf(bytes).join() ? bytes : undefined
  } catch {
    return undefined
  }
}

export function writeCode({ game, mode, rules, level, options, seed, setup }: Challenge): string {
  const isHex = /^([0-9a-f]{2})+$/.test(seed)
  const seedBytes = isHex ? hex.decode(seed) : strToU8(seed)
  const packed = setup === undefined ? [] : [...deflateSync(strToU8(JSON.stringify([seed, setup])), { level: 9 })]
  const flags =
    options.length | (isHex ? HEX_SEED : 0) | (level > 0 ? HAS_LEVEL : 0) | (packed.length > 0 ? HAS_SETUP : 0)
  const bytes = [
    ...(rules > 1 ? [HAS_VERSION, rules] : []),
    MODES_PER_GAME * GAME_IDS.indexOf(game) + modesOf(game).indexOf(mode),
    flags,
    ...options,
    ...(level > 0 ? [level >> 8, level & 255] : []),
    ...(packed.length > 0 ? packed : seedBytes),
  ]
  return [PREFIX, ...encode(bytes).match(/.{1,4}/g)!].join('-')
}

/** No two parts of the pattern can match the same run of characters, which would make a long text slow. */
export const looksLikeCode = (text: string): boolean => /^\W*q[\dil][\w\s-]{5,}(?:[^\w\s-]\W*)?$/i.test(text)

type CodeProblem = 'mistyped' | 'newer' | 'bad-setup'

const SeedAndSetup = v.pipe(v.string(), v.parseJson(), v.tuple([v.string(), v.pipe(StoredSetup, v.looseObject({}))]))

function readSetup(bytes: readonly number[]): Pick<Challenge, 'seed' | 'setup'> | CodeProblem {
  const json = inflate(Inflate, Uint8Array.from(bytes), MAX_SETUP_BYTES)
  if (json === 'damaged') return 'mistyped'
  if (json === 'too-large') return 'bad-setup'
  const parsed = v.safeParse(SeedAndSetup, strFromU8(json))
  return parsed.success ? { seed: parsed.output[0], setup: parsed.output[1] } : 'bad-setup'
}

function readSeed(bytes: readonly number[], flags: number): string {
  const stored = Uint8Array.from(bytes)
  return flags & HEX_SEED ? hex.encode(stored) : strFromU8(stored)
}

export function readCode(text: string): Challenge | CodeProblem {
  const bytes = bytesOf(text)
  if (!bytes) return 'mistyped'

  const [, rules = 1] = bytes[0] === HAS_VERSION ? bytes.splice(0, 2) : []
  if (rules === 0) return 'mistyped'
  const [place = 0, flags = 0] = bytes.splice(0, 2)
  const game = GAME_IDS[Math.floor(place / MODES_PER_GAME)]
  const mode = game && modesOf(game)[place % MODES_PER_GAME]
  if (!game || !mode || flags & IS_NEWER) return 'newer'
  const options = bytes.splice(0, flags & OPTION_COUNT)
  const level = flags & HAS_LEVEL ? bytes.splice(0, 2).reduce((high, low) => 256 * high + low, 0) : 0
  const rest = flags & HAS_SETUP ? readSetup(bytes) : { seed: readSeed(bytes, flags) }
  return typeof rest === 'string' ? rest : { game, mode, rules, level, options, ...rest }
}
