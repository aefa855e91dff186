import type { Step } from '../../rules'
import { writeMoves } from '../../rules/lurd'
import { walkingDistances } from '../../rules/routes'
import type { Analysis } from '../analysis'
import { pathTo, stepsBetween, type MoveNode, type MoveTree } from '../analysis/move-tree'
import type { Shortcut } from '../analysis/shortcuts'
import type { DetourDetail, DetourKind } from '../detail'
import { pacedInputs } from '../pace'
import { boxTracks } from '../positions'
import type { Finding } from './finding'

/** A detour is listed if it wasted this many moves. */
const MIN_SAVED = 4
/** It is serious if it wasted this many, and this share of the attempt. */
const [SERIOUS_MOVES, SERIOUS_SHARE] = [12, 0.1]
/** A shortcut that is longer than this is hard to take in, so it must save this share of its length. */
const [LONG_MOVES, LONG_SHARE] = [40, 0.3]
/** A shortcut replaces those within it only if it saves this many times as much, since a short lesson is clearer. */
const WIDER_GAIN = 1.5
/** A shortcut of more than this many moves needs twice the `WIDER_GAIN`. */
const BRIEF_MOVES = 15
/** A win within this many times par earns three stars, and so has no serious detour. */
const NEAR_PAR = 1.1
const MAX_SHORTCUTS = 300
const LATER_CHECKPOINTS = 8
const SPARE_INPUTS = 15

const overlap = (a: Shortcut, b: Shortcut): boolean => a.start < b.end && b.start < a.end

/** Chooses shortcuts that do not overlap. */
export function chooseShortcuts(shortcuts: readonly Shortcut[]): Shortcut[] {
  const candidates = shortcuts
    .filter(({ steps, saved }) => saved >= (steps.length > LONG_MOVES ? LONG_SHARE * steps.length : MIN_SAVED))
    .sort((a, b) => b.saved - a.saved)
    .slice(0, MAX_SHORTCUTS)
    .sort((a, b) => a.end - a.start - (b.end - b.start) || b.saved - a.saved)
  let chosen: Shortcut[] = []
  for (const shortcut of candidates) {
    const saved = chosen.reduce((sum, other) => sum + (overlap(shortcut, other) ? other.saved : 0), 0)
    const gain = shortcut.steps.length > BRIEF_MOVES ? 2 * WIDER_GAIN : WIDER_GAIN
    if (shortcut.saved > gain * saved) chosen = [...chosen.filter((other) => !overlap(shortcut, other)), shortcut]
  }
  return chosen
}

const pushesOf = (steps: readonly Step[]): string =>
  steps.flatMap(({ to, push }) => (push ? [`${to} ${push.to}`] : [])).join()

/** Returns the squares that a box left and later came back to. */
function revisited(steps: readonly Step[]): Set<number> {
  return new Set(
    boxTracks(steps).flatMap((track) => {
      const lastIndexes = new Map(track.map((square, index) => [square, index]))
      return track.filter((square, index) => lastIndexes.get(square)! > index)
    }),
  )
}

/** Says what kind of detour the player made, and at which step it began. */
function diagnose(tree: MoveTree, played: readonly MoveNode[], better: readonly Step[]): [DetourKind, MoveNode] {
  const steps = played.map(({ step }) => step!)
  const pushes = played.filter(({ step }) => step!.push)
  if (boxTracks(better).length === 1 && pushesOf(steps) === pushesOf(better)) {
    const distances = walkingDistances(tree.board, tree.positionAt(pushes[0]!.parent!))
    return ['long-walk', played.find(({ step }) => distances[step!.to]! > distances[step!.from]!) ?? played[0]!]
  }
  const betterPushes = better.filter(({ push }) => push)
  const parting =
    pushes.find(({ step }, index) => pushesOf([step!]) !== pushesOf(betterPushes.slice(index, index + 1))) ?? pushes[0]!
  if (pushes.length <= betterPushes.length) return ['extra-walking', parting]
  const [returns, needed] = [revisited(steps), revisited(better)]
  const roundTrip = pushes.find(({ step }) => returns.has(step!.to) && !needed.has(step!.to))
  return roundTrip ? ['there-and-back', roundTrip] : ['extra-pushes', parting]
}

export function detourFinding({ tree, par = 0 }: Analysis, stops: readonly MoveNode[], shortcut: Shortcut): Finding {
  const { steps: better, saved } = shortcut
  const [start, end] = [stops[shortcut.start]!, stops[shortcut.end]!]
  const [kind, node] = diagnose(tree, pathTo(end, start.depth), better)
  const from = tree.pointAfter(start.visits.findLast((inputs) => inputs <= node.input) ?? start.visits[0]!)
  const detail = (): DetourDetail => ({
    type: 'detour',
    kind,
    played: writeMoves(stepsBetween(start, end)),
    better: writeMoves(better),
    checkpoints: stops
      .slice(shortcut.end, shortcut.end + 1 + LATER_CHECKPOINTS)
      .filter(
        ({ key }, index) => index === 0 || !stops.slice(shortcut.start, shortcut.end).some((stop) => stop.key === key),
      )
      .map(({ key, step, depth }) => ({ boxes: key, keeper: step!.to, moves: depth - start.depth })),
    maxInputs: Math.max(end.visits[0]! - from.inputs, end.depth - start.depth) + SPARE_INPUTS,
  })
  const isNearPar = tree.win !== undefined && tree.win.depth <= NEAR_PAR * par
  return {
    kind,
    incident: `detour ${shortcut.start}`,
    cost: saved,
    serious: !isNearPar && saved >= Math.max(SERIOUS_MOVES, SERIOUS_SHARE * stops.at(-1)!.depth),
    time: tree.timeOf(node),
    proof: () => ({ from, line: pacedInputs(better, from.time), detail: detail() }),
  }
}
