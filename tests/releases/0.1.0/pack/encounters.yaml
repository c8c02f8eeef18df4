opponents:
  boar:
    name: Orchard Boar
    figure: boar
    hp: 30
    damage: 6
    accuracy: 0.85
    moves:
      - { name: Jostle, steps: [strike: { power: 0.7 }] }
      - { name: Charge, steps: [strike: { power: 2 }] }
  millstone:
    name: Millstone Golem
    figure: golem
    hp: 55
    damage: 8
    defense: 1
    accuracy: 0.85
    moves:
      - { name: Grind, steps: [strike: { power: 0.8 }] }
      - { name: Wind Up, steps: [shield: 4] }
      - { name: Roll, steps: [strike: { power: 2.6 }] }

encounters:
  boar:
    opponent: boar
    rewards:
      - wallet: { coin: 5 }
      - finishStep: { quest: windfalls, step: boar }
  millstone:
    opponent: millstone
    rewards:
      - reputation: { village: 10 }
      - lore: millstone
