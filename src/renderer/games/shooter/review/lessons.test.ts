import { describe, expect, test } from 'vitest'
import { measure } from '#engine/review/proof'
import type { Run } from '#engine/session/run'
import { recordingOf } from '#engine/testing/review'
import { inputAt } from '#engine/testing/runs'
import type { Input } from '#shared/stored/input'
import type * as CampaignV1 from '../campaign-v1/state'
import type * as Campaign from '../campaign/state'
import { addBullet, coopFlight, flight } from '../campaign/testing'
import { schedule } from '../campaign/waves'
import { presenter } from '.'
import { judge } from './judge'
import type { FlightRun } from './sample-pilots'
import { newFlight } from './samples'
import { classicWith, enemy, lessonsOf, review, staged } from './testing'

function played(run: FlightRun, until: number, ...inputs: Input[]): FlightRun {
  for (const input of inputs) run.apply(input)
  run.advanceTo(until)
  return run
}

/** Returns the score of another attempt at a run's costliest mistake, whose inputs are timed from the mistake. */
function tryIt(run: FlightRun, ...inputs: [ms: number, action: string][]): number {
  const [{ from, time, detail, played: original }] = review(run).mistakes as [ReturnType<typeof review>['mistakes'][0]]
  const attempt = recordingOf(run as Run).runAt(from) as FlightRun
  const line = inputs.map(([ms, action]) => inputAt(time + ms, action))
  return measure(attempt as Run, judge.trial(attempt, detail, 1), line)!.result.score - original.result.score
}

describe('Classic', () => {
  const overhead = { enemies: [enemy('medium', 240, 100, 150)] }

  test('a plane that sits under an enemy is told to move', () => {
    expect(lessonsOf(played(classicWith(overhead), 2600))).toEqual([
      'collision: A medium plane hit you as you stayed still, and took a life. Moving right a second earlier would have kept you clear.',
    ])
  })

  test('a plane that flies into an enemy is told to stay', () => {
    const run = played(classicWith({ enemies: [enemy('large', 30, 380, 60)] }), 2400, inputAt(1200, '+left'))
    expect(lessonsOf(run)).toEqual([
      'collision: You flew into a large plane and lost a life. Staying where you were would have kept you clear.',
    ])
  })

  test('a plane that stops under an enemy is told that it moved there, since staying was safe', () => {
    const start = classicWith({ enemies: [enemy('small', 150, -200, 300)] })
    expect(lessonsOf(played(start, 2800, inputAt(1450, '+left'), inputAt(1700, '-left')))).toEqual([
      'collision: You moved into the path of a small plane and lost a life. Staying where you were would have kept you clear.',
    ])
  })

  test('a try whose advice is to stay goes on until doing nothing is hit', () => {
    const enemies = [enemy('large', 30, 380, 60), enemy('medium', 275, -300, 150)]
    const run = played(classicWith({ enemies }), 2400, inputAt(1200, '+left'))
    expect(lessonsOf(run)[0]).toContain('Staying where you were')
    expect(review(run).mistakes[0]!.better.result.hits).toBe(0)
    expect(tryIt(run)).toBe(0)
  })

  test('a last life that is lost with bombs in hand is told of them', () => {
    expect(lessonsOf(played(classicWith({ ...overhead, lives: 1, bombs: 2 }), 5000))).toEqual([
      'unused-bomb: A medium plane took your last life while you still had 2 bombs. Dropping one just before would have saved you.',
    ])
  })

  test('a missed supply is a small mistake, and none if the plane has no room for it', () => {
    const supplies = [{ kind: 'supply', cargo: 'bomb', x: 80, y: 120, vx: 0, vy: 180 } as const]
    const run = played(classicWith({ supplies, safeUntil: 9000 }), 3600)
    expect(lessonsOf(run)).toEqual([
      'missed-supply: A spare bomb fell past you. Moving left a second and a half earlier would have caught it.',
    ])
    expect(review(run).mistakes[0]!.serious).toBe(false)
    expect(tryIt(run, [-900, '+left'], [-550, '-left'])).toBeGreaterThan(0)
    expect(tryIt(run, [-900, '+right'], [-550, '-right'])).toBe(0)
    expect(lessonsOf(played(classicWith({ supplies, safeUntil: 9000, bombs: 5 }), 3600))).toEqual([])
  })

  test('a hit with no way out is not blamed, and the review says that it does not know', () => {
    const wall = [40, 240, 440].map((x) => enemy('large', x, 100, 400))
    const { mistakes, unknown } = review(played(classicWith({ enemies: wall }), 1500))
    expect([mistakes.length, unknown.length]).toEqual([0, 1])
  })

  test('any dodge does better in Try It, and doing the same again does not', () => {
    const run = played(classicWith(overhead), 2600)
    expect(tryIt(run, [-700, '+left'], [-350, '-left'])).toBeGreaterThan(0)
    expect(tryIt(run)).toBe(0)
  })
})

