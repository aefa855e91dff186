import { newRun } from '#engine/testing/runs'
import { rules } from '.'
import { timeOfFrame } from './frame-timing'
import type { Setup } from './modes'
import { SILENT_HOOKS, spawn } from './moves'
import { cellsOf, type Piece, type PieceType } from './pieces'
import type { State } from './state'
import { wellOf } from './well'

interface Given {
  readonly type?: PieceType
  readonly rows?: string[]
  readonly level?: number
}

/** Starts a run that a test steps frame by frame. Its piece has just entered, and is not the run's first. */
export function framedRun(setup: Setup, { type = 'T', rows = [], level }: Given = {}) {
  const run = newRun(rules, setup)
  const state = run.state as State
  Object.assign(state, { well: wellOf(rows), level: level ?? state.level, placed: 1 })
  spawn(state, type, SILENT_HOOKS)
  const press = (...actions: string[]) => actions.map((action) => run.input(run.time, action))
  const step = (frames = 1) => run.advanceTo(timeOfFrame(state.counts.frame + frames))
  /** Steps until the condition holds, and returns how many frames that took. */
  function framesUntil(condition: () => unknown): number {
    for (let frames = 1; frames < 5000; frames++) {
      step()
      if (condition()) return frames
    }
    throw new Error('The condition never held')
  }
  /** Steps some frames, and returns those in which the value changed, counting from 1. */
  function framesWhereChanged(value: () => unknown, frames: number): number[] {
    return Array.from({ length: frames }, (_, index) => index + 1).filter(() => {
      const before = value()
      step()
      return value() !== before
    })
  }
  return { run, state, press, step, framesUntil, framesWhereChanged }
}

/** Draws the cells of a piece that lie in a square, as rows divided by slashes. */
export function pictureOf(piece: Piece, left: number, top: number, side: number): string {
  const cells = cellsOf(piece)
  const across = Array.from({ length: side }, (_, index) => index)
  const cell = (x: number, y: number) => (cells.some((each) => each.x === left + x && each.y === top + y) ? '#' : '.')
  return across.map((y) => across.map((x) => cell(x, y)).join('')).join('/')
}
