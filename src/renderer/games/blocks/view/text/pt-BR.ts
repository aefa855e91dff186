import { counter } from '#shared/messages/count'
import type { Catalogue } from './en'

const count = counter('pt-BR')

const text: Catalogue = {
  clears: {
    single: 'Simples',
    double: 'Dupla',
    triple: 'Tripla',
    quad: 'Quádrupla',
    mini: 'Mini T-spin',
    spin0: 'T-spin',
    spin1: 'T-spin simples',
    spin2: 'T-spin duplo',
    spin3: 'T-spin triplo',
    perfect: 'Limpeza total',
  },
  backToBack: 'Em sequência',
  combo: (number) => `Combo ${number}`,
  holdFirst: 'Use a reserva primeiro',
  lesson: {
    title: (presses) => count(presses, { one: 'Basta # toque', other: 'Bastam # toques' }),
    none: 'É só derrubar',
    wallLeft: 'Segure esquerda',
    wallRight: 'Segure direita',
  },
}

export default text
