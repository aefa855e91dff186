export interface Level {
  /** In XSB notation. */
  readonly rows: readonly string[]
  /** A solution in the fewest moves, in LURD notation. */
  readonly solution: string
}

/** Each teaches one idea, which its tip in `text/en.ts` names. */
// oxfmt-ignore
export const LEVELS: readonly Level[] = [
  {
    rows: [
      '  ########',
      ' ##      ###',
      '##         #',
      '# @  $   . #',
      '##         #',
      ' ##      ###',
      '  ########',
    ],
    solution: 'rrRRRR',
  },
  {
    rows: [
      '########',
      '#      #',
      '# @ $  #',
      '#      #####',
      '#####      #',
      '    #      #',
      '    #    . #',
      '    #      #',
      '    ########',
    ],
    solution: 'rRRurDDDDldRRR',
  },
  {
    rows: [
      ' ##########',
      '##   ##   ##',
      '#  $    .  #',
      '#    ##    #',
      '#  @ ##    #',
      '#    ##    #',
      '#  .    $  #',
      '##   ##   ##',
      ' ##########',
    ],
    solution: 'luuRRRRRdrrdddLLLLL',
  },
  {
    rows: [
      '############',
      '#    #     #',
      '#    #  $  #',
      '# $        #',
      '#    ##  ###',
      '###  ##    #',
      '  #  @#   .#',
      '  #.  ######',
      '  #####',
    ],
    solution: 'lluulluRurDDDDruuurrruurDDDDldRR',
  },
  {
    rows: [
      '       #####',
      '#####  #   #',
      '#   ####   #',
      '# . @ $    #',
      '#   ####   #',
      '#####  #   #',
      '       #####',
    ],
    solution: 'rRRRurrdLLLLLLL',
  },
  {
    rows: [
      '#####  #####',
      '#   ####   #',
      '# $  *   . #',
      '#   ####   #',
      '##  ####  ##',
      ' #        #',
      ' ### @  ###',
      '   ######',
    ],
    solution: 'luluuurRRRRlllllulldRRR',
  },
  {
    rows: [
      '#######',
      '#     #',
      '# $ $ ######',
      '#       ...#',
      '#  $  ######',
      '#  @  #',
      '###   #',
      '  #####',
    ],
    solution: 'UluRRRRRRRlllllluulDldRRRRRRRllluulDldRRRR',
  },
  {
    rows: [
      '  #######',
      '###     ####',
      '#    $$    #',
      '# @     #  #',
      '####  #### #',
      '   #  ..   #',
      '   #     ###',
      '   #######',
    ],
    solution: 'rruurDDDldRRluurruLulDDDldR',
  },
  {
    rows: [
      '  #########',
      '  #   #   #',
      '### $ # . ##',
      '#   $     .#',
      '# @ $ # .  #',
      '###   #   ##',
      '  #########',
    ],
    solution: 'ruRRRRurDllluulDldRRRRdRUrrdLullllddlUluRRRRRR',
  },
  {
    rows: [
      '######',
      '#    ######',
      '# ## #    #',
      '#    @ #  #',
      '###$ ..   #',
      '  #  $ ## #',
      '  ####    #',
      '     ######',
    ],
    solution: 'lddRurrrrddlllUlllUruuulllddrRlluurrrdDldR',
  },
  {
    rows: [
      '   ######',
      '  ##    ##',
      '### $#   ###',
      '#  @ ..    #',
      '# #  #. $# #',
      '#  $ #     #',
      '####   #####',
      '   #####',
    ],
    solution: 'llddrRururruullDldRRluurrdDrddrUdrruulLLddldllUUluR',
  },
  {
    rows: [
      ' ####  ####',
      ' #  ####  #',
      '##   @    ##',
      '# .#$$  #  #',
      '# .# $  #  #',
      '##.$      ##',
      ' #. ####  #',
      ' ####  ####',
    ],
    solution: 'lDRurrddlUruLLLLulDDDDRRUUruLLulDDurrrrddLrdLLLrUUruLLulD',
  },
  {
    rows: [
      '  ####',
      '###  ######',
      '#    #... ##',
      '# #  @  #  #',
      '#  ##  $$$ #',
      '##    # # ##',
      ' ###      #',
      '   ########',
    ],
    solution: 'dddrruUddrruULLLuurrrDrdLLLUluRddddlluUdllluluurrrdRdRUldddrruUU',
  },
  {
    rows: [
      '#####',
      '#   #######',
      '# @    #  ##',
      '## #  ...  #',
      ' # #  $#$# #',
      ' #   # $   #',
      ' ###    ####',
      '   ######',
    ],
    solution: 'rrrrdrrrrddllUdrruulLLLDllddrrUUlluurDRRRddLdlUUddlluuRuRlldddrruUdrrrruuL',
  },
  {
    rows: [
      ' ######',
      ' #    ######',
      '## ## #    #',
      '#  @ ..$## #',
      '# #  .. #  #',
      '#   #$$$  ##',
      '###   #   #',
      '  #####  ##',
      '      ####',
    ],
    solution: 'dddrrUUrrDLulllddrrUrrrddlUruLLrrruruulllDDluLLdRllddrrUrRdrruLLLULuuulllddRRldRRllddrrU',
  },
]
