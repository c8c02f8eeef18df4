name: Hold the Ford
description: The dead are many and slow, and the river is slower. Make every shot count before they cross.
rules: skirmish
map: |
  ..#....~~~....z..
  .......~~~..z...z
  .R..#..~~~~......
  ....#...~~~.z.#s.
  ..P..........z..z
  ....#..~~~....#..
  .W..#.~~~~..z...s
  ......~~~......z.
  .#....~~~...#z...
heroes:
  - name: Paladin
    token: P
    hp: 36
    ac: 18
    actions:
      - { name: Warhammer, toHit: 6, damage: 1d10+4 }
  - name: Ranger
    token: R
    hp: 22
    ac: 14
    initiative: 3
    speed: 7
    actions:
      - { name: Longbow, toHit: 7, damage: 1d8+4, range: 10 }
  - name: Wizard
    token: W
    hp: 16
    ac: 12
    initiative: 2
    actions:
      - { name: Fire Bolt, toHit: 6, damage: 2d8, range: 6 }
monsters:
  - name: Zombie
    token: z
    hp: 11
    ac: 8
    initiative: -2
    speed: 3
    actions:
      - { name: Slam, toHit: 3, damage: 1d6+1 }
  - name: Skeleton Archer
    token: s
    hp: 10
    ac: 13
    initiative: 2
    speed: 4
    actions:
      - { name: Shortbow, toHit: 4, damage: 1d6+1, range: 6 }
