encounters:
  wolf:
    opponent: wolf
    description: Snow at harvest, and a wolf with ice in its coat. Watch what it means to do next.
    rewards:
      - finishStep: { quest: last-milestone, step: wolf }
      - reputation: { guild: 10 }
      - wallet: { coin: 4, ink: 1 }
      - lore: the-line
  tollman:
    opponent: tollman
    description: He has put a bar across the road and a price on the far side of it.
    rewards:
      - reputation: { wardens: 10, ferrymen: -5 }
      - wallet: { coin: 12 }
      - flag: gant-is-beaten
  knight:
    opponent: revenant
    description: He was buried on the parish boundary, to keep it. It has moved, and so has he.
    rewards:
      - finishStep: { quest: unquiet-ground, step: knight }
      - finishStep: { quest: marrows-trail, step: trace }
      - reputation: { guild: 10 }
      - wallet: { coin: 8, ink: 1 }
      - lore: first-page
  boar:
    opponent: boar
    description: The acorns are under a foot of snow. The pedlar's cart is not.
    rewards: [wallet: { coin: 10 }, reputation: { ferrymen: 5 }]
  serpent:
    opponent: serpent
    description: Something long has been keeping pace with you, just under your feet.
    rewards:
      - finishStep: { quest: open-water, step: clear }
      - reputation: { ferrymen: 20 }
      - wallet: { coin: 8 }
      - lore: the-drowning
  spider:
    opponent: spider
    description: What you took for frost on the branches is all one piece of work.
    rewards: [wallet: { coin: 6, ink: 1 }, reputation: { guild: 10 }, lore: second-page]
  bear:
    opponent: bear
    description: Winter came before it had eaten. It cannot sleep, and it blames you.
    rewards: [wallet: { coin: 10 }, reputation: { wardens: 10 }]
  crow:
    opponent: crow
    description: It has heard so many sentences read that it has begun passing them.
    rewards: [wallet: { coin: 8, ink: 1 }, lore: the-clerk]
  witch:
    opponent: witch
    description: She puts down her cup, which is the only warning that you get.
    rewards: [gainCard: poultice, wallet: { ink: 2 }, reputation: { ferrymen: -10, wardens: 5 }]
  cairn:
    opponent: golem
    description: Every traveller for six hundred years has added a stone. It stands up.
    rewards:
      - finishStep: { quest: true-line, step: gate }
      - reputation: { guild: 5, wardens: 5 }
      - lore: the-bell
  marrow:
    opponent: marrow
    description: She is still holding the pen. The snow is coming out of it.
    rewards: [lore: last-page]

  palisade:
    name: The Palisade
    description: You keep the lantern and call the gaps. The wardens do the rest.
    minutesPerRound: 3
    companions:
      Tobb the Poacher: [flag: tobb-went-free]
      Captain Aldith: [tier: { faction: wardens, atLeast: Trusted }]
    rewards:
      - finishStep: { quest: hold-the-gap, step: hold }
      - reputation: { wardens: 15 }
      - wallet: { coin: 8 }
    skirmish:
      map: |
        ############
        #...#....w.#
        #.T.#..~...#
        #..B...~.P.#
        #.A......w.#
        #..E#..~...#
        #...#....w.#
        ############
      heroes:
        - name: Sergeant Brann
          figure: fighter
          token: B
          hp: 32
          ac: 17
          initiative: 1
          actions: [{ name: Boar Spear, toHit: 6, damage: 1d8+4 }]
        - name: Young Edda
          figure: ranger
          token: E
          hp: 22
          ac: 14
          initiative: 3
          actions: [{ name: Crossbow, toHit: 6, damage: 1d8+3, range: 6 }]
        - name: Captain Aldith
          figure: fighter
          token: A
          hp: 26
          ac: 16
          actions: [{ name: Longsword, toHit: 5, damage: 1d8+3 }]
        - name: Tobb the Poacher
          figure: rogue
          token: T
          hp: 16
          ac: 13
          initiative: 3
          actions: [{ name: Sling, toHit: 5, damage: 1d4+3, range: 5 }]
          poisonStrike: { range: 3, turns: 3, damage: 2 }
      monsters:
        - name: Wolf
          token: w
          hp: 13
          ac: 12
          initiative: 2
          speed: 8
          actions: [{ name: Bite, toHit: 4, damage: 1d4+1 }]
        - name: Pack Wolf
          token: P
          hp: 28
          ac: 13
          initiative: 1
          actions: [{ name: Bite, toHit: 4, damage: 1d8+2 }]

  wreckers:
    name: The Wreckers' Cut
    description: They are burning the frozen barges for the nails. The ferrymen would like a word.
    minutesPerRound: 3
    companions:
      Tobb the Poacher: [flag: tobb-went-free]
      Young Edda: [tier: { faction: wardens, atLeast: Trusted }]
    rewards:
      - finishStep: { quest: open-water, step: clear }
      - reputation: { ferrymen: 20, wardens: 5 }
      - wallet: { coin: 12 }
      - lore: the-drowning
    skirmish:
      map: |
        #############
        #.T..~~..#.a#
        #.O..~~.....#
        #...####..r.#
        #.M....~..K.#
        #.E..~~~.r..#
        #############
      traps: { count: 2, damage: 1d4 }
      heroes:
        - name: Old Osk
          figure: fighter
          token: O
          hp: 36
          ac: 15
          actions: [{ name: Boathook, toHit: 6, damage: 1d10+4, range: 2 }]
        - name: Mirren
          figure: rogue
          token: M
          hp: 26
          ac: 15
          initiative: 3
          actions: [{ name: Gutting Knife, toHit: 6, damage: 2d6+3 }]
          poisonStrike: { range: 3, turns: 3, damage: 2 }
        - name: Young Edda
          figure: ranger
          token: E
          hp: 22
          ac: 14
          initiative: 3
          actions: [{ name: Crossbow, toHit: 6, damage: 1d8+3, range: 6 }]
        - name: Tobb the Poacher
          figure: rogue
          token: T
          hp: 16
          ac: 13
          initiative: 3
          actions: [{ name: Sling, toHit: 5, damage: 1d4+3, range: 5 }]
      monsters:
        - name: Wrecker
          figure: bandit
          token: r
          hp: 18
          ac: 12
          actions: [{ name: Crowbar, toHit: 4, damage: 1d6+2 }]
        - name: Lookout
          figure: bandit
          token: a
          hp: 8
          ac: 12
          initiative: 2
          targets: weakest
          actions: [{ name: Shortbow, toHit: 4, damage: 1d6+1, range: 6 }]
        - name: Kettle Jack
          figure: bandit
          token: K
          hp: 32
          ac: 13
          actions: [{ name: Shipwright's Axe, toHit: 4, damage: 1d10+2 }]
