import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { GRADES } from '#engine/daily'
import { formatDate, formatList, formatNumber, language, localised, messages } from '#engine/locale'
import { range } from '#engine/rules/numbers'
import { GAME_IDS, GAMES } from '#shared/games'
import { IconButton } from '#widgets/icon-button'
import { useApp } from '../../app/context'
import { dayOf } from '../../app/daily/daily'
import { dateOfDay } from '../../widgets/daily/labels'
import { MarkIcon } from '../../widgets/daily/mark-icon'

interface Props {
  readonly chosen: string
  readonly onChoose: (day: string) => void
}

const named = (date: Date, parts: Intl.DateTimeFormatOptions): string => date.toLocaleDateString(language.value, parts)

function DayButton({ date, chosen, onChoose }: Props & { date: Date }): JSX.Element {
  const { daily } = useApp()
  const day = dayOf(date)
  const marks = GAME_IDS.map((game) => [game, daily.earned(game, day)?.mark] as const)
  const said = marks.flatMap(([game, mark]) =>
    mark ? `${localised(GAMES[game].title)}: ${messages().challenges.marks[mark]}` : [],
  )
  return (
    <button
      aria-label={formatList([formatDate(date.getTime()), ...said])}
      aria-current={day === daily.today.value ? 'date' : undefined}
      aria-pressed={day === chosen}
      disabled={day > daily.today.value}
      onClick={() => onChoose(day)}
    >
      {formatNumber(date.getDate())}
      <span class="marks">
        {day <= daily.today.value &&
          marks.map(([game, mark]) => (mark ? <MarkIcon key={game} mark={mark} /> : <i key={game} />))}
      </span>
    </button>
  )
}

/** Shows a month of days with their marks. Any day up to today can be chosen. */
export function Month(props: Props): JSX.Element {
  const today = dateOfDay(useApp().daily.today.value)
  const [back, setBack] = useState(0)
  const text = messages().challenges
  const dateOf = (day: number): Date => new Date(today.getFullYear(), today.getMonth() - back, day, 12)
  const monday = 1 - ((dateOf(1).getDay() + 6) % 7)
  const week = (number: number): Date[] => range(0, 6).map((day) => dateOf(monday + 7 * number + day))
  return (
    <>
      <div class="pager">
        <IconButton icon="left" label={text.earlier} onClick={() => setBack(back + 1)} />
        <h3 aria-live="polite">{named(dateOf(1), { month: 'long', year: 'numeric' })}</h3>
        <IconButton
          icon="right"
          label={text.later}
          aria-disabled={back === 0}
          onClick={() => setBack(Math.max(0, back - 1))}
        />
      </div>
      <table>
        <thead>
          <tr>
            {week(0).map((date, index) => (
              <th key={index} scope="col">
                {named(date, { weekday: 'narrow' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {range(0, 5).map((number) => (
            <tr key={number}>
              {week(number).map((date, index) => (
                <td key={index}>{date.getMonth() === dateOf(1).getMonth() && <DayButton date={date} {...props} />}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="targets" aria-hidden="true">
        {GRADES.map((grade) => (
          <span key={grade}>
            <MarkIcon mark={grade} />
            {text.marks[grade]}
          </span>
        ))}
      </p>
    </>
  )
}
