import { announce } from '#engine/announce'
import { localised } from '#engine/locale'
import { adjacent, places, position, row, sentences, type Surroundings } from '#engine/narration'
import type { View } from '#engine/view'
import { boxesOf, type GameEvent, type State, type Step } from '../rules'
import { goalsOf, isGoal } from '../rules/board'
import { TEXT } from '../text/play'
import { TOOLS_TEXT } from '../text/tools'
import type { ShownBoard } from './shown-board'

/** Announces each move, and answers the read-out keys, for a screen reader. It describes the board as it is seen. */
export function narrator(shown: ShownBoard): Required<Pick<View<State, GameEvent>, 'react' | 'actions'>> {
  const text = (): (typeof TEXT)['en']['spoken'] => localised(TEXT).spoken
  function surroundings(): Surroundings {
    const { seenBoard: board, position: now } = shown
    const nameAt = (square: number): string => {
      const ground = board.ground[square] ?? 'outside'
      if (ground === 'ornament') return text().wall
      if (!now.boxes[shown.squareOf(square)]) return text()[ground]
      return ground === 'goal' ? text().boxOnGoal : text().box
    }
    return { board, here: shown.seenSquare(now.keeper), nameAt }
  }
  const boxesLeft = (): string => text().left(shown.position.loose)
  const boxes = (): number[] => boxesOf(shown.position).map((square) => shown.seenSquare(square))

  function describeStep(step: Step | undefined): string | undefined {
    if (step?.pull) return localised(TOOLS_TEXT).reverse.pulled
    return step?.push && text().pushed
  }

  announce(sentences(boxesLeft()) + ' ' + position(surroundings()))
  return {
    react(event) {
      if (event.type === 'solved') return
      const step = event.type === 'stepped' ? event.steps.at(-1) : undefined
      const onGoal = isGoal(shown.board, shown.position.keeper)
      const happened = event.type === 'blocked' ? text().blocked : describeStep(step)
      announce(
        sentences(happened, step?.push?.ontoGoal && boxesLeft(), onGoal && text().onGoal, adjacent(surroundings())),
      )
    },
    actions: {
      sayPosition: () => announce(position(surroundings())),
      sayRow: () => announce(row(surroundings())),
      sayBoxes: () => announce(`${sentences(boxesLeft())} ${places(surroundings(), boxes())}`),
      sayGoals: () => announce(places(surroundings(), goalsOf(shown.seenBoard))),
    },
  }
}
