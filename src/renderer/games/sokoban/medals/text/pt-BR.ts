import type { Catalogue } from './en'

export default {
  medals: {
    apprentice: ['Aprendiz', 'Resolva 5 níveis diferentes.'],
    specialDelivery: ['Entrega Especial', 'Resolva um nível que você importou ou criou.'],
    porch: ['Ó de Casa', 'Resolva os 30 níveis da Varanda.'],
    tidy: ['Capricho', 'Ganhe três estrelas em 25 níveis.'],
    greenhouse: ['Dedo Verde', 'Resolva os 10 níveis da Estufa.'],
    harbour: ['Levantar Âncora', 'Resolva os 10 níveis do Porto.'],
    library: ['Rato de Biblioteca', 'Resolva os 10 níveis da Sala de Leitura.'],
    railway: ['A Todo Vapor', 'Resolva os 10 níveis da Ferrovia.'],
    museum: ['Curador', 'Resolva os 10 níveis do Museu.'],
    observatory: ['Astrônomo', 'Resolva os 10 níveis do Observatório.'],
    vault: ['Segredo do Cofre', 'Resolva 10 níveis do Cofre.'],
    bullseye: ['Na Mosca', 'Alcance a meta em um nível Difícil do Sem fim.'],
    masterKey: ['Chave Mestra', 'Resolva todos os 210 níveis.'],
  },
  looksTitle: 'Personagem',
  looks: { builder: 'Operário', robot: 'Robô', gardener: 'Jardineira', sailor: 'Marinheiro', astronaut: 'Astronauta' },
} satisfies Catalogue
