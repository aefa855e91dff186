import { pairOf, type SpecOf } from '../boss-spec'

// oxfmt-ignore
export const duster: SpecOf<'duster'> = {
  hull: { width: 64, height: 140 },
  slots: pairOf('tank', 80, 24),
  attacks: {
    /** The boss sprays wavy rows as it crosses the field, and the player flies up a furrow. */
    furrows: { health: 900, seconds: 30, route: [[0, 130], [110, 130], [-110, 130]], legMs: 3200, guns: [
      { bullet: 'pellet', ways: [3, 4, 6], arc: [90, 100, 130], sway: [10, 14], speed: [120, 140, 155], volleys: [6, 10, 14], gap: [190, 150, 130], rest: [1300, 800, 560] },
      { from: 'tank', bullet: 'orb', ways: [1, 1, 2], arc: 16, aimed: true, speed: [130, 170, 190], wait: 1200, rest: [2600, 1700, 1400] }] },
  },
}

/** The Harvester comes at the player, and takes away room. Its fuel tanks are far out, and worth the trip. */
// oxfmt-ignore
export const harvester: SpecOf<'harvester'> = {
  on: 'land',
  hull: { width: 130, height: 170 },
  slots: [...pairOf('reel', 100, 85), ...pairOf('tank', 158, -30)],
  attacks: {
    /** The reels throw spirals that mesh in the middle. */
    threshingFloor: { health: 880, seconds: 35, route: [[0, 130]], guns: [
      { from: 'reel', bullet: 'needle', ways: [2, 3, 4], arc: 360, speed: [120, 145, 165], spin: 13, rest: [260, 170, 130] },
      { fromStump: 'reel', bullet: 'pellet', ways: [5, 9, 14], arc: 360, speed: 115, spin: 11, rest: [1500, 1000, 700] },
      { bullet: 'heavy', ways: [1, 1, 3], arc: 50, aimed: true, speed: 140, wait: 1800, rest: 2600 }] },
    /** Solid blocks roll at the player, and others come in off the walls, so the way round must be chosen early. */
    hayBales: { health: 900, seconds: 35, route: [[0, 130], [60, 130], [-60, 130]], legMs: 2600, guns: [
      { bullet: 'orb', ways: [4, 5, 6], row: 96, aimed: true, speed: [125, 155, 175], volleys: [3, 4, 5], gap: 100, rest: [1900, 1300, 900] },
      { bullet: 'orb', ways: [3, 4, 5], row: 72, angle: 52, bounces: true, speed: [120, 145, 165], volleys: [3, 4, 4], gap: 120, wait: 800, rest: [2600, 1400, 800], alternates: true },
      { from: 'tank', bullet: 'pellet', ways: [0, 1, 2], arc: 20, aimed: true, speed: 150, wait: 1200, rest: 2400 }] },
    /** The boss blows chaff into the air, which comes down everywhere, slowly at first. */
    chaff: { health: 900, seconds: 35, route: [[0, 170]], guns: [
      { bullet: 'pellet', ways: [3, 5, 6], arc: 64, angle: 180, sway: [22, 7], speed: 115, fall: 56, rest: [480, 300, 190] },
      { from: 'reel', bullet: 'needle', ways: [1, 1, 3], arc: 30, aimed: true, speed: [150, 200, 220], volleys: [1, 3, 3], gap: 120, wait: 2500, rest: 2600 }] },
    /** The boss drives down the field and back, swinging a blade from side to side. */
    reaping: { health: 1000, seconds: 40, route: [[0, 130], [-50, 270], [0, 130], [50, 270]], legMs: 3400, guns: [
      { bullet: 'needle', ways: [1, 2, 3], arc: 26, layers: [2, 3, 3], sway: [78, 26], speed: [140, 165, 185], rest: [170, 140, 120] },
      { bullet: 'heavy', ways: 1, aimed: true, speed: 130, wait: 3000, rest: [5000, 3400, 3400] },
      { from: 'reel', bullet: 'orb', ways: [0, 8, 12], arc: 360, speed: 100, spin: 15, wait: 1700, rest: 3400 }] },
  },
}
