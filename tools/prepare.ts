// This script builds all that the npm package holds. npm runs it for `npm pack`, and for an install from a git URL.
import { build as bundle } from 'vite'
import { build } from './run-bin'

// `npm ci` runs it too, but `npm start` and `npm test` build what they need.
if (process.env.npm_command !== 'ci') {
  build('desktop')
  build('web')
  await bundle({
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: { ssr: 'tools/launcher/bin.ts', outDir: 'out/bin', target: 'node20.19' },
  })
}
