import { lengthOf, playTone, type Sound } from './tone'

const SAMPLE_RATE = 48_000

/** A buffer is `null` while it is being made, and for good if it cannot be made. */
const buffers = new WeakMap<Sound, AudioBuffer | null>()

/**
 * Starts to make some sounds' buffers. A buffer plays as one node, where each tone needs three. The sounds share one
 * context, on a channel each, because every context builds wave tables of its own.
 */
export function renderSounds(wanted: readonly Sound[]): void {
  const sounds = wanted.filter((sound) => !buffers.has(sound))
  if (sounds.length === 0) return
  const lengths = sounds.map((sound) => Math.ceil(lengthOf(sound) * SAMPLE_RATE))
  const context = new OfflineAudioContext(sounds.length, Math.max(...lengths), SAMPLE_RATE)
  const merger = new ChannelMergerNode(context, { numberOfInputs: sounds.length })
  merger.connect(context.destination)
  sounds.forEach((sound, channel) => {
    buffers.set(sound, null)
    const output = new GainNode(context)
    output.connect(merger, 0, channel)
    for (const tone of sound) playTone(tone, output, 0)
  })
  void context.startRendering().then((rendered) =>
    sounds.forEach((sound, channel) => {
      const buffer = new AudioBuffer({ length: lengths[channel]!, sampleRate: SAMPLE_RATE })
      buffer.copyToChannel(rendered.getChannelData(channel), 0)
      buffers.set(sound, buffer)
    }),
  )
}

/** Returns a sound's buffer, or starts to make it. */
export function bufferOf(sound: Sound): AudioBuffer | null {
  renderSounds([sound])
  return buffers.get(sound) ?? null
}

export function playBuffer(buffer: AudioBuffer, output: AudioNode, at: number, detune = 0): AudioScheduledSourceNode {
  const node = new AudioBufferSourceNode(output.context, { buffer, detune })
  node.connect(output)
  node.start(at)
  return node
}
