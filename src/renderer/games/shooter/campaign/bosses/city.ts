import { pairOf, type SpecOf } from '../boss-spec'

// oxfmt-ignore
export const nightjar: SpecOf<'nightjar'> = {
  hull: { width: 90, height: 100 },
  slots: pairOf('mortar', 84, 0),
  attacks: {
    /** Short fuses fizz all round the boss, and each throws its sparks onward. */
    sparklers: { health: 900, seconds: 30, route: [[0, 150], [100, 110], [-100, 110]], legMs: 2800, guns: [
      { bullet: 'shell', ways: [2, 3, 4], arc: 360, spin: 37, speed: 150, rest: [700, 520, 400],
        split: { after: 700, bullet: 'needle', ways: [4, 5, 6], arc: 110, speed: [110, 135, 150] } },
      { from: 'mortar', bullet: 'shell', ways: [0, 1, 1], aimed: true, speed: 180, wait: 1500, rest: 2800,
        split: { after: 1000, bullet: 'pellet', ways: [0, 7, 11], arc: 360, speed: 95 } }] },
  },
}

/** The Carnival is a firework show. Hardly anything is aimed, and every pattern is a fixed shape with gaps to find. */
// oxfmt-ignore
export const carnival: SpecOf<'carnival'> = {
  hull: { width: 120, height: 150 },
  slots: [...pairOf('mortar', 96, 50), ...pairOf('wheel', 170, 0)],
  attacks: {
    /** One great shell opens into a flower, first on one side and then on the other. */
    chrysanthemum: { health: 950, seconds: 35, route: [[0, 120]], guns: [
      { bullet: 'shell', ways: 1, angle: 36, speed: 190, rest: [2300, 1700, 1300], alternates: true,
        split: { after: 900, bullet: 'needle', ways: [18, 30, 36], arc: 360, layers: [1, 2, 2], petals: 6, speed: [95, 115, 125] } },
      { from: 'mortar', bullet: 'orb', ways: [1, 1, 3], arc: 50, aimed: true, speed: 135, wait: 1800, rest: 2800 }] },
    /** The wheels throw out curling arms of sparks, and rest between them. */
    catherineWheels: { health: 1000, seconds: 35, route: [[0, 140]], guns: [
      { from: 'wheel', bullet: 'spark', ways: [3, 4, 5], arc: 360, spin: 5, curl: 20, speed: [120, 140, 155], volleys: [7, 11, 14], gap: 70, rest: [1500, 1000, 650] },
      { fromStump: 'wheel', bullet: 'shell', ways: 1, angle: 30, speed: 150, rest: [2400, 1700, 1200],
        split: { after: 1100, bullet: 'spark', ways: [10, 18, 26], arc: 360, speed: 100 } },
      { bullet: 'heavy', ways: [1, 3, 5], arc: 80, aimed: true, speed: 110, wait: 1400, rest: [3840, 3400, 3120] }] },
    /** Shells burst high up, and their sparks hang and droop in long strands. */
    willow: { health: 1000, seconds: 40, route: [[0, 150], [30, 130], [-30, 130]], guns: [
      { bullet: 'shell', ways: 2, arc: 190, sway: [20, 5], speed: 170, rest: [2600, 1900, 1500],
        split: { after: 750, bullet: 'spark', ways: [7, 9, 11], arc: 360, layers: [2, 3, 4], fall: 40, speed: 78 } },
      { from: 'mortar', bullet: 'needle', ways: [0, 1, 1], aimed: true, speed: 200, volleys: [1, 2, 4], gap: 110, wait: 2600, rest: 2800 }] },
    /** One rocket bursts into a star of shells, and those into flowers, all at once. */
    grandFinale: { health: 1100, seconds: 40, route: [[0, 130]], guns: [
      { bullet: 'shell', ways: 1, sway: [30, 5], speed: 210, rest: [3300, 2700, 2100],
        split: { after: 700, bullet: 'shell', ways: [3, 5, 5], arc: 360, angle: 180, speed: 230, surge: -1.6,
          split: { after: 1100, bullet: 'spark', ways: [12, 18, 26], arc: 360, curl: [0, 10, 14], speed: [36, 42, 46], surge: 0.55 } } },
      { from: 'wheel', bullet: 'needle', ways: [0, 1, 2], arc: 24, angle: 22, sway: [20, 30], speed: 190, volleys: 5, gap: 80, wait: 2400, rest: [2380, 2380, 1780] },
      { from: 'mortar', bullet: 'heavy', ways: 1, aimed: true, speed: 130, wait: 2000, rest: [6600, 5400, 4200] }] },
  },
}
