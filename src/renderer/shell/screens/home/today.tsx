import type { JSX } from 'preact'
import { messages } from '#engine/locale'
import { range } from '#engine/mode'
import { Icon } from '#widgets/icon'
import { useApp } from '../../app/context'
import { dayOf } from '../../app/daily'
import { DailyButtons } from '../../widgets/daily-buttons'

/** Shows today's challenges on Home, and the last fortnight as a button that opens the calendar. */
export function Today(): JSX.Element {
  const { daily, commands } = useApp()
  const [done, text] = [daily.daysDone(), messages().challenges]
  const [year = 0, month = 0, date = 0] = daily.today.value.split('-').map(Number)
  return (
    <section class="today" aria-label={messages().commands['app.daily']}>
      <h2 class="in-full">{messages().commands['app.daily']}</h2>
      <h2 class="in-short">{text.today}</h2>
      <DailyButtons />
      <button
        class="button fortnight"
        data-command="app.daily"
        aria-label={text.calendar}
        title={text.calendar}
        onClick={() => commands.run('app.daily')}
      >
        <Icon name="calendar" />
        <span>
          {range(-13, 0).map((back) => (
            <i key={back} class={done.has(dayOf(new Date(year, month - 1, date + back))) ? 'done' : undefined} />
          ))}
        </span>
      </button>
    </section>
  )
}
