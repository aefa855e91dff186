import { announce } from '#engine/announce'
import { localised, messages } from '#engine/locale'
import { adjacent, places, position, row, sentences, type Surroundings } from '#engine/narration'
import { DIRECTIONS } from '#engine/rules/grid'
import type { GameEvent } from '../rules'
import { isBridge, MARKS, squaresWith } from '../rules/maze'
import { isRaised } from '../rules/moves'
import type { MazeState } from '../rules/puzzle'
import { TEXT } from '../text/play'

function nameOf({ board, position: { keys, gems, isSwitched, hunter } }: Readonly<MazeState>, square: number): string {
  const { spoken } = localised(TEXT)
  const mark = board.tiles[square] ?? MARKS.wall
  const [key, door, portal, gate] = [MARKS.keys, MARKS.doors, MARKS.portals, MARKS.gates].map((set) =>
    set.indexOf(mark),
  ) as [number, number, number, number]
  if (square === hunter) return spoken.hunter
  if (isBridge(mark)) return spoken.bridge
  if (MARKS.barriers.includes(mark)) return isRaised(mark, isSwitched) ? spoken.raised : spoken.lowered
  if (key !== -1 && !(keys & (1 << key))) return spoken.key(key + 1)
  if (door !== -1 && !(keys & (1 << door))) return spoken.door(door + 1)
  if (portal !== -1) return spoken.portal(portal + 1)
  if (gate !== -1) return spoken.gate(messages().spoken.ways[DIRECTIONS[gate]!])
  return (
    {
      [MARKS.wall]: spoken.wall,
      [MARKS.outside]: spoken.outside,
      [MARKS.landmark]: spoken.landmark,
      [MARKS.switch]: spoken.switch,
      [MARKS.finish]: spoken.finish,
      [MARKS.ice]: spoken.ice,
      [MARKS.gem]: gems.includes(square) ? undefined : spoken.gem,
    }[mark] ?? spoken.floor
  )
}

export interface Narrator {
  react(event: GameEvent): void
  readonly actions: Readonly<Record<'sayPosition' | 'sayRow' | 'sayExit', () => void>>
}

/** Announces each of one fox's moves for a screen reader, and answers the read-out keys. */
export function narrator(state: () => Readonly<MazeState>, say = announce): Narrator {
  const around = (): Surroundings => ({
    board: state().board,
    here: state().position.square,
    nameAt: (square) => nameOf(state(), square),
  })
  const hunters = (): number[] => (state().board.den === -1 ? [] : [state().position.hunter])
  const wanted = (): number[] =>
    [...squaresWith(state().board, MARKS.finish + MARKS.keys + MARKS.switch), ...hunters()].filter(
      (square) => nameOf(state(), square) !== localised(TEXT).spoken.floor,
    )
  return {
    react(event) {
      const { spoken } = localised(TEXT)
      const step = event.type === 'stepped' ? event.steps.at(-1) : undefined
      // After a slide or a portal, a listener has lost their place.
      const hasJumped = event.type === 'next-maze' || (step && (step.path.length > 1 || step.path[0] !== step.to))
      const happened = sentences(
        event.type === 'blocked' && spoken.blocked,
        Boolean(step?.key) && spoken.tookKey,
        step?.gem && spoken.tookGem,
        step?.switches && spoken.switched,
      )
      const hunted = hunters().length > 0 ? places(around(), hunters()) : ''
      if (event.type !== 'solved')
        say(`${happened} ${hasJumped ? position(around()) : sentences(adjacent(around()))} ${hunted}`.trim())
    },
    actions: {
      sayPosition: () => say(position(around())),
      sayRow: () => say(row(around())),
      sayExit: () => say(places(around(), wanted())),
    },
  }
}
