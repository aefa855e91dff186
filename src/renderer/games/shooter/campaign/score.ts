import { clamp } from '#engine/rules/numbers'
import { FIELD } from '../rules/tuning'
import { MEDALS, type Medal } from './roster'
import { isCoop } from './setup'
import type { News, Pilot, State } from './state'

export const POINTS = {
  graze: 20,
  cancelled: 50,
  /** A supply that the plane has no room for is worth this instead. */
  spareSupply: 5000,
  formationMember: 100,
  /** A stage's second rescue is worth twice this, and so on. */
  rescue: 2000,
  part: 3000,
  boss: 5000,
  chainLink: 100,
  medal: 10_000,
  spareLife: 50_000,
}

/** A chain ends after this long without a kill, a near miss or a hit on a target. */
export const CHAIN_MS = 1200
const MAX_MULTIPLIER = 10
const LINKS_PER_STEP = 20

/** A plane above this line draws in every star, at its full value. */
export const STAR_LINE = 250
const STAR_POINTS = { least: 100, most: 600 }

export const multiplierOf = (chain: number): number => Math.min(MAX_MULTIPLIER, 1 + Math.floor(chain / LINKS_PER_STEP))

/** Returns the value of a star that is caught at this height. It falls by half just under the line. */
export function starValueAt(y: number): number {
  if (y <= STAR_LINE) return STAR_POINTS.most
  const height = clamp((FIELD.height - 100 - y) / (FIELD.height - 100 - STAR_LINE), 0, 1)
  return STAR_POINTS.least + 10 * Math.round((height * (STAR_POINTS.most / 2 - STAR_POINTS.least)) / 10)
}

/** Gives every player the whole of a bonus that they share. */
export function awardToAll(state: State, type: News['type'], points: number): void {
  for (const pilot of state.pilots) pilot.score += points
  state.news = { type, points, at: state.time }
}

export function keepChain({ time }: State, pilot: Pilot): void {
  pilot.chainEndsAt = time + CHAIN_MS
}

/** A kill that counts for several `links` is also worth that many times its points. */
export function addToChain(state: State, pilot: Pilot, points: number, links = 1): void {
  pilot.chain += links
  keepChain(state, pilot)
  pilot.tally.longestChain = Math.max(pilot.tally.longestChain, pilot.chain)
  pilot.score += links * points * multiplierOf(pilot.chain)
}

const EARNS: Readonly<Record<Medal, (state: Readonly<State>) => boolean>> = {
  noHit: ({ pilots }) => pilots.every(({ tally }) => tally.hits === 0),
  allRescued: ({ tally }) => tally.rescued === tally.survivors,
  destroyed: ({ tally }) => 10 * tally.destroyed >= 9 * tally.enemies,
  allBeaten: ({ tally }) => tally.beaten === tally.attacks,
}

export const hasMedals = ({ setup }: Readonly<State>): boolean => setup.mode === 'campaign' && !isCoop(setup)

/** Returns the medals that the present stage has earned. */
export const medalsOf = (state: Readonly<State>): Medal[] =>
  hasMedals(state) ? MEDALS.filter((medal) => EARNS[medal](state)) : []

export function stageBonus(state: Readonly<State>, { lives, tally }: Pilot, isLast: boolean): number {
  const spareLives = isLast ? lives : 0
  return POINTS.chainLink * tally.longestChain + POINTS.medal * medalsOf(state).length + POINTS.spareLife * spareLives
}
