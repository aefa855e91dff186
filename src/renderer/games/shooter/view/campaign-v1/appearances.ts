export const PLANE_SCALE = 0.72
export const SUPPLY_SCALE = 0.8

/** These foes are drawn pointing the way that they fly. */
export const FACES_HEADING: ReadonlySet<string> = new Set(['dart', 'wasp', 'hawk', 'courier'])
