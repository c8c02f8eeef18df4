opponents:
  wolf:
    name: Rime Wolf
    figure: wolf
    element: cold
    hp: 42
    damage: 7
    accuracy: 0.9
    resist: { fire: -0.4 }
    attributes: { def: 0, mdef: 0, resist: { fire: -0.4 } }
    moves:
      - { name: Snap, steps: [strike: { power: 0.7 }] }
      - { name: Go for the Throat, steps: [strike: { power: 2.6 }] }
      - { name: Circle, steps: [boost: { stat: evasion, by: 0.25, rounds: 1 }] }
  tollman:
    name: Gant the Tollman
    figure: bandit
    hp: 60
    damage: 8
    defense: 1
    accuracy: 0.9
    evasion: 0.05
    critChance: 0.05
    attributes: { def: 20, mdef: 0, resist: { fire: 0 } }
    moves:
      - { name: Two Knives, steps: [strike: { power: 0.55, times: 2 }] }
      - { name: Grit in the Eyes, steps: [weaken: { stat: accuracy, by: 0.2, rounds: 1 }] }
      - { name: The Toll Bar, steps: [strike: { power: 2.7 }] }
  revenant:
    name: The Boundary Knight
    figure: revenant
    element: shadow
    hp: 60
    damage: 9
    defense: 3
    accuracy: 0.9
    attributes: { def: 120, mdef: 40, resist: { fire: 0 } }
    moves:
      - { name: Salute, steps: [shield: 6] }
      - { name: Measured Cut, steps: [strike: { power: 0.8 }] }
      - { name: Sentence, steps: [strike: { power: 2.8 }] }
  boar:
    name: Starved Boar
    figure: boar
    hp: 62
    damage: 8
    defense: 1
    accuracy: 0.85
    attributes: { def: 20, mdef: 0, resist: { fire: 0 } }
    moves:
      - { name: Paw the Ground, steps: [boost: { stat: damage, by: 1, rounds: 6 }] }
      - { name: Charge, steps: [strike: { power: 2.4 }] }
      - { name: Tusks, steps: [strike: { power: 0.7 }] }
  serpent:
    name: The Thing Under the Ice
    figure: serpent
    element: cold
    hp: 86
    damage: 10
    defense: 1
    accuracy: 0.9
    resist: { fire: -0.4 }
    attributes: { def: 20, mdef: 20, resist: { fire: -0.4 } }
    moves:
      - name: Spray
        steps: [strike: { power: 0.6 }, cards: { create: { card: numb-fingers, zone: discard } }]
      - { name: Dive, steps: [boost: { stat: defense, by: 6, rounds: 1 }] }
      - { name: Breach, steps: [strike: { power: 2.9 }] }
  spider:
    name: Lace Mother
    figure: spider
    element: poison
    hp: 90
    damage: 10
    defense: 1
    accuracy: 0.95
    evasion: 0.1
    resist: { fire: -0.3 }
    attributes:
      model: snapshot
      npc: true
      level: 8
      exRate: 0.8
      dotArg: 0.25
      mainDmg: 24
      mainAtkSpeed: 2
      atk: 100
      def: 20
      mdef: 0
      resist: { fire: -0.3 }
    pattern: random
    moves:
      - { name: Spin, steps: [cards: { create: { card: web, zone: hand } }, energy: -1] }
      - { name: Eight Needles, steps: [strike: { power: 0.45, times: 3 }] }
      - { name: Bite, steps: [skill: [table: { skill: venom, rank: 1 }]] }
      - { name: Drop, steps: [strike: { power: 2.3 }] }
  bear:
    name: The Unslept Bear
    figure: bear
    hp: 108
    damage: 11
    defense: 1
    accuracy: 0.85
    critChance: 0.05
    attributes: { def: 30, mdef: 0, resist: { fire: 0 } }
    moves:
      - { name: Cuff, steps: [strike: { power: 0.8 }] }
      - { name: Rear Up, steps: [shield: 5] }
      - { name: Come Down, steps: [strike: { power: 3 }] }
      - { name: Yawn, steps: [weaken: { stat: damage, by: 2, rounds: 1 }] }
  crow:
    name: The Gallows Clerk
    figure: crow
    element: shadow
    hp: 70
    damage: 9
    accuracy: 0.95
    evasion: 0.25
    critChance: 0.1
    attributes: { def: 0, mdef: 40, resist: { fire: 0 } }
    moves:
      - { name: Peck, steps: [strike: { power: 0.55, times: 2 }] }
      - { name: Read the Charge, steps: [weaken: { stat: defense, by: 3, rounds: 2 }] }
      - { name: Stoop, steps: [strike: { power: 2.3 }] }
  witch:
    name: Goody Sallow
    figure: witch
    element: poison
    hp: 80
    damage: 10
    accuracy: 0.95
    evasion: 0.1
    attributes: { model: snapshot, npc: true, level: 9, def: 0, mdef: 80, resist: { fire: 0 } }
    moves:
      - { name: Unkind Word, steps: [strike: { power: 0.6 }, energy: -2] }
      - { name: The Whole Kettle, steps: [strike: { power: 2.5 }] }
      - { name: Something in the Tea, steps: [skill: [table: { skill: marsh-fever, rank: 1 }]] }
      - { name: Sip, steps: [heal: 7] }
  golem:
    name: The Cairn
    figure: golem
    hp: 92
    damage: 12
    defense: 4
    accuracy: 0.85
    attributes: { def: 200, mdef: 40, resist: { fire: 0.25 } }
    moves:
      - { name: Scree, steps: [strike: { power: 0.45, times: 2 }] }
      - { name: Settle, steps: [shield: 8] }
      - { name: Rockfall, steps: [strike: { power: 3.1 }] }
  marrow:
    name: Ilse Marrow, Wintering
    figure: wraith
    element: cold
    hp: 150
    damage: 13
    defense: 2
    accuracy: 0.95
    evasion: 0.05
    critChance: 0.05
    resist: { fire: -0.3 }
    attributes: { def: 40, mdef: 60, resist: { fire: -0.3 } }
    moves:
      - name: First Frost
        steps: [strike: { power: 0.6 }, cards: { create: { card: numb-fingers, zone: discard } }]
      - { name: Take a Bearing, steps: [boost: { stat: damage, by: 2, rounds: 2 }] }
      - { name: Rule the Line, steps: [strike: { power: 2.8 }] }
      - { name: Sleet, steps: [strike: { power: 0.45, times: 3 }] }
      - { name: Stillness, steps: [shield: 10] }
      - { name: Midwinter, steps: [strike: { power: 3.2 }] }
