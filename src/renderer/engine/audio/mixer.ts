import { playRecording, recordingOf } from './recordings'
import { playTone, type Sound } from './tone'

export type Bus = 'music' | 'effects'

/** The limiter is shaped for sums of sounds up to this level. Anything louder is held at its ceiling. */
const HEADROOM = 4
const CEILING = 0.9

/** A mixer has two buses with their volumes, an echo on the music, and a limiter so that nothing clips. */
export class Mixer {
  readonly #buses: Readonly<Record<Bus, GainNode>>
  readonly #limiter: WaveShaperNode
  readonly #sounding = new Set<AudioScheduledSourceNode>()

  constructor(context: BaseAudioContext) {
    const curve = Float32Array.from({ length: 2049 }, (_, index) => {
      const level = (index / 1024 - 1) * HEADROOM
      return CEILING * Math.tanh(level / CEILING)
    })
    const sum = new GainNode(context, { gain: 1 / HEADROOM })
    this.#limiter = new WaveShaperNode(context, { curve })
    sum.connect(this.#limiter).connect(context.destination)

    this.#buses = { music: new GainNode(context), effects: new GainNode(context) }
    this.#buses.music.connect(sum)
    this.#buses.effects.connect(sum)

    const echo = new DelayNode(context, { delayTime: 0.31 })
    const softened = new BiquadFilterNode(context, { frequency: 1600 })
    const feedback = new GainNode(context, { gain: 0.28 })
    this.#buses.music.connect(echo).connect(softened).connect(feedback).connect(echo)
    feedback.connect(sum)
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

  play(bus: Bus, sound: Sound, at: number): AudioScheduledSourceNode[] {
    const output = this.#buses[bus]
    // Only effects are recorded, because they repeat, whereas a tune's chords are made afresh each time.
    const buffer = bus === 'effects' ? recordingOf(sound, output.context.sampleRate) : null
    const nodes = buffer ? [playRecording(buffer, output, at)] : sound.map((tone) => playTone(tone, output, at))
    for (const node of nodes) {
      this.#sounding.add(node)
      node.onended = () => this.#sounding.delete(node)
    }
    return nodes
  }
}
