import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { formatList, formatNumber, language, localised, messages } from '#engine/locale'
import { range } from '#engine/mode'
import { GAME_IDS, GAMES } from '#shared/games'
import { Icon } from '#widgets/icon'
import { gameOf } from '../../../games'
import { useApp } from '../../app/context'
import { dayOf } from '../../app/daily'
import { DailyButtons } from '../../widgets/daily-buttons'
import { Dialog } from '../../widgets/dialog'

export function Calendar(): JSX.Element {
  const { daily, navigator } = useApp()
  const [back, setBack] = useState(0)
  const [done, text] = [daily.daysDone(), messages().challenges]
  const [year = 0, month = 0] = daily.today.value.split('-').map(Number)
  const dateOf = (day: number): Date => new Date(year, month - 1 - back, day)
  const named = (date: Date, parts: Intl.DateTimeFormatOptions): string =>
    date.toLocaleDateString(language.value, parts)
  const first = 1 - ((dateOf(1).getDay() + 6) % 7)
  function cell(day: number): JSX.Element {
    const [date, games] = [dateOf(day), done.get(dayOf(dateOf(day)))]
    if (date.getMonth() !== dateOf(1).getMonth()) return <td key={day} />
    return (
      <td key={day} aria-current={dayOf(date) === daily.today.value ? 'date' : undefined}>
        {formatNumber(day)}
        {games && (
          <span role="img" aria-label={text.doneIn(formatList([...games].map((game) => localised(GAMES[game].title))))}>
            {GAME_IDS.map((game) => (
              <i
                key={game}
                class={games.has(game) ? 'done' : undefined}
                style={{ color: `var(--${gameOf(game).accent})` }}
              />
            ))}
          </span>
        )}
      </td>
    )
  }
  return (
    <Dialog class="calendar" title={messages().commands['app.daily']}>
      <DailyButtons />
      <div class="pager">
        <button class="button icon" aria-label={text.earlier} onClick={() => setBack(back + 1)}>
          <Icon name="left" />
        </button>
        <h3 aria-live="polite">{named(dateOf(1), { month: 'long', year: 'numeric' })}</h3>
        <button class="button icon" aria-label={text.later} onClick={() => setBack(Math.max(0, back - 1))}>
          <Icon name="right" />
        </button>
      </div>
      <table>
        <thead>
          <tr>
            {range(first, first + 6).map((day) => (
              <th key={day} scope="col">
                {named(dateOf(day), { weekday: 'narrow' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {range(0, 5).map((week) => (
            <tr key={week}>{range(first + 7 * week, first + 7 * week + 6).map(cell)}</tr>
          ))}
        </tbody>
      </table>
      <button class="button" onClick={() => navigator.openDialog('code')}>
        <Icon name="paste" />
        {text.enter}
      </button>
    </Dialog>
  )
}
