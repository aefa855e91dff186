// `npm run bench`: each figure beside a baseline from the same run.
import { saving } from './saving'

for (const { what, measured, baseline, against } of await saving()) {
  console.log(
    `${what}: ${measured.toFixed(2)} ms, ${(measured / baseline).toFixed(2)} times the ${baseline.toFixed(2)} ms ${against}`,
  )
}
