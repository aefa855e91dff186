import type { ProfilesText } from './en'

export default {
  about: 'Crie um perfil para cada pessoa da casa, com seus próprios jogos, recordes e controles.',
  create: 'Criar',
  edit: (name) => `Editar ${name}`,
  editTitle: 'Editar perfil',
  save: 'Salvar',
  name: 'Nome',
  picture: 'Imagem',
  remove: 'Remover',
  removeTitle: 'Remover este perfil?',
  removeAbout:
    'Os jogos e recordes dele ficarão ocultos. Eles continuam neste aparelho, e você pode trazer o perfil de volta em Perfis.',
  keep: 'Manter',
  removedOnes: 'Removidos',
  restore: 'Trazer de volta',
  pictures: [
    'Raposa',
    'Coruja',
    'Gato',
    'Sapo',
    'Panda',
    'Coelho',
    'Pinguim',
    'Robô',
    'Polvo',
    'Leão',
    'Abelha',
    'Baleia',
  ],
} satisfies ProfilesText
