# A hand is kept from round to round, so a card can be saved for the move that it answers.
deck:
  zones:
    - { id: draw }
    - { id: hand, playable: true, limit: 4 }
    - { id: discard }
    - { id: exile }
  playedCardsGoTo: discard
  flows:
    - id: shuffle
      trigger: encounter.started
      steps: [shuffle: draw]
    - id: fill-hand
      trigger: round.started
      steps: [move: { from: draw, to: hand, refill: discard }]
    - id: gather
      trigger: encounter.ended
      steps:
        - move: { from: hand, to: draw }
        - move: { from: discard, to: draw }
        - move: { from: exile, to: draw }

compartments:
  - { id: case, name: Map case, size: 8 }
  - { id: belt, name: Belt, size: 4 }
  - { id: sleeve, name: Sleeve, size: 4 }
  - { id: pack, name: Bottom of the pack }

modules:
  - { id: belted, name: Case and belt, compartments: [case, belt], minCards: 6 }
  - { id: sleeved, name: Case and sleeve, compartments: [case, sleeve], minCards: 6 }
  - { id: light, name: Belt and sleeve, compartments: [belt, sleeve], minCards: 6 }

inscriptions:
  light: { name: Light, cost: -1 }
  warded: { name: Warded, steps: [shield: 4] }
  barbed: { name: Barbed, cost: 1, steps: [strike: { power: 0.5, pierce: true }] }
