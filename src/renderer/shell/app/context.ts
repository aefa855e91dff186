import { createContext } from 'preact'
import { useContext } from 'preact/hooks'
import type { App } from './create-app'

export const AppContext = createContext<App | undefined>(undefined)

/** Returns the app that the component is shown in. */
export const useApp = (): App => useContext(AppContext)!
