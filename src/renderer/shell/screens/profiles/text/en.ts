export const en = {
  about: 'Give each person in the house a profile, with their own games, records and controls.',
  create: 'Create',
  edit: (name: string): string => `Edit ${name}`,
  editTitle: 'Edit profile',
  save: 'Save',
  name: 'Name',
  picture: 'Picture',
  remove: 'Remove',
  removeTitle: 'Remove this profile?',
  removeAbout:
    'Its games and records will be hidden. They stay on this device, and you can bring the profile back from Profiles.',
  keep: 'Keep it',
  removedOnes: 'Removed',
  restore: 'Bring back',
  pictures: ['Fox', 'Owl', 'Cat', 'Frog', 'Panda', 'Rabbit', 'Penguin', 'Robot', 'Octopus', 'Lion', 'Bee', 'Whale'],
}

export type ProfilesText = typeof en
