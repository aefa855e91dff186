import type { Analysis } from '.'
import type { Allowance } from './allowance'
import { stepsBetween, type MoveNode, type MoveTree, type Verdict } from './move-tree'

/** Returns the ends of the attempts that the player took back, with the longest first. */
export function abandonedAttempts({ nodes, last }: MoveTree): MoveNode[] {
  let length = 0
  const ends = nodes.flatMap((node, index) => {
    length = node.parent === nodes[index - 1] ? length + 1 : 1
    return node.size === 1 && node !== last ? [{ node, length }] : []
  })
  return ends.sort((a, b) => b.length - a.length).map(({ node }) => node)
}

/** Returns the first index above `low` that passes a test, or `high`. Whatever follows a pass is taken to pass. */
function firstPassing(low: number, high: number, passes: (index: number) => boolean): number {
  let [failed, passed] = [low, high]
  while (passed - failed > 1) {
    const middle = (failed + passed) >> 1
    if (passes(middle)) passed = middle
    else failed = middle
  }
  return passed
}

/**
 * Gives a verdict to every node that leads to `end`. Whatever follows a dead position is dead, and whatever leads to
 * a winnable one is winnable, so a few searches settle them all.
 */
export function settleAttempt({ tree, oracle }: Analysis, end: MoveNode, allowance: Allowance): void {
  const path: MoveNode[] = []
  for (let node: MoveNode | undefined = end; node && !node.verdict; node = node.parent) path.push(node)
  path.reverse()
  const inherited = path[0]?.parent?.verdict
  const pushes = inherited === 'dead' ? [] : path.filter(({ step }) => !step || step.push)

  let lastWinnable = -1
  function isDead(index: number): boolean {
    const verdict = oracle.verdictOf(tree.positionAt(pushes[index]!), allowance)
    if (verdict === 'winnable') lastWinnable = Math.max(lastWinnable, index)
    return verdict === 'dead'
  }
  let firstDead = firstPassing(
    -1,
    pushes.length,
    (index) => oracle.recall(tree.positionAt(pushes[index]!), allowance) === 'dead',
  )
  // A level is most often lost by the push that shows it, or just before, so the search strides back from there.
  let stride = 1
  for (; firstDead - stride >= 0 && isDead(firstDead - stride); stride *= 2) firstDead -= stride
  firstDead = firstPassing(Math.max(-1, firstDead - stride), firstDead, isDead)

  const winnable = pushes[lastWinnable]
  if (winnable) {
    let known = winnable
    for (; known.parent && known.verdict !== 'winnable'; known = known.parent) known.verdict = 'winnable'
    known.verdict = 'winnable'
    oracle.learnLine(tree.positionAt(known), stepsBetween(known, winnable))
  }
  const deadDepth = pushes[firstDead]?.depth ?? Infinity
  for (const node of path) {
    node.verdict ??= node.depth >= deadDepth ? 'dead' : verdictFromParent(node)
    if (node.verdict === 'dead' && node.step?.push) oracle.learnDead(node.key, node.step.to)
  }
}

/** Walking changes nothing, and no push revives a dead position. */
export function verdictFromParent({ parent, step }: MoveNode): Verdict {
  return parent?.verdict === 'dead' || !step?.push ? (parent?.verdict ?? 'unknown') : 'unknown'
}

export const isLosingPush = ({ verdict, parent }: MoveNode): boolean =>
  verdict === 'dead' && parent?.verdict === 'winnable'
