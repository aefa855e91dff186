import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { formatNumber, messages } from '#engine/locale'
import type { IconName } from '#widgets/icon'
import { IconButton } from '#widgets/icon-button'
import { useApp } from '../../app/context'
import { findLevel, modeIn } from '../../app/runs/modes'
import { useAutofocus } from '../../widgets/autofocus'
import { CommandButton } from '../../widgets/command-button'
import { HudValue } from '../../widgets/run/hud-value'
import { Playfield } from '../../widgets/run/playfield'
import { shownStats } from '../../widgets/stat'
import type { GameScreenProps } from './props'
import { gameText } from './text'

/** A reward shows no button for this long, so that a press that was meant for the game cannot dismiss it. */
const REWARD_MS = 1400

function MainButton({ icon, label, run }: { icon: IconName; label: string; run: () => void }): JSX.Element {
  return (
    <div class="main-button" ref={useAutofocus<HTMLDivElement>()}>
      <IconButton icon={icon} class="primary" label={label} autofocus onClick={run} />
    </div>
  )
}

/** Shows the game's reward, and then a button that leads to the next level, or to all of them after the last. */
function Reward({ screen }: GameScreenProps): JSX.Element {
  const { navigator, commands } = useApp()
  const { levels, liveRun, run } = screen
  const [isSeen, setSeen] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setSeen(true), REWARD_MS)
    return () => clearTimeout(timer)
  }, [])
  const next = levels && run.header.level && findLevel(levels, run.header.level.number + 1)
  const goOn = (): void => (next ? void navigator.openNextLevel(screen, next) : commands.run('game.levels'))
  return (
    <section class="curtain reward">
      <div class="reward-picture" role="status">
        {liveRun.controller.reward?.()}
      </div>
      {isSeen && levels && <MainButton icon="right" label={gameText().result.next} run={goOn} />}
    </section>
  )
}

/** Shows a run to someone who cannot read. The HUD's values are there for a screen reader alone. */
export function WordlessScreen({ screen }: GameScreenProps): JSX.Element {
  const { commands, navigator } = useApp()
  const { run, liveRun } = screen
  const { level, id } = run.header
  const phase = liveRun.phase.value
  const again = (): void => (run.outcome ? void navigator.restartRun() : commands.run('game.restart'))
  return (
    <Playfield shown={{ ...screen, display: liveRun }} overlay={() => liveRun.controller.overlay?.()}>
      {phase === 'paused' && (
        <section class="curtain">
          <MainButton icon="play" label={messages().commands['game.resume']} run={() => commands.run('game.resume')} />
        </section>
      )}
      {phase === 'won' && <Reward key={id} screen={screen} />}
      <section class="unseen" aria-label={messages().status}>
        {level && (
          <output name="level" data-value={level.number}>
            {messages().level(formatNumber(level.number))}
          </output>
        )}
        {shownStats(modeIn(screen, run.header).hud, run.values).map((stat) => (
          <HudValue key={stat.name} shown={screen} stat={stat} values={liveRun.values} />
        ))}
      </section>
      <div class="picture-buttons">
        <CommandButton command="game.home" variant="icon" />
        <CommandButton command="game.levels" variant="icon" />
        <IconButton
          icon="restart"
          label={gameText().result.again}
          onMouseDown={(event) => event.preventDefault()}
          onClick={again}
        />
        <CommandButton command="app.mute" variant="icon" />
      </div>
    </Playfield>
  )
}
