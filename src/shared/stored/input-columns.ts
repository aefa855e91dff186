import type { Input } from './input'

type InputKind = readonly [action: string, argCount: number, player: number]

/** A log in columns has no object for each input, and passes from a worker to the page without being copied. */
export interface InputColumns {
  /** Each distinct action is listed once. */
  readonly kinds: readonly InputKind[]
  /** Each input has the index of its kind here. */
  readonly actions: Uint32Array<ArrayBuffer>
  readonly times: Float64Array<ArrayBuffer>
  /** Each input's arguments begin at this index of `args`. */
  readonly argStarts: Uint32Array<ArrayBuffer>
  readonly args: Float64Array<ArrayBuffer>
}

/** Most inputs have no arguments, and sharing one empty list halves the memory of a long log. */
const NO_ARGS: readonly number[] = []

export function inputAt({ kinds, actions, times, argStarts, args }: InputColumns, index: number): Input {
  const [action, argCount, player] = kinds[actions[index]!]!
  const start = argStarts[index]!
  return {
    time: times[index]!,
    player,
    action,
    args: argCount === 0 ? NO_ARGS : Array.from(args.subarray(start, start + argCount)),
  }
}

export const inputsOf = (columns: InputColumns): Input[] =>
  Array.from(columns.actions, (_, index) => inputAt(columns, index))

export const buffersOf = ({ actions, times, argStarts, args }: InputColumns): ArrayBuffer[] =>
  [actions, times, argStarts, args].map(({ buffer }) => buffer)
