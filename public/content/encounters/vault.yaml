name: The Gilded Vault
description: Its keeper is too hard to hit and too slow to catch you. Poison it, keep moving, and mind the floor.
rules: skirmish
map: |
  #############
  #r....#....r#
  #.##.....##.#
  #.#...G...#.#
  #...#...#...#
  #.....~.....#
  #...#...#...#
  #.#.......#.#
  #.##.A.B.##.#
  #.....M.....#
  #############
traps: { count: 9, damage: 1d6 }
heroes:
  - name: Assassin
    token: A
    hp: 22
    ac: 15
    initiative: 4
    actions:
      - { name: Stiletto, toHit: 6, damage: 3d6+3 }
    poisonStrike: { range: 4, turns: 3, damage: 4 }
  - name: Bard
    token: B
    hp: 20
    ac: 14
    initiative: 2
    actions:
      - { name: Hand Crossbow, toHit: 5, damage: 1d6+3, range: 4 }
  - name: Monk
    token: M
    hp: 24
    ac: 16
    initiative: 3
    speed: 8
    actions:
      - { name: Quarterstaff, toHit: 6, damage: 1d8+4 }
monsters:
  - name: Vault Golem
    token: G
    hp: 60
    ac: 19
    initiative: -2
    speed: 3
    actions:
      - { name: Slam, toHit: 6, damage: 2d8+3 }
  - name: Giant Rat
    token: r
    hp: 7
    ac: 12
    initiative: 2
    speed: 7
    targets: weakest
    actions:
      - { name: Bite, toHit: 4, damage: 1d4+2 }
