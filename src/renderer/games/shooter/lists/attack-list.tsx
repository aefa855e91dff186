import type { JSX } from 'preact'
import type { GameDialog } from '#engine/host'
import { formatNumber, localised } from '#engine/locale'
import type { OptionListContext } from '#engine/mode'
import type { Result } from '#shared/stored/results'
import { Icon } from '#widgets/icon'
import { Picture } from '#widgets/picture'
import { bossArt } from '../art/bosses'
import {
  ATTACK_IDS,
  ATTACKS_OF,
  BOSS_IDS,
  STAGE_IDS,
  stageOfBoss,
  type AttackId,
  type BossId,
} from '../campaign/roster'
import { TEXT } from '../text/play'
import { Tries, triesOn } from './tries'

interface Props {
  readonly choice: OptionListContext
  /** These are the tries at every attack, on the chosen difficulty. */
  readonly tries: readonly Result[]
}

const placeOf = (attack: AttackId): number => ATTACK_IDS.indexOf(attack) + 1

function Attack({ choice, tries, attack }: Props & { attack: AttackId }): JSX.Element {
  const { attacks, lists } = localised(TEXT)
  const place = placeOf(attack)
  const [unlocked, current] = [choice.isUnlocked(place), place === choice.options.attack]
  // A locked attack can still take the focus, so that the arrows go through the list in even steps.
  return (
    <button
      class="attack-card"
      aria-current={current}
      aria-disabled={!unlocked}
      autofocus={current}
      onClick={() => unlocked && choice.choose(place)}
    >
      <b>
        <span class="badge">{formatNumber(place)}</span> {unlocked ? attacks[attack] : lists.locked}
        {unlocked ? current && <Icon name="check" /> : <Icon name="lock" />}
      </b>
      {unlocked && <Tries tries={tries.filter(({ options }) => options.attack === place)} withBest />}
    </button>
  )
}

function Boss({ boss, ...props }: Props & { boss: BossId }): JSX.Element {
  const { bosses, stages } = localised(TEXT)
  const met = ATTACKS_OF[boss].some((attack) => props.choice.isUnlocked(placeOf(attack)))
  return (
    <section class="boss-attacks">
      <header>
        <Picture class={met ? 'boss' : 'boss unmet'} draw={() => bossArt(boss)[boss]!} />
        <h3>
          {bosses[boss]} <small>{stages[STAGE_IDS[stageOfBoss(boss) - 1]!].name}</small>
        </h3>
      </header>
      <div>
        {ATTACKS_OF[boss].map((attack) => (
          <Attack key={attack} {...props} attack={attack} />
        ))}
      </div>
    </section>
  )
}

function AttackList({ choice }: { choice: OptionListContext }): JSX.Element {
  const { lists, choices } = localised(TEXT)
  const { difficulty = 0 } = choice.options
  const names: Readonly<Record<number, string>> = choices.difficulty
  const tries = triesOn(choice.host, difficulty)
  return (
    <>
      <p class="quiet">{lists.triesOn(names[difficulty] ?? '')}</p>
      {BOSS_IDS.map((boss) => (
        <Boss key={boss} choice={choice} tries={tries} boss={boss} />
      ))}
    </>
  )
}

export const attackList = (choice: OptionListContext): GameDialog => ({
  title: () => localised(TEXT).lists.attacks,
  class: 'sky-list',
  body: () => <AttackList choice={choice} />,
})
