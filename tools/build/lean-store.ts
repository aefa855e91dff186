import type { Plugin } from 'vite'

const UNUSED_LIBRARIES = /^(ajv|ajv-formats|semver)(\/|$)/
const EMPTY_MODULE = '\0unused-by-the-store'

/**
 * electron-store loads a schema validator and semver for its own schemas and migrations, which the app does not use.
 * They are half of the main process's code, and every launch would wait for them.
 */
export const leanStore: Plugin = {
  name: 'lean-store',
  enforce: 'pre',
  resolveId: (source, importer) =>
    UNUSED_LIBRARIES.test(source) && importer?.includes('/node_modules/conf/') ? EMPTY_MODULE : undefined,
  load: (id) => (id === EMPTY_MODULE ? 'export default undefined; export const Ajv2020 = undefined' : undefined),
}
