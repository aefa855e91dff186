import type { RunHeader } from '#shared/stored/run'
import type { MazeSetup } from '../rules/puzzle'
import type { FriendName } from './pictures'

export const FIRST_STEPS = 'first-steps'

interface FirstMaze extends Required<Pick<MazeSetup, 'rows' | 'world'>> {
  /** The friend waits at the finish, and its name is the maze's id in the records. */
  readonly friend: FriendName
}

/** The last two worlds are not used here, because a child could take their walls for paths. */
const [GARDEN, NIGHT_WOOD, KEEP, GLACIER, CAVE, CANALS] = [0, 1, 2, 3, 4, 5]

/** Each row of a drawing lies between two bars, which keep its spaces. */
const maze = (friend: FriendName, world: number, drawing: string): FirstMaze => ({
  friend,
  world,
  rows: drawing.split('|').filter((_, index) => index % 2 === 1),
})

/** The mazes bring in one thing at a time: a corner, a fork, several forks, a key and a bridge. */
// oxfmt-ignore
export const MAZES: readonly FirstMaze[] = [
  maze('hedgehog', GARDEN, `
    |WWWWW|
    |S   F|
    |WWWWW|`),
  maze('duckling', CANALS, `
    |S   |
    |___ |
    |___F|`),
  maze('snail', GARDEN, `
    |WWWWW|
    |W   F|
    |W WWW|
    |W W__|
    |WSW__|`),
  maze('rabbit', GARDEN, `
    |__WWWW|
    |__W  S|
    |WWW WW|
    |F   W_|
    |WWWWW_|`),
  maze('penguin', GLACIER, `
    |S___F|
    | ___ |
    | ___ |
    |     |`),
  maze('frog', CANALS, `
    |__S__|
    |__ __|
    |     |
    |L___ |
    |____F|`),
  maze('owl', NIGHT_WOOD, `
    |__WWWWW|
    |WWW   F|
    |S   WWW|
    |WWW   W|
    |__WWWWW|`),
  maze('ladybird', GARDEN, `
    |_WWWWW_|
    |WW   WW|
    |F  L  S|
    |WW   WW|
    |_WWWWW_|`),
  maze('tortoise', CANALS, `
    |S    |
    |____ |
    |  F_ |
    | ___ |
    |     |`),
  maze('whale', GLACIER, `
    |S  _  F|
    |__ _ __|
    |       |
    | _____ |
    | _____ |`),
  maze('mouse', NIGHT_WOOD, `
    |_WWSWW_|
    |WW   WW|
    |W  W  W|
    |W WWW W|
    |W W   W|
    |WWW WWW|
    |__WFW__|`),
  maze('bee', GARDEN, `
    |WWW_WWW|
    |W WWW W|
    |W WF  W|
    |W WWW W|
    |W     W|
    |WWW WWW|
    |__WSW__|`),
  maze('crab', CANALS, `
    |F  _   |
    |__ _ _ |
    |     _ |
    | _____ |
    | _S    |
    |L___ __|`),
  maze('bat', CAVE, `
    |_WWWWW_|
    |WW   WW|
    |S  W  W|
    |WW WW W|
    |W  WF W|
    |W WWWWW|
    |WWW____|`),
  maze('polar-bear', GLACIER, `
    |_WWWWW_|
    |WWF  WW|
    |WWWW  W|
    |W  WW W|
    |WW    W|
    |W  W WW|
    |WWWWSW_|`),
  maze('elephant', GARDEN, `
    |S  W   |
    | W W W |
    | W   W |
    | WWW W |
    |   W W |
    |WW W W |
    |   W WF|`),
  maze('cat', KEEP, `
    |__WWW__|
    |__WaW__|
    |WWW WWW|
    |S    AF|
    |WWWWWWW|`),
  maze('octopus', CANALS, `
    |___   _|
    |___ _ _|
    |S  =  _|
    |___ ___|
    |___   F|`),
  maze('lion', GARDEN, `
    |  F_   |
    | ___ _ |
    |     _ |
    |__ ___ |
    |   _   |
    | ___ _ |
    |L_S  _L|`),
  maze('dragon', KEEP, `
    |WWW_WWW|
    |WaWWWFW|
    |W   WAW|
    |WWW W W|
    |W     W|
    |W W W W|
    |WWWSWWW|`),
]

/** A replay from a file may have a maze that is none of ours, which then has no friend. */
export const friendIn = ({ level }: Pick<RunHeader, 'level'>): FriendName | undefined =>
  MAZES.find(({ friend }) => friend === level?.id)?.friend
