import type { StageSpec } from '../stage-spec'

/** The farmland is about fuel. One shot in the right place destroys a whole column, and its bullets with it. */
// oxfmt-ignore
export const farmland: StageSpec = {
  midBoss: 'duster',
  boss: 'harvester',
  extras: [
    { at: 0, enemy: 'wasp', count: 4, path: 'swoop', gap: 0.4 },
    { at: 0, enemy: 'dart', count: 5, path: 'slant', gap: 0.26 },
    { at: 0, enemy: 'dart', count: 5, path: 'drop', x: 70, abreast: 50, vee: 34 },
  ],
  passages: [
    // A fuel tank stands between two guns, and then a fuel truck drives between tanks.
    { seconds: 21, rows: [
      { at: 0.4, enemy: 'dart', count: 6, path: 'swoop', gap: 0.3 },
      { at: 3, enemy: ['bunker', 'fuel-tank', 'bunker'], abreast: 122, on: 'yard' },
      { at: 5, enemy: 'dart', count: 6, path: 'hook', x: 140, gap: 0.3, side: 'mirrored' },
      { at: 6, landmark: 'windmill', x: 160 },
      { at: 9, landmark: 'road' },
      { at: 9, enemy: ['tank', 'fuel-truck', 'tank', 'fuel-truck', 'tank'], column: 78, path: 'drive' },
      { at: 12, enemy: 'wasp', count: 4, path: 'visit', abreast: 104, gap: 0.3 },
      { at: 13.5, landmark: 'village', x: -140 },
      { at: 14, survivor: true, x: 60 },
      { at: 15, enemy: 'courier', path: 'sink', x: 130, cargo: 'power' },
      { at: 17.5, landmark: 'road' },
      { at: 17.5, enemy: ['tank', 'tank', 'fuel-truck', 'tank', 'fuel-truck', 'tank'], column: 72, path: 'drive', side: 'mirrored' },
      { at: 19, enemy: 'dart', count: 6, path: 'weave', x: 100, gap: 0.3 },
    ] },
    // One shot sets off a whole train.
    { seconds: 21, rows: [
      { at: 1, enemy: 'fighter', path: 'hover', x: -100 },
      { at: 3, landmark: 'railway' },
      { at: 3, enemy: ['locomotive', 'wagon', 'fuel-wagon', 'wagon', 'wagon', 'fuel-wagon', 'wagon'], column: 86, path: 'express' },
      { at: 7, enemy: 'hawk', count: 3, path: 'visit', abreast: 130, gap: 0.5 },
      { at: 8, landmark: 'river' },
      { at: 10.5, survivor: true, x: -130, on: 'yard' },
      { at: 11, enemy: 'dart', count: 6, path: 'loop', x: 110, gap: 0.3 },
      { at: 14, landmark: 'railway' },
      { at: 14, enemy: ['locomotive', 'fuel-wagon', 'wagon', 'fuel-wagon', 'wagon', 'fuel-wagon', 'wagon', 'wagon'], column: 86, path: 'express', side: 'mirrored' },
      { at: 16, enemy: 'wasp', count: 4, path: 'cross', gap: 0.5, from: 1 },
      { at: 19, enemy: 'hawk', count: 2, path: 'visit', x: 130, abreast: 80, gap: 0.4, side: 'both' },
    ] },
    // The airfield's fuel lies in a line, which takes the bombers above it too.
    { seconds: 21, rows: [
      { at: 0.5, enemy: 'dart', count: 5, path: 'slant', gap: 0.28, side: 'both' },
      { at: 4, landmark: 'airstrip' },
      { at: 2.6, enemy: 'fuel-tank', count: 4, x: 120, gap: 1.3 },
      { at: 3.2, enemy: 'bunker', count: 3, x: 190, gap: 1.3 },
      { at: 4, enemy: 'tank', count: 2, x: -160, gap: 1.6 },
      { at: 5, enemy: 'bomber', path: 'advance', x: 30 },
      { at: 10, enemy: 'wasp', count: 5, path: 'swoop', gap: 0.4, side: 'mirrored' },
      { at: 11, survivor: true, x: 140 },
      { at: 13, landmark: 'road' },
      { at: 13, enemy: ['tank', 'fuel-truck', 'tank', 'tank', 'fuel-truck', 'tank'], column: 72, path: 'drive' },
      { at: 15, enemy: 'courier', path: 'sink', x: -110, cargo: 'bomb' },
      { at: 17, enemy: 'gunship', path: 'visit', x: 120, side: 'both' },
      { at: 19, enemy: 'dart', count: 7, path: 'drop', abreast: 50, vee: 30 },
    ] },
    // The twist is that the fuel now flies, in the middle of its escort.
    { seconds: 21, rows: [
      { at: 0.3, enemy: ['wasp', 'wasp', 'tanker', 'wasp', 'wasp'], path: 'hover', abreast: 74, vee: 22 },
      { at: 4, landmark: 'windmill', x: -160 },
      { at: 5, enemy: 'dart', count: 6, path: 'overtake', gap: 0.3 },
      { at: 7.5, enemy: ['fighter', 'tanker', 'fighter'], path: 'hover', x: -60, abreast: 110 },
      { at: 9, survivor: true, x: 150, on: 'yard' },
      { at: 11.5, landmark: 'river' },
      { at: 12, enemy: 'hawk', count: 4, path: 'visit', abreast: 110, gap: 0.4 },
      { at: 14.5, enemy: ['gunship', 'tanker', 'gunship'], path: 'hover', x: 60, abreast: 110 },
      { at: 16, landmark: 'village', x: 140 },
      { at: 17, enemy: 'courier', path: 'sink', x: -150, cargo: 'power' },
      { at: 18.5, enemy: 'dart', count: 5, path: 'hook', x: 140, gap: 0.28, side: 'both' },
    ] },
    // Tankers come first and their escorts later, so it pays to hold fire until they have gathered.
    { seconds: 21, rows: [
      { at: 0.5, enemy: 'tanker', path: 'hover', x: 150 },
      { at: 1.5, enemy: 'wasp', count: 6, path: 'swoop', gap: 0.3 },
      { at: 2.5, enemy: 'spinner', path: 'hover', x: 40 },
      { at: 6, landmark: 'road' },
      { at: 6, enemy: ['tank', 'tank', 'tank', 'fuel-truck', 'tank'], column: 70, path: 'drive', side: 'mirrored' },
      { at: 9.5, enemy: 'tanker', path: 'hover', x: -150 },
      { at: 10.5, enemy: 'wasp', count: 6, path: 'swoop', gap: 0.3, side: 'mirrored' },
      { at: 11.5, enemy: 'spinner', path: 'hover', x: -40 },
      { at: 14, enemy: ['bunker', 'fuel-tank', 'bunker'], x: 40, abreast: 122, on: 'yard' },
      { at: 17, enemy: 'hawk', count: 5, path: 'visit', abreast: 90, gap: 0.35 },
      { at: 18, survivor: true, x: -120 },
      { at: 19.5, enemy: 'dart', count: 6, path: 'weave', x: 120, gap: 0.28 },
    ] },
    // Two trains pass under a tanker and its bombers, and one shot can set off all of them.
    { seconds: 21, rows: [
      { at: 1.5, landmark: 'railway' },
      { at: 1.5, enemy: ['locomotive', 'wagon', 'fuel-wagon', 'wagon', 'fuel-wagon', 'wagon', 'fuel-wagon', 'wagon'], column: 86, path: 'express' },
      { at: 2.8, landmark: 'railway' },
      { at: 2.8, enemy: ['locomotive', 'fuel-wagon', 'wagon', 'wagon', 'fuel-wagon', 'wagon'], column: 86, path: 'express', side: 'mirrored' },
      { at: 5, enemy: 'dart', count: 6, path: 'overtake', gap: 0.3, side: 'both', from: 1 },
      { at: 7, landmark: 'windmill', x: 170 },
      { at: 8, enemy: ['bomber', 'tanker', 'bomber'], path: 'advance', abreast: 148 },
      { at: 10, enemy: 'tank', count: 3, abreast: 130, vee: 40 },
      { at: 14, enemy: 'hawk', count: 4, path: 'visit', abreast: 110, gap: 0.3 },
      { at: 17, enemy: ['wasp', 'wasp', 'tanker', 'wasp', 'wasp'], path: 'visit', abreast: 74, vee: 22 },
    ] },
  ],
}
