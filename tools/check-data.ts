// Checks the games against reference data that is other people's work, and so is not in the repository.
// `npx tsx tools/check-data.ts FOLDER`
import { deepStrictEqual, ok } from 'node:assert'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { rotate } from './tool/rotate'

const file = join(process.argv[2] ?? '.', 'srs-vectors.json')
const vectors = JSON.parse(readFileSync(file, 'utf8')) as { id: string; after: unknown }[]
ok(vectors.length > 0)
deepStrictEqual(
  rotate(file).map((line): unknown => JSON.parse(line)),
  vectors.map(({ id, after }) => ({ id, after })),
)
console.log(`tool rotate agrees with all ${vectors.length} vectors`)
