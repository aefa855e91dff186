import { announce } from '#engine/announce'
import { localised } from '#engine/locale'
import { adjacent, places, position, row, sentences, type Surroundings } from '#engine/narration'
import type { Seat, View } from '#engine/view'
import type { Event, State } from '../rules'
import { TEXT } from '../text'

/** Tells each move, and answers the read-out keys, for a screen reader. */
export function narrator({ run }: Pick<Seat<State>, 'run'>): Required<Pick<View<State, Event>, 'react' | 'actions'>> {
  function around(): Surroundings {
    const { board, position: now } = run.state
    const { spoken } = localised(TEXT)
    const nameAt = (square: number): string =>
      spoken[square === board.finish ? 'finish' : board.walls[square] ? 'wall' : 'floor']
    return { board, here: now.square, nameAt }
  }
  announce(position(around()))
  return {
    react(event) {
      if (event.type !== 'solved')
        announce(sentences(event.type === 'blocked' && localised(TEXT).spoken.blocked, adjacent(around())))
    },
    actions: {
      sayPosition: () => announce(position(around())),
      sayRow: () => announce(row(around())),
      sayExit: () => announce(places(around(), [run.state.board.finish])),
    },
  }
}
