import type { JSX } from 'preact'
import { messages } from '#engine/locale'
import { PRODUCT_NAME, PRODUCT_VERSION } from '#shared/product'
import logo from '../../../../../resources/icon.svg'
import { Dialog } from '../../widgets/dialog'
import { helpText } from './text'
import './about.css'

export function About(): JSX.Element {
  const { about } = helpText()
  return (
    <Dialog class="about" title={messages().commands['app.about']}>
      <img class="logo" src={logo} alt="" />
      <h3>{PRODUCT_NAME}</h3>
      <p class="quiet">{about.version(PRODUCT_VERSION)}</p>
      <p>{about.promise}</p>
      <p class="quiet">{about.credits}</p>
    </Dialog>
  )
}
