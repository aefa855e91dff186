import type { Pattern } from './patterns'

interface BossPhase {
  /** The boss swings this far from the middle, and takes this long over one swing. */
  readonly swing: readonly [pixels: number, seconds: number]
  readonly guns: readonly Pattern[]
}

export interface BossSpec {
  /** The boss is hit within an oval that has these radii. */
  readonly hitRadii: readonly [across: number, along: number]
  /** Each phase starts with this much health. */
  readonly health: number
  readonly phases: readonly [BossPhase, BossPhase, BossPhase]
}

// oxfmt-ignore
const SPECS = {
  /** The pelican is a flying boat. Its aimed fire teaches the player to move a little at a time. */
  pelican: { hitRadii: [105, 48], health: 190, phases: [
    { swing: [90, 7], guns: [{ ways: [3, 5, 7], arc: 60, aimed: true, speed: [135, 170, 200], volleys: [2, 3, 4], gap: 300, cooldown: [1400, 900, 600] }] },
    { swing: [120, 8], guns: [
      { ways: [1, 2, 3], arc: 22, speed: [135, 165, 190], volleys: [5, 8, 10], gap: 220, sway: 30, barrels: [-66, 66], cooldown: 1000 },
      { ways: [0, 1, 3], arc: 30, aimed: true, speed: 160, wait: 1200, cooldown: 1500, bullet: 'heavy' }] },
    { swing: [60, 5], guns: [
      { ways: [12, 20, 28], arc: 360, speed: [110, 135, 155], volleys: [1, 2, 3], gap: 400, spin: 6, cooldown: [1400, 1000, 700] },
      { ways: 1, aimed: true, speed: [180, 240, 280], volleys: [2, 3, 5], barrels: [-66, 66], wait: 900, cooldown: 1800, bullet: 'needle' }] }] },
  /** The scorpion has two claws, whose streams of bullets cross. */
  scorpion: { hitRadii: [92, 56], health: 230, phases: [
    { swing: [70, 6], guns: [{ ways: [2, 3, 4], arc: 44, speed: [135, 165, 190], volleys: [6, 10, 13], gap: 200, sway: 42, barrels: [-80, 80], cooldown: 900 }] },
    { swing: [140, 6], guns: [
      { ways: [1, 3, 3], arc: 16, aimed: true, speed: [220, 290, 340], volleys: [3, 5, 7], gap: 90, cooldown: [1500, 1100, 800], bullet: 'needle' },
      { ways: [4, 7, 9], arc: 130, speed: 105, barrels: [-80, 80], wait: 800, cooldown: [2600, 1700, 1300] }] },
    { swing: [40, 4], guns: [
      { ways: [6, 9, 12], arc: 360, speed: [110, 135, 150], volleys: [2, 4, 6], gap: 330, spin: 11, curl: [0, 35, 55], barrels: [-80, 80], cooldown: 1000 },
      { ways: [1, 2, 3], arc: 34, aimed: true, speed: 160, wait: 1500, cooldown: 2000, bullet: 'heavy' }] }] },
  /** The warden is an airship that fires ring upon ring. */
  warden: { hitRadii: [112, 50], health: 270, phases: [
    { swing: [60, 9], guns: [{ ways: [14, 24, 30], arc: 360, speed: [110, 135, 160], layers: [1, 1, 2], volleys: [2, 3, 3], gap: 520, spin: 7, cooldown: [1200, 800, 700] }] },
    { swing: [100, 7], guns: [
      { ways: 1, aimed: true, speed: [230, 310, 360], volleys: [2, 4, 6], gap: 90, barrels: [-90, 0, 90], cooldown: [1800, 1200, 900], bullet: 'needle' },
      { ways: [6, 10, 14], arc: 360, speed: 95, spin: 3, wait: 900, cooldown: [2400, 1500, 1100], bullet: 'heavy' }] },
    { swing: [30, 5], guns: [
      { ways: [8, 14, 18], arc: 360, speed: [110, 130, 150], volleys: [2, 4, 5], gap: 450, spin: 9, curl: [20, 45, 60], barrels: [-70, 70], cooldown: 900 },
      { ways: [0, 0, 3], arc: 20, aimed: true, speed: 240, wait: 1400, cooldown: 1600, bullet: 'needle' }] }] },
  /** The glacier is a crystal that fires slow, dense patterns. */
  glacier: { hitRadii: [78, 70], health: 300, phases: [
    { swing: [50, 8], guns: [{ ways: 6, arc: 360, speed: [115, 140, 165], layers: [1, 2, 3], volleys: [6, 9, 11], gap: 300, spin: 13, cooldown: 900 }] },
    { swing: [130, 9], guns: [
      { ways: [4, 7, 9], arc: 150, speed: [85, 100, 115], volleys: [4, 7, 9], gap: 420, sway: 16, curl: [0, 20, 30], barrels: [-50, 50], cooldown: 700 },
      { ways: [1, 1, 3], arc: 24, aimed: true, speed: [190, 250, 280], volleys: [1, 3, 3], wait: 1500, cooldown: 1900, bullet: 'needle' }] },
    { swing: [20, 4], guns: [
      { ways: [3, 6, 6], arc: 360, speed: [115, 135, 160], volleys: [12, 16, 24], gap: 200, spin: 9, cooldown: [900, 700, 300] },
      { ways: [3, 6, 9], arc: 360, speed: 100, volleys: [3, 5, 6], gap: 600, spin: -19, cooldown: 900, bullet: 'heavy' }] }] },
  /** The eclipse is a space station that fires spirals, and in its last phase a little of everything. */
  eclipse: { hitRadii: [96, 72], health: 350, phases: [
    { swing: [40, 8], guns: [
      { ways: [2, 4, 5], arc: 360, speed: [120, 145, 165], volleys: [14, 22, 28], gap: 150, spin: 14, barrels: [-60, 60], cooldown: 800 },
      { ways: [0, 1, 3], arc: 30, aimed: true, speed: 170, wait: 2000, cooldown: 1800, bullet: 'heavy' }] },
    { swing: [130, 7], guns: [
      { ways: [5, 7, 9], arc: 90, aimed: true, speed: [160, 210, 240], layers: [1, 2, 3], cooldown: [1300, 900, 800], bullet: 'needle' },
      { ways: [10, 18, 24], arc: 360, speed: 110, curl: [0, 40, 60], spin: 2, wait: 700, cooldown: [2000, 1300, 900] }] },
    { swing: [60, 6], guns: [
      { ways: [3, 5, 7], arc: 360, speed: [115, 135, 150], volleys: [14, 22, 26], gap: 180, spin: 11, curl: [0, 0, -30], cooldown: 600 },
      { ways: [8, 14, 18], arc: 360, speed: 95, spin: -1, wait: 1200, cooldown: [2800, 2000, 1600], bullet: 'heavy' },
      { ways: 1, aimed: true, speed: [200, 270, 310], volleys: [1, 3, 4], barrels: [-85, 85], wait: 2200, cooldown: 2200, bullet: 'needle' }] }] },
} as const satisfies Record<string, BossSpec>

export type BossKind = keyof typeof SPECS
export const BOSSES: Readonly<Record<BossKind, BossSpec>> = SPECS
