// These functions measure the loudness, the peaks and the clicks of rendered samples.
import type { Stereo } from '#engine/audio/music/renderer'
import { SAMPLE_RATE } from '#engine/audio/synth/sizes'

type Coefficients = readonly [b0: number, b1: number, b2: number, a1: number, a2: number]

function filtered(samples: Float32Array, [b0, b1, b2, a1, a2]: Coefficients): Float32Array {
  const output = new Float32Array(samples.length)
  for (let at = 0, first = 0, second = 0; at < samples.length; at++) {
    const input = samples[at]!
    const result = b0 * input + first
    first = b1 * input - a1 * result + second
    second = b2 * input - a2 * result
    output[at] = result
  }
  return output
}

/** Designs a second-order filter from its gains for the highs, the middle and the lows. */
function design(hertz: number, q: number, high: number, middle: number, low: number): Coefficients {
  const k = Math.tan((Math.PI * hertz) / SAMPLE_RATE)
  const [band, square] = [k / q, k * k]
  const scale = 1 / (1 + band + square)
  return [
    scale * (high + middle * band + low * square),
    scale * 2 * (low * square - high),
    scale * (high - middle * band + low * square),
    scale * 2 * (square - 1),
    scale * (1 - band + square),
  ]
}

/** ITU-R BS.1770 weights sound as the ear does, with a shelf for the highs and a cut for the lows. */
const [SHELF, LOW_CUT] = [design(1682, 0.7072, 1.585, 1.259, 1), design(38.1, 0.5003, 1, 0, 0)]

const decibels = (power: number): number => 10 * Math.log10(power)
const meanOf = (values: readonly number[]): number => values.reduce((sum, each) => sum + each, 0) / values.length

/** Returns the integrated loudness in LUFS, gated as in ITU-R BS.1770. */
export function loudnessOf(sides: Stereo): number {
  const step = SAMPLE_RATE / 10
  const tenths = Array<number>(Math.floor(sides[0].length / step)).fill(0)
  for (const side of sides) {
    const weighted = filtered(filtered(side, SHELF), LOW_CUT)
    for (let at = 0; at < tenths.length * step; at++) tenths[Math.floor(at / step)]! += weighted[at]! ** 2 / step
  }
  const blocks = tenths.slice(3).map((_, index) => meanOf(tenths.slice(index, index + 4)))
  const audible = blocks.filter((power) => power > 1e-7)
  const gate = meanOf(audible) / 10
  return decibels(meanOf(audible.filter((power) => power > gate))) - 0.691
}

export function peakOf(sides: readonly Float32Array[]): number {
  let peak = 0
  for (const side of sides) for (let at = 0; at < side.length; at++) peak = Math.max(peak, Math.abs(side[at]!))
  return peak
}

/**
 * Returns how abruptly the sound changes within 4 ms of a moment, as its largest third difference. Smooth waves make
 * that tiny, and a jump in the wave makes it twice the jump.
 */
function abruptnessAt(sides: Stereo, seconds: number): number {
  const [middle, reach] = [Math.round(seconds * SAMPLE_RATE), 0.004 * SAMPLE_RATE]
  let largest = 0
  for (const side of sides)
    for (let at = middle - reach; at < middle + reach; at++)
      largest = Math.max(largest, Math.abs(side[at]! - 3 * side[at - 1]! + 3 * side[at - 2]! - side[at - 3]!))
  return largest
}

/** Returns how abrupt a moment is, over the most abrupt moment of the 50 ms before it. Without a click, that is 1 or so. */
export function clickIn(sides: Stereo, seconds: number): number {
  const before = Array.from({ length: 6 }, (_, index) => abruptnessAt(sides, seconds - 0.008 * (index + 1)))
  return abruptnessAt(sides, seconds) / Math.max(...before)
}
