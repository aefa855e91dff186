import { rules } from '../../src/renderer/games/blocks/rules'
import type { State } from '../../src/renderer/games/blocks/rules/state'

const KEYS = { cw: 'ArrowUp', '+left': 'ArrowLeft', '+right': 'ArrowRight', drop: 'Space' }
type Action = keyof typeof KEYS

const times = (count: number, action: Action) => Array<Action>(Math.max(0, count)).fill(action)

/** Returns a cost that is lowest for a low stack without holes. */
function stackCost({ well, lines }: State) {
  const cells = well.flatMap((row, y) =>
    row
      .split('')
      .map((cell, x) => (cell !== '.' ? 40 - y : well.slice(0, y).some((above) => above[x] !== '.') ? 12 : 0)),
  )
  return cells.reduce((sum, cost) => sum + cost) - 1000 * lines
}

/** Returns the keys that clear so many lines in the run with this seed. */
export function keysToClearLines(seed: string, lines = 1) {
  let state = rules.start({ mode: 'marathon', startLevel: 1 }, seed)
  const keys: string[] = []
  while (state.lines < lines) {
    const tries = [0, 1, 2, 3].flatMap((turns) =>
      [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5].map((shift) => {
        const actions = [...times(turns, 'cw'), ...times(-shift, '+left'), ...times(shift, '+right'), 'drop' as const]
        const after = structuredClone(state)
        for (const action of actions) rules.apply(after, { player: 1, action, args: [] }, () => {})
        return { actions, after, cost: stackCost(after) + actions.length / 100 }
      }),
    )
    const [best] = tries.sort((a, b) => a.cost - b.cost)
    keys.push(...best.actions.map((action) => KEYS[action]))
    state = best.after
  }
  return keys
}
