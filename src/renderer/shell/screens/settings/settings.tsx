import type { FunctionComponent, JSX } from 'preact'
import { useState } from 'preact/hooks'
import { messages } from '#engine/locale'
import { Tabs } from '#widgets/tabs'
import { Dialog } from '../../widgets/dialog'
import { ControlsPage } from './controls-page'
import { GamesPage } from './games-page'
import { AccessPage, DataPage, GeneralPage } from './pages'
import { settingsText } from './text'
import './settings.css'

const PAGES = {
  general: GeneralPage,
  access: AccessPage,
  games: GamesPage,
  controls: ControlsPage,
  data: DataPage,
} satisfies Record<string, FunctionComponent>
type PageName = keyof typeof PAGES

export function Settings(): JSX.Element {
  const [page, setPage] = useState<PageName>('general')
  const Page = PAGES[page]
  return (
    <Dialog class="settings" title={messages().commands['app.settings']}>
      <Tabs
        ids={Object.keys(PAGES) as PageName[]}
        chosen={page}
        label={(id) => settingsText().tabs[id]}
        choose={setPage}
      />
      <Page />
    </Dialog>
  )
}
