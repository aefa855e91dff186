import type { ControllerContext, GameController, NextStep } from '#engine/controller'
import { formatNumber, localised } from '#engine/locale'
import { TAKEOVER } from '#engine/ranking'
import { pilotOf } from '../campaign/pilots'
import { STAGE_IDS, type Medal } from '../campaign/roster'
import { isCoop } from '../campaign/setup'
import type { State } from '../campaign/state'
import { attackHistory } from '../lists/tries'
import { attackMilestone, FURTHEST_STAGE, isAttackUnlocked, medalMilestone } from '../milestones'
import type { GameEvent } from '../rules'
import { TEXT } from '../text/play'
import { dragToFly } from './gesture'

export function campaignController(context: ControllerContext<State>): GameController<GameEvent> {
  const { run, host, phase } = context
  const { setup } = run.state
  const { mode, difficulty, start } = setup
  const { players, options } = run.header
  const sameOptions = isCoop(setup) ? options : { difficulty, plane: setup.plane }

  function awardMedals(medals: readonly Medal[]): void {
    const stage = STAGE_IDS[run.state.stage - 1]
    if (!stage || run.assists.has(TAKEOVER)) return
    for (const medal of medals) host.reachMilestone(medalMilestone(stage, difficulty, medal), 1)
  }

  function continueCampaign(): NextStep | undefined {
    const { stage } = run.state
    if (phase.peek() !== 'lost' || stage === 1) return undefined
    return {
      label: localised(TEXT).continueFrom(formatNumber(stage)),
      run: () => void host.openRun({ mode, players, options: { ...sameOptions, firstStage: stage }, once: true }),
    }
  }

  function nextAttack(): NextStep | undefined {
    const attack = start + 1
    if (phase.peek() !== 'won' || !isAttackUnlocked(attack, [host.milestones()])) return undefined
    return {
      label: localised(TEXT).nextAttack,
      // The options become the mode's own, so that Play again repeats the new attack.
      run: () => void host.openRun({ mode, options: { ...sameOptions, attack } }),
    }
  }

  return {
    gesture: (stroke, player) => dragToFly(context, stroke, player),
    isOn: (action, player) => (action === 'focus' ? pilotOf(run.state, player).slowLocked : undefined),
    react(event) {
      if (event.type === 'attack-begun') host.reachMilestone(attackMilestone(event.attack), 1)
      if (mode !== 'campaign') return
      if (event.type === 'stage-begun') host.reachMilestone(FURTHEST_STAGE, run.state.stage)
      if ('medals' in event) awardMedals(event.medals)
    },
    nextStep() {
      if (mode === 'campaign') return continueCampaign()
      return mode === 'practice' ? nextAttack() : undefined
    },
    resultNote: () => mode === 'practice' && attackHistory(host, start, difficulty),
  }
}
