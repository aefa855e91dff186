import { render } from 'preact'
import { App } from './shell/app'
import { boot } from './shell/boot'
import './shell/styles/index.css'

void boot()
render(<App />, document.body)
