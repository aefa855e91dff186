import { BLOCK, SAMPLE_RATE } from './sizes'

/** These lengths, in samples, are prime, so that the delays' repeats never pile up. */
const LENGTHS = [601, 809, 1013, 1277, 1553, 1867, 2179, 2591]
/** The reverb takes this long to fall by 60 dB. */
const DECAY_SECONDS = 1.9
/** Each pass keeps this share of a sudden change, so that the highs die first. */
const BRIGHTNESS = 0.55
/** The reverb takes in little below 200 Hz, where it would blur the bass. */
const LOW_CUT = (2 * Math.PI * 200) / SAMPLE_RATE
const OUTPUT_GAIN = 0.3

/** The reverb is a network of delays, each of which feeds all of the others. */
export class Reverb {
  readonly #lines = LENGTHS.map((length) => ({
    samples: new Float32Array(length),
    gain: 0.001 ** (length / SAMPLE_RATE / DECAY_SECONDS),
    position: 0,
    softened: 0,
    output: new Float32Array(BLOCK),
  }))
  readonly #sum = new Float32Array(BLOCK)
  #rumble = 0

  /** Adds the reverb of a block of `input` to `left` and `right`. It overwrites the input. */
  process(input: Float32Array, left: Float32Array, right: Float32Array): void {
    let rumble = this.#rumble
    for (let at = 0; at < BLOCK; at++) input[at]! -= rumble += LOW_CUT * (input[at]! - rumble)
    this.#rumble = rumble

    // Every delay is longer than a block, so a whole block can be read before any of it is written.
    const sum = this.#sum.fill(0)
    this.#lines.forEach((line, index) => {
      const { samples, gain, output } = line
      const side = index % 2 ? right : left
      let { position, softened } = line
      for (let at = 0; at < BLOCK; at++) {
        softened += BRIGHTNESS * (samples[position]! * gain - softened)
        sum[at]! += output[at] = softened
        side[at]! += OUTPUT_GAIN * softened
        if (++position === samples.length) position = 0
      }
      line.softened = softened
    })
    this.#lines.forEach((line, index) => {
      const { samples, output } = line
      const sign = index & 2 ? -1 : 1
      let { position } = line
      for (let at = 0; at < BLOCK; at++) {
        samples[position] = sign * input[at]! + output[at]! - (2 / LENGTHS.length) * sum[at]!
        if (++position === samples.length) position = 0
      }
      line.position = position
    })
  }
}
