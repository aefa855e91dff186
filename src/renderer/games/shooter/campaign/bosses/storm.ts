import { pairOf, type SpecOf } from '../boss-spec'

// oxfmt-ignore
export const narwhal: SpecOf<'narwhal'> = {
  on: 'sea',
  hull: { width: 76, height: 230 },
  slots: pairOf('pod', 72, 0),
  attacks: {
    /** The boss blows like a whale, and the gusts carry the spray from side to side. */
    seaSpray: { health: 920, seconds: 30, route: [[0, 170], [80, 160], [-80, 160]], legMs: 4000, gusts: [34, 4000], guns: [
      { bullet: 'orb', ways: [7, 11, 15], arc: 150, angle: 180, layers: [1, 2, 2], sway: [8, 3], speed: 105, fall: 70, rest: [1100, 1000, 700] },
      { from: 'pod', bullet: 'needle', ways: [1, 1, 2], arc: 20, aimed: true, speed: [180, 230, 250], volleys: [1, 3, 3], gap: 110, wait: 1500, rest: 2200 }] },
  },
}

/** The Tempest never keeps still. Its turbines circle it, get in the way of shots, and carry most of its guns. */
// oxfmt-ignore
export const tempest: SpecOf<'tempest'> = {
  hull: 70,
  orbit: 26,
  slots: [...pairOf('turbine', 88, 88), ...pairOf('turbine', 88, -88)],
  attacks: {
    /** Straight spokes are bent one way, and then the other. Only the beam stays straight. */
    crosswind: { health: 720, seconds: 38, route: [[0, 170]], gusts: [58, 3000], guns: [
      { bullet: 'needle', ways: [9, 14, 18], arc: 360, speed: [125, 145, 160], volleys: [3, 5, 6], gap: 150, spin: 1, rest: [1300, 900, 620] },
      { beams: [0, 1, 1], aimed: true, lasts: 300, wait: 4000, rest: 4700 },
      { from: 'turbine', bullet: 'orb', ways: [0, 1, 1], aimed: true, speed: 160, wait: 1500, rest: [3000, 3000, 1900] }] },
    /** Rain falls across the whole field, and slants with each squall. */
    downpour: { health: 760, seconds: 38, route: [[0, 160], [70, 160], [-70, 160]], gusts: [36, 4500], guns: [
      { from: 'sky', bullet: 'needle', ways: [8, 10, 13], row: 720, spin: 37, layers: [1, 2, 2], speed: [150, 175, 195], rest: [700, 700, 520] },
      { from: 'turbine', bullet: 'heavy', ways: [0, 1, 1], speed: 90, wait: 1000, rest: [3000, 3400, 2200] }] },
    /** Bolts strike at the player, and bullets fork twice on their way down. */
    forkedLightning: { health: 800, seconds: 40, route: [[0, 165]], guns: [
      { beams: [1, 3, 3], arc: 52, aimed: true, lasts: 350, wait: 800, rest: [1700, 1500, 1000] },
      { bullet: 'shell', ways: [3, 5, 7], arc: 150, sway: [16, 5], speed: 170, rest: [1700, 1250, 900],
        split: { after: 700, bullet: 'needle', ways: 2, arc: 50, speed: [125, 140, 150],
          split: { after: 700, bullet: 'needle', ways: 2, arc: 36, speed: [115, 130, 145] } } },
      { fromStump: 'turbine', bullet: 'pellet', ways: [0, 3, 5], arc: 360, spin: 23, speed: 95, rest: 2000 }] },
    /** Walls of cloud spread out in rings. Each has one calm opening, and the player must travel round with it. */
    eyeOfTheStorm: { health: 900, seconds: 45, route: [[0, 240]], guns: [
      { bullet: 'orb', ways: [40, 56, 72], arc: 360, opening: [40, 28, 22], sway: [24, 9], spin: 2, speed: [95, 110, 120], rest: [2000, 1500, 1150] },
      { bullet: 'needle', ways: [0, 3, 5], arc: 360, curl: 34, spin: 6, speed: 140, volleys: 4, gap: 80, wait: 600, rest: [2000, 1260, 910] },
      { from: 'turbine', bullet: 'pellet', ways: [0, 0, 1], aimed: true, speed: 150, wait: 2000, rest: 3450 }] },
  },
}
