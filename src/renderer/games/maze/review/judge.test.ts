import { describe, expect, test } from 'vitest'
import { betterRun } from '#engine/review/better-run'
import { measure } from '#engine/review/proof'
import { recordingOf } from '#engine/testing/review'
import { theme } from '#engine/theme'
import { art, artSetOf } from '../art'
import { mistakesOf, mazeJudge, press, reviewed, walked } from '../testing/reviews'
import { presenter } from '.'
import { findDetours } from './mistakes/find'
import { Searches } from './mistakes/searches'
import { tracesOf } from './trace'

const FORK = ['S        F', 'WWW WWWWWW', 'WWW     WW']
const withGem = (rows) => rows.with(2, 'WWW    *WW')
const WRONG_TURN =
  'wrong-turn: Going down here led to a dead end, and it cost 12 moves. Go right instead, toward the lantern.'

describe('a maze that is seen whole', () => {
  test.each([
    ['a wrong turn', FORK, '3r 2d 4r 4l 2u 6r', WRONG_TURN],
    [
      'a wrong turn that is undone',
      FORK,
      '3r 2d 4r 6z 6r',
      'wrong-turn: Going down here led to a dead end, and you took back 6 moves. Go right instead, toward the lantern.',
    ],
    [
      'a run that ends astray',
      FORK,
      '3r d',
      'wrong-turn: Going down here led to a dead end, and the run ended 1 move later. Go right instead, toward the lantern.',
    ],
    [
      'turning back',
      FORK,
      '7r 2l 4r',
      'turned-back: You were on a good path but turned back here, and it cost 4 moves. Go right instead, toward the lantern.',
    ],
    [
      'a missed shortcut',
      ['S      F', 'W WWW WW', 'W WWW WW', 'W     WW'],
      'r 3d 4r 3u 2r',
      'missed-shortcut: Going down here was the long way round, and it cost 6 moves. Go right instead for a shortcut.',
    ],
    [
      'a key fetched late',
      ['S      AF', 'WW WWWWWW', 'WWaWWWWWW'],
      '6r 4l 2d 2u 6r',
      'late-key: You went right here without the key for a door ahead, and it cost 8 moves. Go down and fetch the key first.',
    ],
    [
      'a key that is not needed',
      ['S      F', 'WW WWWAW', 'WWaWWW W'],
      '2r 2d 2u 5r',
      'spare-key: You went down here for a key that you did not need, and it cost 4 moves. Go right instead, toward the lantern.',
    ],
    [
      'a wrong slide',
      ['S   F', 'W~WWW', 'W~WWW', 'W  WW'],
      'r d r l u 3r',
      'wrong-slide: Sliding down here took you off course, and it cost 4 moves. Go right instead, toward the lantern.',
    ],
    [
      'a gate',
      ['S     F', 'W WvWWW', 'W   WWW'],
      '3r 2d 2l 2u 5r',
      'wrong-turn: Going down here led off course through a one-way gate, and it cost 8 moves. Go right instead, toward the lantern.',
    ],
    [
      'a way that only goes under a bridge',
      ['S   WW', 'W W WW', 'W  = F', 'WWW WW'],
      '3r 2d 2u 2l 2d 3r',
      'wrong-turn: Going right here led to a dead end, and it cost 8 moves. Go down instead, toward the lantern.',
    ],
    [
      'a switch that is not needed',
      ['S    tF', 'WW!WWWW'],
      '2r d u d u 4r',
      'wrong-switch: Going down here led to a switch that did not help, and it cost 4 moves. Go right instead, toward the lantern.',
    ],
    [
      'a switch that is passed by',
      ['S    TF', 'WW!WWWW'],
      '4r 2l d u 4r',
      'wrong-turn: Going right here led off course, and it cost 4 moves. Go down instead, toward the switch.',
    ],
    [
      'the further of two lanterns',
      ['F     S  F'],
      '6l',
      'missed-shortcut: Going left here was the long way round, and it cost 3 moves. Go right instead for a shortcut.',
    ],
  ])('%s is named, with its cost', (_name, rows, script, sentence) => {
    expect(mistakesOf(walked(rows, script))).toEqual([sentence])
  })

  test('a portal is drawn with no line between its ends', () => {
    const run = walked(['S     F', 'W1WWWW ', 'WWW1   '], 'r d 3r 2u')
    expect(mistakesOf(run)).toEqual([
      'missed-shortcut: Going down here was the long way round, and it cost 1 move. Go right instead for a shortcut.',
    ])
    const [{ from, detail }] = reviewed(run).mistakes
    const { body } = presenter.picture(recordingOf(run).runAt(from).state, detail, theme.value, 1)
    expect(body).toContain('M96 32L96 96M224 160L288 160')
  })

  test('the shortest way has no mistake, and is praised', () => {
    const { mistakes, best } = reviewed(walked(FORK, '9r'))
    expect(mistakes).toEqual([])
    expect(presenter.describe(best)).toBe('You reached the lantern in 9 moves. There is no shorter way.')
  })

  test.each([
    ['and on to the lantern', '3r 2d 4r 4l 2u 6r'],
    ['after passing its turning', '6r 3l 2d 4r 4l 2u 6r'],
    ['in a run that stops short of it', '3r 2d 2r'],
  ])('walking to a gem %s is no mistake', (_name, script) => {
    expect(mistakesOf(walked(withGem(FORK), script))).toEqual([])
  })

  test('a slip is listed, but is not serious', () => {
    const seriousness = (script) => reviewed(walked(FORK, script)).mistakes.map(({ serious }) => serious)
    expect([seriousness('3r d u 6r'), seriousness('3r 2d 4r 4l 2u 6r')]).toEqual([[false], [true]])
  })

  test('one incident is listed once, however it is undone, redone or repeated', () => {
    expect(mistakesOf(walked(FORK, '3r 2d 4r 3z 3y 4l 2u d u 6r'))).toEqual([WRONG_TURN])
    expect(mistakesOf(walked(FORK, '3r 2d 2r x 3r 2d 4r 4l 2u 6r'))).toHaveLength(1)
  })

  test('a wrong turn is found inside a walk, and in moves that were queued', () => {
    const way = [1, 1, 1, 2, 2, 1, 1, 1, 1, 3, 3, 3, 3, 0, 0, 1, 1, 1, 1, 1, 1]
    const [whole, queued, sought] = [walked(FORK, ''), walked(FORK, ''), walked(FORK, '')]
    whole.input(100, 'walk', way)
    for (const run of [queued, sought]) run.input(100, 'queue', way)
    sought.input(200, 'seek', [way.length])
    expect([whole, press(queued, '21y'), sought].map(mistakesOf)).toEqual([[WRONG_TURN], [WRONG_TURN], [WRONG_TURN]])
  })
})

