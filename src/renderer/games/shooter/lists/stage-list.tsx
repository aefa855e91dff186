import type { JSX } from 'preact'
import type { GameDialog } from '#engine/host'
import { formatList, formatNumber, localised } from '#engine/locale'
import type { OptionListContext } from '#engine/mode'
import { Icon } from '#widgets/icon'
import { Picture } from '#widgets/picture'
import { medalPicture } from '../art/medals'
import { placeThumbnail } from '../art/places'
import { MEDALS, STAGE_IDS, type Medal, type StageId } from '../campaign/roster'
import { medalMilestone } from '../milestones'
import { TEXT } from '../text/play'
import './lists.css'

const MedalPicture = ({ medal, earned }: { medal: Medal; earned: boolean }): JSX.Element => (
  <Picture key={earned} class="medal" draw={() => medalPicture(medal, earned)} />
)

function Medals({ choice: { host, options }, stage }: { choice: OptionListContext; stage: StageId }): JSX.Element {
  const { choices, medals, lists } = localised(TEXT)
  const milestones = host.milestones()
  return (
    <span class="stage-medals">
      {Object.entries(choices.difficulty).map(([value, name]) => {
        const difficulty = Number(value)
        const earned = MEDALS.filter((medal) => milestones[medalMilestone(stage, difficulty, medal)])
        return (
          <span
            key={value}
            class={difficulty === options.difficulty ? 'chosen' : undefined}
            role="img"
            aria-label={`${name}: ${formatList(earned.map((medal) => medals[medal])) || lists.noMedals}`}
          >
            <small>{name}</small>
            {MEDALS.map((medal) => (
              <MedalPicture key={medal} medal={medal} earned={earned.includes(medal)} />
            ))}
          </span>
        )
      })}
    </span>
  )
}

function StageCard({ choice, stage }: { choice: OptionListContext; stage: StageId }): JSX.Element {
  const { stages, lists } = localised(TEXT)
  const number = STAGE_IDS.indexOf(stage) + 1
  const [unlocked, current] = [choice.isUnlocked(number), number === choice.options.firstStage]
  return (
    <button
      class="stage-card"
      aria-current={current}
      aria-disabled={!unlocked}
      autofocus={current}
      onClick={() => unlocked && choice.choose(number)}
    >
      <Picture class="place" draw={() => placeThumbnail(stage)} />
      <b>
        <span class="badge">{formatNumber(number)}</span> {stages[stage].name}
        {current && <Icon name="check" />}
      </b>
      <span class="idea">
        {!unlocked && <Icon name="lock" />}
        {unlocked ? stages[stage].idea : lists.locked}
      </span>
      <Medals choice={choice} stage={stage} />
    </button>
  )
}

function StageList({ choice }: { choice: OptionListContext }): JSX.Element {
  return (
    <>
      <ul class="medal-legend">
        {MEDALS.map((medal) => (
          <li key={medal}>
            <MedalPicture medal={medal} earned />
            {localised(TEXT).medals[medal]}
          </li>
        ))}
      </ul>
      <div class="stage-cards">
        {STAGE_IDS.map((stage) => (
          <StageCard key={stage} choice={choice} stage={stage} />
        ))}
      </div>
    </>
  )
}

export const stageList = (choice: OptionListContext): GameDialog => ({
  title: () => localised(TEXT).lists.stages,
  class: 'sky-list',
  body: () => <StageList choice={choice} />,
})
