import type { Coding, Meaning } from './coding'
import { commonestFirst, tally } from './grids'

const WORDS = {
  wall: /wall|brick|墙|牆|壁|стен|pared|\bmur|mauer|\bwand/i,
  keeper:
    /player|keeper|worker|pusher|hero|person|character|(?<![a-z])man(?![a-z])|人|玩家|プレイヤ|игрок|грузчик|jugador|jogador|joueur|spieler/i,
  box: /box|crate|cargo|箱|荷物|ящик|caja|caixa|caisse|kiste/i,
  goal: /goal|target|dest|storage|spot|dock|hole|diamond|目的|目标|目標|终点|ゴール|цел[ьи]|мест|meta|alvo|cible|ziel/i,
  floor: /floor|empty|space|ground|blank|空|路|地板|地面|床|пол(?![а-я])|пуст|piso|espacio|vide|boden/i,
}
const MAX_LINE_LENGTH = 200

/** Returns the meaning that a phrase such as "box on goal" or `WALL` names, in several languages. */
export function meaningOf(phrase: string): Meaning | undefined {
  const isGoal = WORDS.goal.test(phrase)
  if (WORDS.keeper.test(phrase)) return isGoal ? '+' : '@'
  if (WORDS.box.test(phrase)) return isGoal ? '*' : '$'
  if (isGoal) return '.'
  if (WORDS.wall.test(phrase)) return '#'
  return WORDS.floor.test(phrase) ? ' ' : undefined
}

/** Reads a line such as `0 = floor, 1 = wall` or `WALL = '#'`. Each result is a meaning followed by its mark. */
function entriesIn(line: string, marks: ReadonlySet<string>): string[] {
  const items: ({ mark: string } | { phrase: string })[] = []
  const bare = line.replaceAll(/(?<=\S) +- |(?<=\d)[-.](?= ?\p{L})/gu, ' ')
  for (const [token] of bare.matchAll(/[a-z_]+|\d+|[\p{Script=Cyrillic}\p{Script=Han}\u3040-\u30ff]+|\S/giu)) {
    const last = items.at(-1)
    if (marks.has(token)) items.push({ mark: token })
    else if (last && 'phrase' in last) last.phrase += ` ${token}`
    else if (meaningOf(token)) items.push({ phrase: token })
  }
  const toMark = items[0] && 'phrase' in items[0] ? 1 : -1
  return items.flatMap((item, at) => {
    const other = items[at + toMark]
    return 'phrase' in item && other && 'mark' in other ? [meaningOf(item.phrase) + other.mark] : []
  })
}

/** Returns the lines that may explain marks. Statements that only use them are left out. */
export const legendLines = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.slice(line.lastIndexOf('}') + 1))
    .filter((line) => line.length <= MAX_LINE_LENGTH && !/==|\w[([.][a-z]|\+\+/i.test(line) && meaningOf(line))

/** Returns what a file's comments and constants say that its marks mean. The first word on a mark settles a tie. */
export function readLegend(lines: readonly string[], marks: ReadonlySet<string>): Coding {
  const entries = commonestFirst(tally(lines.flatMap((line) => entriesIn(line, marks))))
  return new Map(entries.toReversed().map((entry) => [entry.slice(1), entry[0] as Meaning]))
}
