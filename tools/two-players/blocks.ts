import { range } from '#engine/rules/numbers'
import type { Run } from '#engine/session/run'
import { playMatch } from '../../src/renderer/games/blocks/bot/match'
import { followOffers, newMatch, playAtStep } from '../../src/renderer/games/blocks/bot/series'
import type { MatchRun, PlayedMatch } from '../../src/renderer/games/blocks/bot/series'
import { STRENGTHS } from '../../src/renderer/games/blocks/bot/strengths'
import { en } from '../../src/renderer/games/blocks/text/en'
import { handicapsAt } from '../../src/renderer/games/blocks/versus/handicap-offer'
import type { Reporter } from '../bench/support/measure'
import { blocksBot, runOf, type Bot } from '../testing/bots'
import type { TwoPlayerTrials } from './trials'

/** These are two of the computer's strengths, the weaker first. */
const PAIRING = [1, 3] as const
const MATCHES = { plain: 20, offered: 40, settled: 50 }
/** The offers are given this many matches to find their level. */
const SETTLING_MATCHES = 3

const seeds = (name: string, count: number): string[] => range(1, count).map((number) => `${name} ${number}`)

function scoreOf(matches: readonly PlayedMatch[]): string {
  const winsOf = (player: number): number => matches.filter(({ winner }) => winner === player).length
  const rounds = matches.reduce((sum, match) => sum + match.rounds, 0)
  const seconds = matches.reduce((sum, { time }) => sum + time, 0) / rounds / 1000
  const share = Math.round((100 * winsOf(2)) / matches.length)
  return `the stronger wins ${share}% (${winsOf(2)} to ${winsOf(1)}), at ${seconds.toFixed(0)} s a round`
}

function reportHandicaps(report: Reporter): void {
  const name = `Falling Blocks, ${PAIRING.map((strength) => en.choices.strength[strength]).join(' against ')}`
  const strengths = PAIRING.map((strength) => STRENGTHS[strength - 1]!)
  const plain = seeds('plain', MATCHES.plain).map((seed) => playAtStep(strengths, 0, seed))
  report(`${name}, no handicaps`, scoreOf(plain))

  const offered = followOffers(strengths, seeds('offered', SETTLING_MATCHES + MATCHES.offered)).slice(SETTLING_MATCHES)
  report(`${name}, taking every offer, after ${SETTLING_MATCHES} matches`, scoreOf(offered))

  const step = Math.round(offered.reduce((sum, match) => sum + match.step, 0) / offered.length)
  const settled = seeds('settled', MATCHES.settled).map((seed) => playAtStep(strengths, step, seed))
  report(`${name}, kept at the offers’ mean step of ${step}`, scoreOf(settled))
}

/** The paces differ a little, since two bots that are alike would play the same game in both wells. */
const matchBot: Bot = (run, until) =>
  playMatch(run as MatchRun, [STRENGTHS[3]!, { ...STRENGTHS[3]!, pieceMs: 660 }], until)

const fixture = newMatch({ firstTo: 2, handicaps: handicapsAt(3) }, 'fixture').header

export default {
  fixtures: [
    {
      mode: 'versus',
      setup: fixture.setup,
      options: fixture.options!,
      drive(run) {
        run.input(0, 'handling', [1, 100, 0, 0], 2)
        playMatch(run as MatchRun, [STRENGTHS[0]!, STRENGTHS[3]!])
      },
    },
  ],

  async scenes() {
    const forOne = await runOf('blocks', 'versus', { mode: 'versus', strength: 4 }, { options: { strength: 4 } })
    const forTwo = newMatch({ firstTo: 2, handicaps: handicapsAt(0) }, 'bot') as Run
    blocksBot(forOne, 20_000)
    matchBot(forTwo, 20_000)
    return [
      { run: forOne, bot: blocksBot },
      { run: forTwo, bot: matchBot },
    ]
  },

  reportHandicaps,
} satisfies TwoPlayerTrials
