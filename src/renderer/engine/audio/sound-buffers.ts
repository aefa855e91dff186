import { lengthOf, playTone, type Sound } from './tone'

const SAMPLE_RATE = 48_000

/** A buffer is `null` while it is being made, and for good if it cannot be made. */
const buffers = new WeakMap<Sound, AudioBuffer | null>()

/** Returns a sound's buffer, or starts to make it. A buffer plays as one node, where each tone needs three. */
export function bufferOf(sound: Sound): AudioBuffer | null {
  if (!buffers.has(sound)) {
    buffers.set(sound, null)
    const offline = new OfflineAudioContext(1, Math.ceil(lengthOf(sound) * SAMPLE_RATE), SAMPLE_RATE)
    for (const tone of sound) playTone(tone, offline.destination, 0)
    void offline.startRendering().then((buffer) => buffers.set(sound, buffer))
  }
  return buffers.get(sound) ?? null
}

export function playBuffer(buffer: AudioBuffer, output: AudioNode, at: number, detune = 0): AudioScheduledSourceNode {
  const node = new AudioBufferSourceNode(output.context, { buffer, detune })
  node.connect(output)
  node.start(at)
  return node
}
