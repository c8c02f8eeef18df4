deck:
  zones:
    - { id: draw }
    - { id: hand, playable: true, limit: 3 }
    - { id: discard }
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

cards:
  wallop:
    name: Wallop
    cost: 3
    steps: [strike: { power: 1.7 }]
    upgrade: { cost: 2 }
  duck:
    name: Duck and Jab
    cost: 2
    steps:
      - strike: { power: 0.6 }
      - boost: { stat: evasion, by: 0.6, rounds: 1 }
  breather:
    name: Breather
    cost: 0
    steps: [energy: 5, shield: 3]
  tripwire:
    name: Tripwire
    cost: 3
    steps: [strike: { power: 0.5 }, stagger]
