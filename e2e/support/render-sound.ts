// This module runs in a page, and renders every effect, and some music, through the arcade's own mixer.
import { Mixer, type Variation } from '#engine/audio/mixer'
import { ChunkQueue } from '#engine/audio/music/chunk-queue'
import { ChunkMaker } from '#engine/audio/music/chunks'
import { bufferOf, renderSounds } from '#engine/audio/sound-buffers'
import type { Soundtrack } from '#engine/audio/soundtrack'
import { BLOCK_SECONDS, CHUNK_SECONDS, SAMPLE_RATE } from '#engine/audio/synth/sizes'
import { lengthOf, playTone, type Sound } from '#engine/audio/tone'
import { IRON_WINGS } from '../../src/renderer/games/shooter/music/iron-wings'
import { INTERFACE_SOUNDS } from '../../src/renderer/shell/app/sounds/interface-speaker'
import { peakOf } from '../../tools/sound/levels'
import { render as renderPiece } from '../../tools/sound/render'

const RATE = 22_050

const soundtracks = import.meta.glob<Soundtrack<never>>('../../src/renderer/games/*/sound.ts', {
  eager: true,
  import: 'soundtrack',
})

const maker = new ChunkMaker()
/** These are the first two seconds of the bosses’ piece, at its fullest. */
const chunks = Array.from(
  { length: 5 },
  (_, index) => maker.next({ intensity: 3, change: index === 0 ? { playlist: [IRON_WINGS] } : undefined }).samples,
)

function queueMusic(output: AudioNode): void {
  const queue = new ChunkQueue(output)
  for (const chunk of chunks) queue.add(chunk)
}

async function render(
  sounds: readonly Sound[],
  { variation, withMusic }: { variation?: Variation; withMusic?: boolean } = {},
) {
  const context = new OfflineAudioContext(2, Math.ceil((lengthOf(sounds.flat()) + 0.3) * RATE), RATE)
  const mixer = new Mixer(context)
  for (const sound of sounds) mixer.play('effects', sound, 0, variation)
  if (withMusic) queueMusic(mixer.inputOf('music'))
  const rendered = await context.startRendering()
  const [left, right] = [rendered.getChannelData(0), rendered.getChannelData(1)]
  return {
    peak: peakOf([left, right]),
    rightOverLeft: peakOf([right]) / peakOf([left]),
    decibels: 10 * Math.log10(left.reduce((sum, sample) => sum + sample * sample, 0) / RATE),
    last: Math.abs(left.at(-1)!),
    pitch: () => strongestPitch(left),
  }
}

/** Returns by how much music that is queued in chunks differs from the same music as one buffer, on a device of this rate. */
async function joinError(rate: number): Promise<number> {
  const seconds = chunks.length * CHUNK_SECONDS
  const context = new OfflineAudioContext(1, seconds * rate, rate)
  queueMusic(context.destination)

  const whole = renderPiece(IRON_WINGS, 3, seconds)
  const buffer = new AudioBuffer({ numberOfChannels: 2, length: whole[0].length, sampleRate: SAMPLE_RATE })
  whole.forEach((side, channel) => buffer.copyToChannel(side, channel))
  const inverted = new AudioBufferSourceNode(context, { buffer })
  inverted.connect(new GainNode(context, { gain: -1 })).connect(context.destination)
  // The queue starts after 50 ms, and its first chunk opens with a silent block.
  inverted.start(0.05 + BLOCK_SECONDS)
  return peakOf([(await context.startRendering()).getChannelData(0)])
}

/** Returns by how much the buffers of sounds that were rendered together differ from each sound rendered alone. */
async function batchError(sounds: readonly Sound[]): Promise<number> {
  renderSounds(sounds)
  while (!sounds.every(bufferOf)) await new Promise((resolve) => setTimeout(resolve))
  const errors = sounds.map(async (sound) => {
    const buffer = bufferOf(sound)!
    const context = new OfflineAudioContext(1, Math.ceil(lengthOf(sound) * buffer.sampleRate), buffer.sampleRate)
    for (const tone of sound) playTone(tone, context.destination, 0)
    const [alone, batched] = [await context.startRendering(), buffer].map((each) => each.getChannelData(0))
    return peakOf([alone.map((sample, at) => sample - (batched[at] ?? 1))])
  })
  return Math.max(...(await Promise.all(errors)))
}

/** Returns the strongest of the piano's pitches in the first quarter of a second of some samples, in hertz. */
function strongestPitch(samples: Float32Array): number {
  const strength = (pitch: number) => {
    let [real, imaginary] = [0, 0]
    for (let at = 0; at < RATE / 4; at++) {
      real += samples[at] * Math.cos((2 * Math.PI * pitch * at) / RATE)
      imaginary += samples[at] * Math.sin((2 * Math.PI * pitch * at) / RATE)
    }
    return Math.hypot(real, imaginary)
  }
  const pitches = Array.from({ length: 88 }, (_, key) => 27.5 * 2 ** (key / 12))
  const strengths = pitches.map(strength)
  return pitches[strengths.indexOf(Math.max(...strengths))]
}

/** Renders Falling Blocks' singles as they sound along a combo, and the loudest moment that its rules allow. */
async function measureClears() {
  const { effects } = soundtracks['../../src/renderer/games/blocks/sound.ts']
  const together = (...names: string[]) => render(names.map((name) => effects[name]))
  const comboPitches = []
  for (const combo of Object.keys(effects).filter((name) => name.startsWith('combo-')))
    comboPitches.push((await together('hard-dropped', 'clear-1', combo)).pitch())
  const { peak } = await together(
    'hard-dropped',
    'clear-6',
    'spin',
    'back-to-back',
    'combo-9',
    'out-of-danger',
    'level-up',
  )
  return { comboPitches, loudestPeak: peak }
}

export async function measure() {
  const [effects, pileUps] = [[], []] as ({ name: string } & Awaited<ReturnType<typeof render>>)[][]
  for (const [file, soundtrack] of Object.entries({ ...soundtracks, 'shell/': { effects: INTERFACE_SOUNDS } })) {
    const game = file.split('/').at(-2)!
    for (const [name, sound] of Object.entries(soundtrack.effects))
      effects.push({ name: `${game} ${name}`, ...(await render([sound])) })
    const all = Object.values(soundtrack.effects).flat()
    pileUps.push({ name: game, ...(await render([all, all, all], { withMusic: true })) })
  }
  const { rightOverLeft } = await render([INTERFACE_SOUNDS.press], { variation: { pan: 0.7, gain: 1, cents: 0 } })
  const joinErrors = [await joinError(44_100), await joinError(48_000)]
  // These are copies, since the sounds themselves have their buffers by now.
  const errorOfBatch = await batchError(structuredClone(Object.values(INTERFACE_SOUNDS)))
  return { effects, pileUps, clears: await measureClears(), rightOverLeft, joinErrors, errorOfBatch }
}
