import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate'
import { GAME_IDS, modesOf, type GameId } from './games'

/** Enough to give a friend the same game. */
export interface Challenge {
  readonly game: GameId
  readonly mode: string
  /** 0 in a mode without levels. */
  readonly level: number
  /** The values of the mode's options, in their order. Each is under 256. */
  readonly options: readonly number[]
  readonly seed: string
  /** Only for a board that came from a file, whose code is much longer. */
  readonly setup?: unknown
}

// Games, modes and options are written as their places in their lists, so those lists may only grow at the end.

/** Crockford's, which has no two letters that look alike. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
const PREFIX = 'Q1'
const LONGEST = 60_000
const [HEX_SEED, HAS_LEVEL, HAS_SETUP] = [16, 32, 64]

/** CRC-16, which catches every wrong character and every swap of two neighbours. */
function checkOf(bytes: readonly number[]): number[] {
  let sum = 0xffff
  for (const byte of bytes) {
    sum ^= byte << 8
    for (let bit = 0; bit < 8; bit++) sum = ((sum << 1) ^ (sum & 0x8000 ? 0x1021 : 0)) & 0xffff
  }
  return [sum >> 8, sum & 255]
}

const bitsOf = (numbers: readonly number[], width: number): string =>
  numbers.map((each) => each.toString(2).padStart(width, '0')).join('')

function spell(bytes: readonly number[]): string {
  return (bitsOf([...bytes, ...checkOf(bytes)], 8).match(/.{1,5}/g) ?? [])
    .map((bits) => ALPHABET[parseInt(bits.padEnd(5, '0'), 2)])
    .join('')
}

export function writeCode({ game, mode, level, options, seed, setup }: Challenge): string {
  const hex = /^([0-9a-f]{2})+$/.test(seed)
  const seedBytes = hex ? seed.match(/../g)!.map((pair) => parseInt(pair, 16)) : [...strToU8(seed)]
  const packed = setup === undefined ? [] : [...deflateSync(strToU8(JSON.stringify([seed, setup])), { level: 9 })]
  const flags =
    options.length | (hex ? HEX_SEED : 0) | (level > 0 ? HAS_LEVEL : 0) | (packed.length > 0 ? HAS_SETUP : 0)
  const bytes = [
    16 * GAME_IDS.indexOf(game) + modesOf(game).indexOf(mode),
    flags,
    ...options,
    ...(level > 0 ? [level >> 8, level & 255] : []),
    ...(packed.length > 0 ? packed : seedBytes),
  ]
  return [PREFIX, ...spell(bytes).match(/.{1,4}/g)!].join('-')
}

export const looksLikeCode = (text: string): boolean => /^\W*q[\dil][\w\s-]{5,}\W*$/i.test(text)

function inflate(bytes: readonly number[]): unknown {
  let text = ''
  new Inflate((part) => (text += strFromU8(part))).push(Uint8Array.from(bytes), true)
  return JSON.parse(text)
}

export function readCode(text: string): Challenge | 'mistyped' | 'newer' {
  const typed = text.toUpperCase().replaceAll(/\W/g, '').replaceAll('O', '0').replaceAll(/[IL]/g, '1')

  const digits = Array.from(typed.slice(PREFIX.length, LONGEST), (letter) => Math.max(0, ALPHABET.indexOf(letter)))
  const bytes = (bitsOf(digits, 5).match(/.{8}/g) ?? []).map((bits) => parseInt(bits, 2)).slice(0, -2)
  // A later kind of code must show itself in its bytes, since a wrong prefix is as likely a slip.
  if (PREFIX + spell(bytes) !== typed) return 'mistyped'

  const [place = 0, flags = 0] = bytes.splice(0, 2)
  const game = GAME_IDS[place >> 4]
  const mode = game && modesOf(game)[place & 15]
  if (!game || !mode) return 'newer'
  const options = bytes.splice(0, flags & 15)
  const level = flags & HAS_LEVEL ? bytes.splice(0, 2).reduce((high, low) => 256 * high + low) : 0
  if (!(flags & HAS_SETUP))
    return {
      game,
      mode,
      level,
      options,
      seed:
        flags & HEX_SEED
          ? bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')
          : strFromU8(Uint8Array.from(bytes)),
    }
  try {
    const [seed, setup] = inflate(bytes) as unknown[]
    return { game, mode, level, options, seed: String(seed), setup }
  } catch {
    return 'mistyped'
  }
}
