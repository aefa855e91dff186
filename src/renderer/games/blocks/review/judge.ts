import type { Judge } from '#engine/review/judge'
import type { AnyEvent, AnyState } from '../rules'
import { playOn } from './autoplay/play-on'
import { DetailSchema, type Detail } from './detail'
import { findingsOf } from './findings'
import { listMistakes } from './findings/listing'
import { bestMoment } from './highlight'
import { isPuzzle } from './player'
import { reportStanding } from './standing'
import { trial } from './trial'
import { readTurns } from './turns'

export const judge: Judge<AnyState, AnyEvent, Detail> = {
  detail: DetailSchema,
  trial,
  playOn,
  examine(recording, report) {
    const turns = readTurns(recording, report)
    for (const { from } of turns) report.turn(from)
    if (!isPuzzle(recording.ended.state)) reportStanding(recording, turns, report)
    const highlight = bestMoment(turns)
    if (highlight) report.highlight(highlight)
    listMistakes(recording, turns, findingsOf(recording, turns, report), report)
  },
}
