import { render } from 'preact'
import { Profile } from '#engine/storage/profile'
import { createPlatform } from '#platform/index'
import { createApp } from './shell/app/create-app'
import { boot } from './shell/boot'
import { preloadDialogs, preloadGameScreen, preloadReviewScreens, Root } from './shell/root'
import './shell/styles/index.css'

const platform = createPlatform()
const app = createApp({ platform, profile: new Profile(platform.storage) })
app.loader.loadScreen = preloadGameScreen
app.loader.loadReviewScreens = preloadReviewScreens
for (const type of ['keydown', 'pointerdown']) addEventListener(type, preloadDialogs, { once: true })

// In a game, the first key would be a move, and must not wait for this.
void boot(app).then(() => app.screens.game.peek() && preloadDialogs())
render(<Root app={app} />, document.body)
