// This script fits the weights of the strongest opponents. `npx tsx tools/blocks/fit-weights.ts [ROUNDS] [SEED]`
// Each round plays on with the present weights, and samples candidate positions from the search. It then moves the weights
// toward those that best predict how the candidates differ once each has been searched further, with the same pieces.
import { writeFileSync } from 'node:fs'
import { fastRandom } from '#engine/rules/random'
import { BeamSearch } from '../../src/renderer/games/blocks/bot/planner/beam-search'
import { SearchNode } from '../../src/renderer/games/blocks/bot/planner/node'
import { pieceOf, T } from '../../src/renderer/games/blocks/bot/planner/shapes'
import { styleFor, STYLES, type Style } from '../../src/renderer/games/blocks/bot/planner/styles'
import { PIECE_TYPES } from '../../src/renderer/games/blocks/rules/pieces'
import { COLUMNS } from '../../src/renderer/games/blocks/rules/well'
import { copyOf, DEPTH, WeightFit } from './weight-fit'

const FILE = 'src/renderer/games/blocks/bot/planner/weights.json'
const GAMES_A_ROUND = 20
const PIECES_A_GAME = 100
/** The games are played with a narrow beam, which is widened for the one step that the candidates are drawn from. */
const PLAYING_WIDTH = 12
const SAMPLED_WIDTH = 200
const CANDIDATES = 8
/** In each game in turn, garbage rises before one of these percentages of the pieces. */
const GARBAGE_PERCENTS = [0, 20, 25, 30, 35]
const GARBAGE_BATCHES = [1, 1, 2, 4, 4, 5, 5]
const MAX_GARBAGE_HEIGHT = 17

const [rounds = '1', seed = 'fit'] = process.argv.slice(2)
const draw = fastRandom(seed)
const search = new BeamSearch()
const fits = new Map(Object.values(STYLES).map((style) => [style, new WeightFit(style)]))

function raiseGarbage(position: SearchNode): void {
  const [rows, hole] = [GARBAGE_BATCHES[draw(GARBAGE_BATCHES.length)]!, draw(COLUMNS)]
  if (position.height + rows > MAX_GARBAGE_HEIGHT) return
  position.setStack(position.columns.map((column, x) => (column << rows) | (x === hole ? 0 : (1 << rows) - 1)))
}

function dealPieces(count: number): number[] {
  const pieces: number[] = []
  while (pieces.length < count) {
    const bag = [...PIECE_TYPES.keys()]
    while (bag.length > 0) pieces.push(...bag.splice(draw(bag.length), 1))
  }
  return pieces
}

/** Samples candidates at one depth of the search, and returns the position after its decision if any piece fits. */
function playPiece(position: SearchNode, pieces: readonly number[], style: Style): SearchNode | undefined {
  const [visible, sampledDepth] = [pieces.slice(0, DEPTH), 1 + draw(DEPTH)]
  search.begin(position, style)
  for (let depth = 1; depth <= DEPTH; depth++) {
    if (!search.step(visible, depth === sampledDepth ? SAMPLED_WIDTH : PLAYING_WIDTH)) return undefined
    if (depth !== sampledDepth) continue
    const { beam } = search
    // Most candidates come from near the top, where the order matters most.
    const ranks = new Set(Array.from({ length: CANDIDATES }, () => Math.floor(beam.size * (draw(1000) / 1000) ** 2)))
    const candidates = [...ranks].map((rank) => copyOf(beam.at(rank)))
    fits.get(style)!.addCandidates(candidates, visible.includes(T, depth), pieces.slice(depth, depth + DEPTH))
    beam.size = Math.min(beam.size, PLAYING_WIDTH)
  }
  const { first } = search.beam.at(0)
  const next = new SearchNode()
  next.follow(position, first, pieceOf(first).type === PIECE_TYPES[visible[0]!] ? position.reserve : visible[0]!, style)
  return copyOf(next)
}

function playGame(garbagePercent: number): void {
  const [reserve, ...pieces] = dealPieces(PIECES_A_GAME + 2 * DEPTH + 1)
  let position: SearchNode | undefined = Object.assign(new SearchNode(), { reserve })
  for (let turn = 0; position && turn < PIECES_A_GAME; turn++) {
    if (draw(100) < garbagePercent) raiseGarbage(position)
    position = playPiece(position, pieces.slice(turn), styleFor(position.height, garbagePercent > 0))
  }
}

for (let round = 1; round <= Number(rounds); round++) {
  for (let game = 0; game < GAMES_A_ROUND; game++) playGame(GARBAGE_PERCENTS[game % GARBAGE_PERCENTS.length]!)
  // Later rounds take smaller steps, which averages out their noise.
  const changes = [...fits.values()].map((fit) => fit.update(2 / (round + 2)))
  writeFileSync(FILE, JSON.stringify({ building: STYLES.building.weights, digging: STYLES.digging.weights }))
  console.log(`Round ${round}: the largest changes were ${changes.join(' and ')}`)
}
