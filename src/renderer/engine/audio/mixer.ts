import { playBuffer, bufferOf } from './sound-buffers'
import { playTone, type Sound } from './tone'

export type Bus = 'music' | 'effects'

/** A variation says how one playing of a sound differs from the sound as written. */
export interface Variation {
  /** The sound is panned from -1, the left, to 1, the right. */
  readonly pan: number
  readonly gain: number
  readonly cents: number
}

/** The limiter is shaped for sums of sounds up to this level. Anything louder is held at its ceiling. */
const HEADROOM = 4
/** The limiter leaves all below this level as it is. */
const KNEE = 0.4
const CEILING = 0.9

function limited(level: number): number {
  const over = Math.abs(level) - KNEE
  return over <= 0 ? level : Math.sign(level) * (KNEE + (CEILING - KNEE) * Math.tanh(over / (CEILING - KNEE)))
}

const LIMITER_CURVE = Float32Array.from({ length: 2049 }, (_, index) => limited((index / 1024 - 1) * HEADROOM))

/** A mixer has two buses with their volumes, and a limiter so that nothing clips. */
export class Mixer {
  readonly #buses: Readonly<Record<Bus, GainNode>>
  readonly #limiter: WaveShaperNode
  readonly #sounding = new Set<AudioScheduledSourceNode>()

  constructor(context: BaseAudioContext) {
    const sum = new GainNode(context, { gain: 1 / HEADROOM })
    this.#limiter = new WaveShaperNode(context, { curve: LIMITER_CURVE })
    sum.connect(this.#limiter).connect(context.destination)

    this.#buses = { music: new GainNode(context), effects: new GainNode(context) }
    this.#buses.music.connect(sum)
    this.#buses.effects.connect(sum)
  }

  inputOf(bus: Bus): AudioNode {
    return this.#buses[bus]
  }

  /** Sets a bus's volume. The gain is squared, so that the slider's travel sounds even. */
  setVolume(bus: Bus, percent: number): void {
    this.#buses[bus].gain.value = (percent / 100) ** 2
  }

  /** Silences the mixer, and cancels every sound that is still scheduled. */
  close(): void {
    this.#limiter.disconnect()
    // A context holds on to a node until the node stops.
    for (const node of this.#sounding) node.stop()
  }

  play(bus: Bus, sound: Sound, at: number, variation?: Variation): AudioScheduledSourceNode[] {
    const { context } = this.#buses[bus]
    // A panner shares a sound between the sides, which makes it 3 dB softer in each.
    const output = new GainNode(context, { gain: (variation?.gain ?? 1) * (variation?.pan ? Math.SQRT2 : 1) })
    const last = variation?.pan ? output.connect(new StereoPannerNode(context, { pan: variation.pan })) : output
    last.connect(this.#buses[bus])

    const buffer = bufferOf(sound)
    const nodes = buffer
      ? [playBuffer(buffer, output, at, variation?.cents)]
      : sound.map((tone) => playTone(tone, output, at))
    for (const node of nodes) {
      this.#sounding.add(node)
      node.onended = () => {
        this.#sounding.delete(node)
        if (!nodes.some((each) => this.#sounding.has(each))) last.disconnect()
      }
    }
    return nodes
  }
}
