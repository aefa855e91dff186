import { computed } from '@preact/signals'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { follow } from '#engine/follow'
import { formatNumber, localised } from '#engine/locale'
import type { ViewContext, View } from '#engine/view'
import { Facts } from '#widgets/facts'
import { BOSSES } from '../../campaign-v1/bosses'
import { partOf } from '../../campaign-v1/parts'
import { BONUS, multiplierOf, stageBonus } from '../../campaign-v1/score'
import type { State } from '../../campaign-v1/state'
import type { GameEvent } from '../../rules'
import { TEXT } from '../../text/play'
import './overlay.css'
import { CampaignV1Scene } from './scene'
import { Surroundings } from './surroundings'

const TITLE_MS = 3000
/** The tally waits this long, so that the boss's explosion plays out first. */
const TALLY_DELAY_MS = 1500

function cardOf({ act, actAt, time }: Readonly<State>): 'title' | 'warning' | 'boss' | 'tally' | undefined {
  if (act === 'waves') return time > 0 && time - actAt < TITLE_MS ? 'title' : undefined
  return act !== 'tally' || time - actAt > TALLY_DELAY_MS ? act : undefined
}

/** Returns the boss's health over all three phases, as a percentage. */
function bossHealth({ boss }: Readonly<State>): number {
  return boss ? Math.ceil((100 * (2 - boss.phase + boss.health / BOSSES[boss.kind].health)) / 3) : 0
}

function Tally({ state }: { state: Readonly<State> }): JSX.Element {
  const { tally } = state
  const text = localised(TEXT).v1.tally
  const counts = (['downed', 'formations', 'grazes', 'longestChain'] as const).map(
    (name) => [text[name], formatNumber(tally[name])] as const,
  )

  return (
    <div class="sky-card" role="status">
      <b>{text.title}</b>
      <Facts
        facts={[
          ...counts,
          [text.flawless, tally.flawless ? `+${formatNumber(BONUS.flawless)}` : '–'],
          [text.bonus, `+${formatNumber(stageBonus(state))}`],
        ]}
      />
    </div>
  )
}

function Overlay({ context }: { context: ViewContext<State> }): JSX.Element | null {
  const { state } = context.run
  const shown = useMemo(
    () =>
      computed(() => (follow(context.values), [cardOf(state), bossHealth(state), multiplierOf(state.chain)].join())),
    [context],
  )
  follow(shown)
  const { v1, choices, warning, labels } = localised(TEXT)
  const parts: Readonly<Record<number, string>> = choices.part
  const card = cardOf(state)
  const boss = parts[partOf(state.stage, true)]
  if (context.phase.value !== 'playing') return null
  return (
    <div class="sky-overlay">
      {card === 'boss' && (
        <label class="boss-bar">
          {boss}
          <progress max={100} value={bossHealth(state)} />
        </label>
      )}
      {card === 'title' && (
        <div class="sky-card" role="status">
          <b>{parts[partOf(state.stage, false)]}</b>
          {v1.ideas[state.stage - 1]}
        </div>
      )}
      {card === 'warning' && (
        <div class="sky-card warning" role="status">
          <b>{warning}</b>
          {boss}
        </div>
      )}
      {card === 'tally' && <Tally state={state} />}
      {multiplierOf(state.chain) > 1 && (
        <p class="multiplier">
          {labels.chain} ×{formatNumber(multiplierOf(state.chain))}
        </p>
      )}
    </div>
  )
}

export interface CampaignV1View extends View<State, GameEvent> {
  /** Shows the plane's hitbox from now on, as the slow key does while it is held. */
  showHitbox(): void
}

export function campaignV1View(context: ViewContext<State>): CampaignV1View {
  let hitboxShown = false
  return {
    showHitbox: () => void (hitboxShown = true),
    scene: (sceneContext) => new CampaignV1Scene(sceneContext, () => hitboxShown),
    scenery: () => <Surroundings key={context.run} context={context} />,
    overlay: () => <Overlay context={context} />,
  }
}
