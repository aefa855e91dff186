// `npm run bench [-- SECTION...]` prints each speed beside a baseline from the same run.
import type { Reporter } from './support/measure'

const SECTIONS: Readonly<Record<string, () => Promise<{ default: (report: Reporter) => void | Promise<void> }>>> = {
  launch: () => import('./launch'),
  response: () => import('./response'),
  frames: () => import('./frames'),
  'live-frames': () => import('./live-frames'),
  'two-players': () => import('./two-players'),
  rest: () => import('./rest'),
  memory: () => import('./memory'),
  leaks: () => import('./leaks'),
  replays: () => import('./replays'),
  opening: () => import('./opening'),
  saving: () => import('./saving'),
  backups: () => import('./backups'),
  pacing: () => import('./pacing'),
  handicaps: () => import('./handicaps'),
  bot: () => import('./bot'),
  'perfect-clears': () => import('./perfect-clears'),
  review: () => import('./review'),
  mazes: () => import('./mazes'),
  music: () => import('./music'),
  collections: () => import('./collections'),
  library: () => import('./library'),
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS)
for (const name of wanted) {
  const section = await SECTIONS[name]?.()
  if (!section) throw new Error(`“${name}” is not a section. Use any of: ${Object.keys(SECTIONS).join(', ')}.`)
  console.log(`\n${name}`)
  await section.default((what, figure) => console.log(`  ${what}: ${figure}`))
}