describe('a trap', () => {
  const TRAP = ['S       F', 'W WWvWWWW', 'W WW   *W']

  test.each(['r 2d 2u 3r 2d r', 'r 2d 2u 3r 2d 3r l'])('is the costliest mistake, and is rescued: %s', (script) => {
    const run = walked(TRAP, script)
    const { mistakes, rescue, curve } = reviewed(run)
    expect(mistakesOf(run)[0]).toBe(
      'trap: Once you went down here, the lantern could no longer be reached. Go right instead, toward the lantern.',
    )
    expect(rescue).toMatchObject({ from: { inputs: 8 }, isLastChance: true })
    expect(curve.at(-1)[1]).toBe(0)
    expect(betterRun(mazeJudge, recordingOf(run), mistakes[0]).outcome).toBe('won')
  })

  test('is listed though undoing it saved the walk back', () => {
    const run = walked(['F      S    > '], '5r 5z 7l')
    expect(reviewed(run).mistakes.map(({ kind }) => kind)).toEqual(['trap'])
  })

  test('is blamed in the dark only if all of it could be seen', () => {
    const kindsIn = (row) =>
      reviewed(walked(['S         F', 'WWvWWWWWWWW', row], '2r 2d', true)).mistakes.map(({ kind }) => kind)
    expect([kindsIn('WW WWWWWWWW'), kindsIn('WW         ')]).toEqual([['trap'], []])
  })
})

