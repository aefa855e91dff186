import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { between, pick, type Random } from '#engine/rules/random'
import { mutatedBytes, mutatedJson } from '#shared/testing/mutate'

export interface SampleFile {
  readonly name: string
  readonly bytes: Uint8Array
}

const FUMEN = 'v115@bhC8DeC8JeAgWVAFLDmClcJSAVDEHBEooRBJoAVB0A?AAA'
const SLC = `<SokobanLevels><Title>Rooms</Title><LevelCollection><Level Id="One">
<L>######</L><L>#@ $.#</L><L>######</L></Level></LevelCollection></SokobanLevels>`
/** Damaging a larger file would take longer than opening it. */
const MAX_DAMAGED_BYTES = 100_000
/** This file nests too deeply for `JSON.stringify`. */
const TOO_DEEP_TO_WRITE = 'replay-nested-setup.qreplay'

export const textFile = (name: string, text: string): SampleFile => ({ name, bytes: Buffer.from(text) })
const fileAt = (path: string): SampleFile => ({ name: basename(path), bytes: readFileSync(path) })

export const filesIn = (folder: string, pattern = /./) =>
  readdirSync(folder)
    .filter((name) => pattern.test(name))
    .map((name) => fileAt(join(folder, name)))

export const REPLAYS = filesIn('fixtures', /\.qreplay$/)
export const CODES = (
  JSON.parse(readFileSync('fixtures/release-1/expected/codes.json', 'utf8')) as { code: string }[]
).map(({ code }) => code)

/** Each kind of file that the app reads has its samples here. */
export const FILES = {
  replay: REPLAYS,
  'absurd replay': filesIn('fixtures/awkward', /^replay-(level|nested)/),
  backup: [fileAt('fixtures/release-1/backup.json')],
  sokoban: [...filesIn('fixtures/awkward', /^(sokoban|reimport).*(?<!zip)$/), textFile('rooms.slc', SLC)],
  zip: filesIn('fixtures/awkward', /\.zip$/),
  maze: filesIn('fixtures/awkward', /^maze/),
  fumen: [textFile('board.txt', FUMEN)],
}

/** Spoils a file a little. A replay or a backup is mostly spoiled within its JSON, to get past the first check. */
export function damage({ name, bytes }: SampleFile, random: Random): SampleFile {
  const draw = <T>(arbitrary: fc.Arbitrary<T>) => fc.sample(arbitrary, { seed: between(random, 0, 1e9), numRuns: 1 })[0]
  const spoilJson = (json: Uint8Array) =>
    Buffer.from(JSON.stringify(draw(mutatedJson(JSON.parse(Buffer.from(json).toString())))))
  const keepsJson = pick(random, [true, true, false]) && name !== TOO_DEEP_TO_WRITE
  if (keepsJson && name.endsWith('.qreplay')) return { name, bytes: gzipSync(spoilJson(gunzipSync(bytes))) }
  if (keepsJson && name.endsWith('.json')) return { name, bytes: spoilJson(bytes) }
  return { name, bytes: draw(mutatedBytes(bytes.subarray(0, MAX_DAMAGED_BYTES))) }
}
