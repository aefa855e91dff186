import type { TwoPlayersText } from './en'

export default {
  against: 'Um contra o outro',
  together: 'Juntos',
  join: {
    title: 'Quem vai jogar?',
    prompt: 'Aperte um botão do seu controle ou uma destas teclas.',
    join: 'Entrar',
    leave: 'Sair',
    previous: 'Perfil anterior',
    next: 'Próximo perfil',
    done: 'Jogar',
    joined: (name, number) => `${name} joga com o número ${number}`,
  },
} satisfies TwoPlayersText