describe('the hunter', () => {
  const ROWS = ['F   S     H']

  test('is named for a catch, and the better way escapes', () => {
    const run = walked(['F S  H'], 'r')
    expect(mistakesOf(run)).toEqual([
      'hunted: Going right here let the hunter catch you. Go left instead, and keep out of its reach.',
    ])
    expect(betterRun(mazeJudge, recordingOf(run), reviewed(run).mistakes[0]).outcome).toBe('won')
  })

  test('is blamed on the move that lost the maze, and not on the one that was caught', () => {
    const run = walked(ROWS, 'r 3l')
    expect(mistakesOf(run)).toEqual([
      'hunted: Once you went right here, the hunter barred every way to the lantern. Go left instead, and keep out of its reach.',
    ])
    expect(reviewed(run).rescue).toMatchObject({ from: { inputs: 0 }, isLastChance: true })
  })

  test('is drawn where it stood', () => {
    const run = walked(ROWS, 'r')
    const [{ from, detail }] = reviewed(run).mistakes
    const { body } = presenter.picture(recordingOf(run).runAt(from).state, detail, theme.value, 1)
    expect(body).toContain(art(theme.value, artSetOf(run.state.board)).hunter.body)
  })
})

test('the nearer of two lanterns is praised, though it is not the first', () => {
  expect(reviewed(walked(['F     S  F'], '3r'))).toMatchObject({ mistakes: [], best: { kind: 'shortest-way' } })
})

test('a try is not passed on the right square with the switch set wrong', () => {
  const run = walked(['S        TF', 'WW!WWWWWWWW'], '4r 2l d u 8r')
  const [{ from, detail }] = reviewed(run).mistakes
  const arrived = (script) => {
    const [scripted, tried] = [recordingOf(run).runAt(from), recordingOf(run).runAt(from)]
    return measure(tried, mazeJudge.trial(tried, detail, 1), press(scripted, script).log.slice(from.inputs)).result
      .arrived
  }
  expect(['8r', '2r d u 6r'].map(arrived)).toEqual([0, 1])
})

describe('a try', () => {
  const run = walked(FORK, '3r 2d 4r 4l 2u 6r')
  const [mistake] = reviewed(run).mistakes

  function attempt(script) {
    const { from, detail } = mistake
    const [scripted, tried] = [recordingOf(run).runAt(from), recordingOf(run).runAt(from)]
    const trial = mazeJudge.trial(tried, detail, 1)
    const { result } = measure(tried, trial, press(scripted, script).log.slice(from.inputs))
    return { isOver: trial.isOver(), gain: result.score - mistake.played.result.score }
  }

  test('gains the moves that it saves, and gets no undone move back', () => {
    expect(['9r', '3r d u 6r', '3r d z 6r'].map(attempt)).toEqual([12, 10, 11].map((gain) => ({ isOver: true, gain })))
  })

  test('ends without a gain if it never gets there', () => {
    const { isOver, gain } = attempt('rl'.repeat(20))
    expect([isOver, gain < 0]).toEqual([true, true])
  })
})

test('a search that runs out of work says from when it does not know', () => {
  const [trace] = tracesOf(recordingOf(walked(FORK, '3r 2d 4r 4l 2u 6r')), () => {})
  const times = []
  expect(findDetours(trace, new Searches(0), (time) => times.push(time))).toEqual([])
  expect(times).toEqual([200])
})
