export const en = {
  against: 'Against each other',
  together: 'Together',
  join: {
    title: 'Who is playing?',
    prompt: 'Press a button on your pad, or one of these keys.',
    join: 'Join',
    leave: 'Leave',
    previous: 'Previous profile',
    next: 'Next profile',
    done: 'Play',
    joined: (name: string, number: string): string => `${name} is player ${number}`,
  },
}

export type TwoPlayersText = typeof en
