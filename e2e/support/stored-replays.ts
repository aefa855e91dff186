import { readdirSync } from 'node:fs'

/** These replays cover every kind of arithmetic in the rules, on which JavaScript engines might differ. */
const SAMPLE = [
  'blocks.marathon',
  'blocks.master',
  'blocks.versus.2',
  'sokoban.levels',
  'maze.journey.2',
  'maze.time-attack',
  'shooter.classic',
  'shooter.campaign.2',
].map((name) => `${name}.qreplay`)

/** The unit tests play every stored replay and save. A browser plays them all only in an exhaustive run. */
export const STORED_REPLAYS = process.env.EXHAUSTIVE
  ? readdirSync('fixtures').filter((file) => file.endsWith('.qreplay'))
  : SAMPLE
