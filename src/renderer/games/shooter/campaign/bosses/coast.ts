import { pairOf, type SpecOf } from '../boss-spec'

// oxfmt-ignore
export const cormorant: SpecOf<'cormorant'> = {
  hull: { width: 80, height: 130 },
  slots: pairOf('engine', 78, 10),
  attacks: {
    /** The boss drops a ring at each stop, as a stone does on water. */
    skippingStones: { health: 620, seconds: 30, route: [[0, 140], [120, 120], [0, 160], [-120, 120]], legMs: 2400, guns: [
      { bullet: 'orb', ways: [10, 18, 26], arc: 360, speed: [100, 125, 140], volleys: [2, 3, 3], gap: 300, rest: [2100, 1800, 1000] },
      { from: 'engine', bullet: 'needle', ways: 1, aimed: true, speed: [160, 220, 260], volleys: [1, 3, 5], gap: 110, wait: 1400, rest: [2400, 2180, 1960] }] },
  },
}

/** The Leviathan fires in salvos, with time to breathe between them. Its turrets aim, and its launchers do not. */
// oxfmt-ignore
export const leviathan: SpecOf<'leviathan'> = {
  on: 'sea',
  hull: { width: 110, height: 230 },
  slots: [...pairOf('turret', 145, 30), ...pairOf('launcher', 88, -30)],
  attacks: {
    /** Fixed fans make lanes, and the turrets' salvos move the player from one lane to the next. */
    broadside: { health: 700, seconds: 35, route: [[0, 150]], guns: [
      { bullet: 'pellet', ways: [5, 7, 9], arc: 120, speed: [120, 150, 165], volleys: [4, 7, 9], gap: 150, rest: [1500, 900, 600] },
      { from: 'turret', bullet: 'heavy', ways: [1, 1, 3], arc: 44, layers: [1, 3, 3], aimed: true, speed: [140, 200, 220], wait: 1000, rest: [2600, 1800, 1800] },
      { fromStump: 'turret', bullet: 'pellet', ways: [0, 6, 10], arc: 360, speed: 100, spin: 13, rest: 1800 }] },
    /** Walls of water roll down, each with one gap, and the gap wanders. */
    bowWave: { health: 750, seconds: 35, route: [[-40, 140], [40, 140]], legMs: 4000, guns: [
      { from: 'sky', bullet: 'orb', ways: [18, 24, 28], row: 480, opening: [150, 110, 84], sway: [130, 9], speed: [105, 125, 140], rest: [2000, 1400, 1050] },
      { from: 'launcher', bullet: 'needle', ways: [0, 1, 1], aimed: true, speed: 200, volleys: [1, 1, 3], gap: 120, wait: 2000, rest: 2600 }] },
    /** Charges sink to a stop, and each goes off in a tight ring that starts slowly and then rushes out. */
    depthCharges: { health: 750, seconds: 35, route: [[0, 150], [40, 135], [-40, 135]], guns: [
      { bullet: 'shell', ways: [1, 2, 2], arc: 70, sway: [24, 3], speed: 300, surge: -1.4, rest: [2200, 2000, 1350],
        split: { after: 1500, bullet: 'orb', ways: [13, 22, 30], arc: 360, speed: [34, 42, 48], surge: 0.6 } },
      { from: 'launcher', bullet: 'needle', ways: [0, 1, 3], arc: 18, speed: 180, volleys: 4, gap: 90, wait: 900, rest: 1730 },
      { from: 'turret', bullet: 'orb', ways: 1, aimed: true, speed: [130, 170, 200], wait: 1500, rest: 2200 }] },
    /** Arms of bullets wind outward, and the player circles with them. */
    maelstrom: { health: 850, seconds: 40, route: [[0, 190]], guns: [
      { bullet: 'orb', ways: [3, 5, 7], arc: 360, speed: [110, 130, 145], curl: -24, spin: 9, rest: [280, 200, 160] },
      { from: 'turret', bullet: 'heavy', ways: [0, 1, 1], aimed: true, speed: 150, wait: 2000, rest: 2800 },
      { from: 'launcher', bullet: 'pellet', ways: [0, 0, 12], arc: 360, speed: 95, spin: 7, wait: 1000, rest: 2400 }] },
  },
}
