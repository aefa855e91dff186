import type { JSX } from 'preact'
import { range } from '#engine/rules/numbers'

const COLOURS = ['gold', 'accent', 'pink', 'cyan', 'gold', 'green']
/** Turning by the golden angle spreads any number of pieces evenly. */
const TURN = 137.5

/** Throws confetti from a result's leading figure, once. */
export function Confetti({ pieces }: { pieces: number }): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {range(1, pieces).map((piece) => (
        <i
          key={piece}
          style={{
            '--angle': `${piece * TURN}deg`,
            '--reach': Math.sqrt(piece / pieces),
            background: `var(--art-${COLOURS[piece % COLOURS.length]})`,
          }}
        />
      ))}
    </div>
  )
}
