import { sha256 } from '@noble/hashes/sha2.js'
import { utf8ToBytes } from '@noble/hashes/utils.js'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'

/** This is a random generator's whole state, as plain data. */
export interface Random {
  words: readonly number[]
}

/** The seed is hashed because neighbouring seeds would otherwise begin with neighbouring numbers. */
export function seedRandom(seed: string): Random {
  const digest = new DataView(sha256(utf8ToBytes(seed)).buffer)
  return { words: [0, 4, 8, 12].map((offset) => digest.getInt32(offset)) }
}

/** Returns a whole number from `min` to `max`, both included. */
export function between(random: Random, min: number, max: number): number {
  const generator = xoroshiro128plusFromState(random.words)
  const drawn = uniformInt(generator, min, max)
  random.words = generator.getState()
  return drawn
}

/** Returns a fast generator for work that is done in one go. Each call of it gives a whole number below `limit`. */
export function fastRandom(seed: string): (limit: number) => number {
  const generator = xoroshiro128plusFromState(seedRandom(seed).words)
  return (limit) => Math.floor(((generator.next() >>> 0) * limit) / 4_294_967_296)
}

export const chance = (random: Random, percent: number): boolean => between(random, 0, 99) < percent

export const pick = <T>(random: Random, items: readonly T[]): T => items[between(random, 0, items.length - 1)]!

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items]
  for (let last = result.length - 1; last > 0; last--) {
    const other = between(random, 0, last)
    ;[result[last], result[other]] = [result[other]!, result[last]!]
  }
  return result
}
