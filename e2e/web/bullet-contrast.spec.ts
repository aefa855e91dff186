import { place, sprite, toUrl, type Sprite } from '#engine/art/svg'
import { bulletArt } from '../../src/renderer/games/shooter/art/bullets'
import { placeOf } from '../../src/renderer/games/shooter/art/places'
import { STAGE_IDS, type StageId } from '../../src/renderer/games/shooter/campaign/roster'
import { expect, test } from '../support/test'

/** The field is this small in an 800 by 600 window. */
const ZOOM = 0.85
const SCREENS = [0, 1900, 4300]

function screenOf(id: StageId, travelled: number): Sprite {
  const parts: string[] = []
  for (const level of ['ground', 'air'] as const)
    placeOf(id).forEachPiece(level, { left: 0, top: 0, right: 480, bottom: 700 }, travelled, (name, x, y, flipped) => {
      const drawing = placeOf(id).art[name]
      const centred = place(drawing, -drawing.width / 2, -drawing.height / 2)
      parts.push(`<g transform="translate(${x} ${y}) scale(${flipped ? -1 : 1} 1)">${centred}</g>`)
    })
  return sprite(480, 700, ...parts)
}

/** Works in relative luminance alone, as WCAG does, so every figure holds in greyscale. */
async function measure({ bullets, screens, zoom }: { bullets: string[]; screens: string[]; zoom: number }) {
  const linear = (byte: number) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4)
  const ratio = (a: number, b: number) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05)
  async function pixelsOf(url: string) {
    const image = Object.assign(new Image(), { src: url })
    await image.decode()
    const [width, height] = [Math.round(image.width * zoom), Math.round(image.height * zoom)]
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!
    context.drawImage(image, 0, 0, width, height)
    const { data } = context.getImageData(0, 0, width, height)
    const lights = Array.from({ length: width * height }, (_, at) =>
      data[4 * at + 3] < 250
        ? NaN
        : 0.2126 * linear(data[4 * at]) + 0.7152 * linear(data[4 * at + 1]) + 0.0722 * linear(data[4 * at + 2]),
    )
    return { width, lights }
  }

  // A bullet's rim and core are its darkest and its brightest eight pixels, so that one stray pixel cannot pass.
  const looks = (await Promise.all(bullets.map(pixelsOf))).map(({ lights }) => {
    const sorted = lights.filter((light) => light >= 0).sort((a, b) => a - b)
    return { rim: sorted[7], core: sorted.at(-8)! }
  })
  const [rim, core] = [Math.max(...looks.map((look) => look.rim)), Math.min(...looks.map((look) => look.core))]
  let [againstScenery, withinScenery] = [Infinity, 0]
  for (const { width, lights } of await Promise.all(screens.map(pixelsOf)))
    lights.forEach((light, at) => {
      if (Number.isNaN(light)) return
      againstScenery = Math.min(againstScenery, Math.max(ratio(light, rim), ratio(light, core)))
      for (const near of [at % width < width - 4 ? lights[at + 4] : light, lights[at + 4 * width]])
        if (near >= 0) withinScenery = Math.max(withinScenery, ratio(light, near))
    })
  return { againstScenery, withinScenery, withinBullet: ratio(rim, core) }
}

test('every bullet stands out from every pixel of every place, and is sharper than anything in it', async ({ web }) => {
  const { page } = await web()
  const bullets = Object.entries(bulletArt()).flatMap(([name, drawing]) =>
    name.startsWith('beam') ? [] : [toUrl(drawing)],
  )
  for (const id of STAGE_IDS) {
    const screens = SCREENS.map((travelled) => toUrl(screenOf(id, travelled)))
    const figures = await page.evaluate(measure, { bullets, screens, zoom: ZOOM })
    if (process.env.SHOW_CONTRAST) console.log(id, figures)
    expect(figures.againstScenery, id).toBeGreaterThanOrEqual(4.5)
    expect(figures.withinBullet, id).toBeGreaterThan(2 * figures.withinScenery)
  }
})
