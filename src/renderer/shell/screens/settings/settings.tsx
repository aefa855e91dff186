import type { FunctionComponent, JSX } from 'preact'
import { useState } from 'preact/hooks'
import { messages } from '#engine/locale'
import { Tabs } from '#widgets/tabs'
import type { SettingsPage } from '../../app/navigation/screen-state'
import { Dialog } from '../../widgets/dialog'
import { ControlsPage } from './controls-page'
import { GamesPage } from './games-page'
import { AccessPage, DataPage, GeneralPage } from './pages'
import { settingsText } from './text'
import './settings.css'

const PAGES: Readonly<Record<SettingsPage, FunctionComponent>> = {
  general: GeneralPage,
  access: AccessPage,
  games: GamesPage,
  controls: ControlsPage,
  data: DataPage,
}

export function Settings({ firstPage }: { firstPage: SettingsPage }): JSX.Element {
  const [page, setPage] = useState(firstPage)
  const Page = PAGES[page]
  return (
    <Dialog class="settings" title={messages().commands['app.settings']}>
      <Tabs
        ids={Object.keys(PAGES) as SettingsPage[]}
        chosen={page}
        label={(id) => settingsText().tabs[id]}
        choose={setPage}
      />
      <Page />
    </Dialog>
  )
}
