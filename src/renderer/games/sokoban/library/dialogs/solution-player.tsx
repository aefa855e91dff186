import type { JSX } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import { formatNumber, localised } from '#engine/locale'
import { clamp } from '#engine/rules/numbers'
import { IconButton } from '#widgets/icon-button'
import { Slider } from '#widgets/setting-rows'
import { sokoban } from '../../rules'
import type { Board } from '../../rules/board'
import { simulateMoves } from '../../rules/lurd'
import { LIBRARY_TEXT } from '../text'
import { SolutionBoard } from './solution-board'

/** A long solution goes faster, so that it takes about this long. */
const TARGET_DURATION_MS = 30_000
const MOVE_MS = { min: 16, max: 160 }

interface Props {
  readonly board: Board
  readonly moves: string
  /** This is called when a move is first shown. */
  readonly onShown: () => void
}

/** Plays a solution on a board of its own, so that watching never wins the run or disturbs it. */
export function SolutionPlayer({ board, moves, onShown }: Props): JSX.Element {
  const text = localised(LIBRARY_TEXT).solutions
  const steps = useMemo(() => simulateMoves(board, sokoban.start(board), moves).steps, [board, moves])
  const [state, setState] = useState({ moves, at: 0, isPlaying: false })
  const { at, isPlaying } = state.moves === moves ? state : { at: 0, isPlaying: false }
  function show(step: number, plays: boolean): void {
    if (step > 0 && at === 0) onShown()
    setState({ moves, at: step, isPlaying: plays && step < steps.length })
  }
  useEffect(() => {
    if (!isPlaying) return undefined
    const delay = clamp(TARGET_DURATION_MS / steps.length, MOVE_MS.min, MOVE_MS.max)
    const timer = setTimeout(() => show(at + 1, true), delay)
    return () => clearTimeout(timer)
  }, [at, isPlaying])
  return (
    <div class="solution-player">
      <SolutionBoard board={board} steps={steps.slice(0, at)} />
      {steps.length > 0 && (
        <div class="pager">
          <IconButton
            icon={isPlaying ? 'pause' : 'play'}
            label={isPlaying ? text.pause : text.watch}
            onClick={() => show(at === steps.length ? 0 : at, !isPlaying)}
          />
          <Slider
            label={text.move}
            max={steps.length}
            step={1}
            format={formatNumber}
            value={at}
            change={(step) => show(step, false)}
          />
        </div>
      )}
    </div>
  )
}