describe('the campaigns', () => {
  /** A warning that never ends keeps the sky empty. */
  function emptySky(run: Run<Campaign.State, Campaign.GameEvent>, change: (state: Campaign.State) => void): FlightRun {
    return staged(run as Run<Campaign.State>, (state) => {
      Object.assign(state, { acts: [{ type: 'warning', boss: 'leviathan' }], actEndsAt: 1e9 })
      change(state)
    })
  }
  const shootAt = (x: number) => (state: Campaign.State) => void addBullet(state, x, 180, { vy: 200, colour: 'orange' })

  test('a bullet is named by its colour', () => {
    expect(lessonsOf(played(emptySky(flight().run, shootAt(240)), 3200))).toEqual([
      'bullet: An aimed orange bullet hit you as you stayed still, and took a life. Moving right a second earlier would have kept you clear.',
    ])
  })

  test('on Cadet a hit takes a bomb, but a quick bomb is a feat', () => {
    const cadet = () => emptySky(flight({ difficulty: 0 }).run, shootAt(240))
    const [hit] = review(played(cadet(), 3200)).mistakes
    expect(presenter.describe(hit!)).toContain('and took a bomb.')
    const saved = review(played(cadet(), 3200, inputAt(hit!.time + 100, 'bomb')))
    expect([saved.mistakes, saved.best?.kind]).toEqual([[], 'quick-bomb'])
  })

  test('of two players only the one who was hit is told, and the line keeps the partner’s inputs', () => {
    const partner = [inputAt(1000, '+left'), inputAt(1100, '-left')]
    const run = played(emptySky(coopFlight().run, shootAt(320)), 3200, ...partner)
    expect(lessonsOf(run, 1)).toEqual([])
    const [mistake] = review(run, 2).mistakes
    expect(mistake!.better.inputs.filter(({ player }) => player === 1)).toEqual(partner)
  })

  test('a chain that runs out beside a target is told where the target was', () => {
    const run = staged(flight().run as Run<Campaign.State>, (state) => {
      Object.assign(state, { acts: [{ type: 'waves', passages: [] }], actEndsAt: 1e9, busyAt: 1e9 })
      Object.assign(state.pilots[0]!, { x: 420, chain: 45, chainEndsAt: 3000, safeUntil: 1e9 })
      schedule(state, [{ at: 0, enemy: 'tanker', path: 'hover', x: 10 }], 0)
    })
    expect(lessonsOf(played(run, 4000))).toEqual([
      'broken-chain: Your chain of 45 ran out before your next kill. Moving left a second and a half earlier would have kept it going.',
    ])
  })

  test('a beam is a kind of its own', () => {
    const run = emptySky(flight().run, (state) => {
      const posts = { at: 0, enemy: 'drone', path: 'drop', x: 150, side: 'both', fence: true } as const
      schedule(state, [posts], 0)
      state.pilots[0]!.bombs = 0
    })
    expect(lessonsOf(played(run, 4500))[0]).toMatch(/^beam: A beam hit you as you stayed still, and took a life/)
  })

  test('the first campaign’s shield is named', () => {
    const setup = { mode: 'campaign', difficulty: 1, stage: 1, bossOnly: true } as const
    const run = staged(newFlight('campaign', 1, setup, 'shield') as Run<CampaignV1.State>, (state) => {
      state.shield = true
      state.bullets = [{ kind: 'needle', x: 240, y: 180, vx: 0, vy: 200, curl: 0, straightAt: 0, grazed: false }]
    })
    expect(lessonsOf(played(run, 2900))).toEqual([
      'bullet: A red bullet hit you as you stayed still, and took your shield. Moving right a second earlier would have kept you clear.',
    ])
  })
})
