import type { Point, Size } from '../rules/grid'
import { sprite, toUrl, type Art, type Sprite } from './svg'

/** Each SVG image costs a document, and each use of one costs all that is in it. These limits balance the two. */
const SHEET_LIMITS = { drawings: 16, characters: 40_000 }
/** The gap keeps the smoothed edge of one drawing out of the next. */
const GAP = 8

interface SheetRegion extends Size {
  readonly sheet: HTMLImageElement
  readonly left: number
}

type NamedSprite = readonly [name: string, drawing: Sprite]

function groupIntoSheets(art: Art): NamedSprite[][] {
  const sheets: NamedSprite[][] = []
  let room = 0
  for (const [name, drawing] of Object.entries(art)) {
    const last = sheets.at(-1)
    if (last && last.length < SHEET_LIMITS.drawings && drawing.body.length <= room) last.push([name, drawing])
    else {
      sheets.push([[name, drawing]])
      room = SHEET_LIMITS.characters
    }
    room -= drawing.body.length
  }
  return sheets
}

async function decodeSheet(drawings: readonly NamedSprite[]): Promise<[string, SheetRegion][]> {
  const sheet = new Image()
  const [regions, parts]: [[string, SheetRegion][], string[]] = [[], []]
  let left = 0
  for (const [name, { width, height, body }] of drawings) {
    regions.push([name, { sheet, left, width, height }])
    parts.push(`<svg x="${left}" width="${width}" height="${height}">${body}</svg>`)
    left += Math.ceil(width) + GAP
  }
  sheet.src = toUrl(sprite(left, Math.ceil(Math.max(...drawings.map(([, { height }]) => height))), ...parts))
  await sheet.decode()
  return regions
}

async function decodeArt(art: Art): Promise<Map<string, SheetRegion>> {
  const sheets = await Promise.all(groupIntoSheets(art).map(decodeSheet))
  return new Map(sheets.flat())
}

/** This holds decoded SVG, which can then be drawn at any size without waiting. */
export class Images {
  readonly #regions: Map<string, SheetRegion>
  /** Each part has the names of its drawings once it is decoded, and a promise of that until then. */
  readonly #parts = new Map<string, readonly string[] | Promise<void>>()

  private constructor(regions: Map<string, SheetRegion>) {
    this.#regions = regions
  }

  static async decode(art: Art): Promise<Images> {
    return new Images(await decodeArt(art))
  }

  /** Returns the same drawings, in a set whose parts come and go without changing this one. */
  copy(): Images {
    return new Images(new Map(this.#regions))
  }

  /**
   * Adds drawings that only some of a run needs, since decoded SVG takes much memory. Returns a promise while they are
   * being decoded, and nothing once they can be drawn.
   */
  loadPart(part: string, draw: () => Art): Promise<void> | undefined {
    const known = this.#parts.get(part)
    if (known) return known instanceof Promise ? known : undefined
    const loading = decodeArt(draw()).then((regions) => {
      for (const [name, region] of regions) this.#regions.set(name, region)
      this.#parts.set(part, [...regions.keys()])
    })
    this.#parts.set(part, loading)
    return loading
  }

  /** Drops every decoded part but one, and returns the names of the drawings that are gone. */
  dropPartsExcept(kept: string): string[] {
    return [...this.#parts].flatMap(([part, names]) => {
      if (part === kept || names instanceof Promise) return []
      this.#parts.delete(part)
      for (const name of names) this.#regions.delete(name)
      return names
    })
  }

  get names(): string[] {
    return [...this.#regions.keys()]
  }

  sizeOf(name: string): Size {
    return this.#region(name)
  }

  draw(context: CanvasRenderingContext2D, name: string, box: Point & Size): void {
    const { sheet, left, width, height } = this.#region(name)
    const [across, down] = [box.width / width, box.height / height]
    // The sheet is drawn through a clip, because browsers disagree on what a source rectangle means in an SVG.
    context.save()
    context.beginPath()
    context.rect(box.x, box.y, box.width, box.height)
    context.clip()
    context.drawImage(sheet, box.x - left * across, box.y, sheet.naturalWidth * across, sheet.naturalHeight * down)
    context.restore()
  }

  #region(name: string): SheetRegion {
    const region = this.#regions.get(name)
    if (!region) throw new Error(`There is no drawing named ${name}`)
    return region
  }
}
