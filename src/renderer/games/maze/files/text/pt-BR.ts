import type { Catalogue } from './en'

const text: Catalogue = {
  title: 'É este o labirinto?',
  about: 'Este arquivo pode ser lido de mais de um jeito. Confira o que cada caractere significa.',
  first: 'Parece haver vários labirintos, e este é o primeiro.',
  space: 'Espaço',
  mark: (mark, count) => `${mark} (${count} no labirinto)`,
  shortest: (moves) => `Mínimo de passos do círculo a um losango: ${moves}`,
  layout: 'Casas',
  layouts: ['Cada caractere', 'Sem tamanhos e espaçamento'],
  meanings: {
    wall: 'Parede',
    floor: 'Caminho',
    start: 'Início',
    finish: 'Chegada',
    gem: 'Joia',
    ice: 'Gelo',
    keys: 'Chave',
    doors: 'Porta',
    portals: 'Portal',
    gates: 'Porteira',
    bridges: 'Ponte',
    switch: 'Botão',
    barriers: 'Grade',
    hunter: 'Caçador',
    outside: 'Fora',
    landmark: 'Marco',
  },
  errors: {
    notMaze: 'Não contém um labirinto.',
    tooLarge: (side) => `Um labirinto pode ter até ${side} por ${side} casas.`,
    noStart: 'Não tem início: ponha um S.',
    noFinish: 'Não tem chegada: ponha um F.',
    secondStart: 'Há um segundo início.',
    unreachable: 'Não há como chegar ao fim.',
    tooManyPositions:
      'Há posições demais para examinar. Diminua o labirinto, ou tire o caçador, uma alavanca ou algumas chaves.',
    where: (row, column) => ` Veja a linha ${row}, coluna ${column}.`,
  },
}

export default text
