import { pairOf, type SpecOf } from '../boss-spec'

// oxfmt-ignore
export const dragonfly: SpecOf<'dragonfly'> = {
  hull: { width: 56, height: 170 },
  slots: pairOf('lens', 84, 20),
  attacks: {
    /** Two beams cross where the player was, and rings fill the wedges between them. */
    crossedWires: { health: 880, seconds: 30, route: [[0, 140], [90, 150], [-90, 150]], legMs: 3400, guns: [
      { from: 'lens', beams: 1, aimed: true, lasts: 800, wait: 1000, rest: [1300, 1600, 1700] },
      { bullet: 'pellet', ways: [12, 20, 28], arc: 360, petals: 4, speed: [95, 115, 130], spin: 22, rest: [1700, 1130, 850] },
      { fromStump: 'lens', bullet: 'needle', ways: [1, 2, 3], arc: 24, aimed: true, speed: 190, rest: 1700 }] },
  },
}

/** The Mantis fences the player in with beams, and then asks for small, exact moves inside the fence. */
// oxfmt-ignore
export const mantis: SpecOf<'mantis'> = {
  hull: { width: 100, height: 190 },
  slots: [...pairOf('scythe', 150, 60), ...pairOf('lens', 85, -30)],
  attacks: {
    /** The scythes' beams close from both sides, and the corridor between them goes where the boss goes. */
    scissors: { health: 900, seconds: 35, route: [[0, 140], [60, 140], [-60, 140]], legMs: 4200, guns: [
      { from: 'scythe', beams: 1, angle: -14, sweep: [21, 24, 26], lasts: 2200, rest: [700, 1000, 1100] },
      { fromStump: 'scythe', bullet: 'needle', ways: [2, 3, 4], arc: 40, angle: 14, sway: [16, 12], speed: 170, rest: [700, 420, 300] },
      { bullet: 'pellet', ways: [7, 11, 15], arc: 150, sway: [9, 7], speed: [105, 125, 140], rest: [1100, 720, 480] },
      { bullet: 'heavy', ways: 1, aimed: true, speed: [120, 150, 170], wait: 1600, rest: [4200, 2100, 2100] }] },
    /** A fan of beams makes cells, and slow bullets cross each cell. */
    prisonBars: { health: 950, seconds: 35, route: [[0, 140]], guns: [
      { beams: [4, 6, 8], arc: 100, angle: 5, lasts: 2400, rest: 700, alternates: true },
      { from: 'sky', bullet: 'orb', ways: [5, 8, 11], row: 480, spin: 27, speed: [90, 105, 120], rest: [1100, 800, 620] },
      { from: 'lens', bullet: 'pellet', ways: 1, layers: [1, 2, 3], aimed: true, speed: 160, wait: 2000, rest: 2200 }] },
    /** Spokes turn like a shadow, and the player walks with them through a spiral that turns against them. */
    sundial: { health: 820, seconds: 40, route: [[0, 210]], guns: [
      { beams: [5, 6, 8], arc: 360, angle: -20, sweep: [26, 34, 38], lasts: 3000, rest: 600, alternates: true },
      { bullet: 'pellet', ways: [4, 6, 9], arc: 360, speed: [85, 100, 110], spin: -11, rest: [620, 420, 320] },
      { from: 'lens', bullet: 'orb', ways: [0, 0, 1], aimed: true, speed: 140, wait: 2500, rest: 2300 }] },
    /** Curved streams fold together like hands, while a beam strikes at whoever stands still between them. */
    prayer: { health: 1050, seconds: 40, route: [[0, 140], [45, 160], [-45, 160]], guns: [
      { bullet: 'needle', ways: [2, 3, 5], arc: 70, angle: -66, curl: 36, sway: [14, 16], speed: [130, 150, 165], volleys: [5, 8, 9], gap: 170, rest: [1000, 640, 420] },
      { bullet: 'needle', ways: [2, 3, 5], arc: 70, angle: 66, curl: -36, sway: [-14, 16], speed: [130, 150, 165], volleys: [5, 8, 9], gap: 170, rest: [1000, 640, 420] },
      { beams: 1, aimed: true, lasts: 500, wait: 1500, rest: [2400, 1700, 1300] },
      { from: 'scythe', bullet: 'heavy', ways: [0, 1, 1], aimed: true, speed: 120, wait: 3000, rest: 3200 }] },
  },
}
