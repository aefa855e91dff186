import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { messages } from '#engine/locale'
import { Icon } from '#widgets/icon'
import { useApp } from '../../app/context'
import { Dialog } from '../../widgets/dialog'
import { DayChallenges } from './day-challenges'
import { Month } from './month'
import './calendar.css'

export function Calendar(): JSX.Element {
  const { daily, navigator } = useApp()
  const [day, setDay] = useState(daily.today.value)
  return (
    <Dialog class="calendar" title={messages().commands['app.daily']}>
      <section>
        <DayChallenges day={day} />
      </section>
      <section>
        <Month chosen={day} onChoose={setDay} />
      </section>
      <button class="button" onClick={() => navigator.openDialog('code')}>
        <Icon name="paste" />
        {messages().challenges.enter}
      </button>
    </Dialog>
  )
}
