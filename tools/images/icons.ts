// This script renders `resources/icon.svg` at every size that an installer or a phone wants. `npx tsx tools/images/icons.ts`
// It needs pngquant, which cuts the web build's icons to a third of their size.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { chromium } from 'playwright'
import { findChromium } from '../testing/runtimes'

const SIZES = [16, 24, 32, 48, 64, 128, 256, 512, 1024]

const icon = readFileSync('resources/icon.svg', 'utf8')
/** A phone cuts its own shape out of the icon, so the background reaches the edges and the mark keeps clear of them. */
const fullBleed = icon
  .replace(/<rect x="16"[^>]*rx="112"/, '<rect width="512" height="512"')
  .replace('id="mark"', 'transform="translate(38 38) scale(.85)"')

const JOBS = [
  ...SIZES.map((size) => ({ svg: icon, size, path: `resources/icons/${size}x${size}.png` })),
  ...[192, 512].map((size) => ({ svg: icon, size, path: `resources/web/icon-${size}.png` })),
  { svg: fullBleed, size: 512, path: 'resources/web/icon-maskable.png' },
  { svg: fullBleed, size: 180, path: 'resources/web/apple-touch-icon.png' },
]

const runtime = findChromium()
if ('missing' in runtime) throw new Error(runtime.missing)
const browser = await chromium.launch({ executablePath: runtime.path })
const page = await browser.newPage()
for (const { svg, size, path } of JOBS) {
  await page.setViewportSize({ width: size, height: size })
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`)
  await page.screenshot({ path, omitBackground: true })
}
await browser.close()

const webIcons = JOBS.map(({ path }) => path).filter((path) => path.startsWith('resources/web'))
execFileSync('pngquant', ['--force', '--ext=.png', '--strip', '--speed=1', '--nofs', ...webIcons])
