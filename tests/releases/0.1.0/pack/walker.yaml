classes:
  tinker:
    name: Tinker
    figure: cartographer
    text: Mends what can be mended, and hits the rest with a spanner.
    hp: 40
    energy: 14
    energyCostPerAction: 1
    damage: 8
    defense: 1
    accuracy: 0.9
    critChance: 0.05
    deck: [wallop, wallop, duck, duck, breather]

tree:
  sturdy:
    name: Sturdy
    modifiers: [{ stat: hp, op: add, value: 8 }]
  heavy-hands:
    name: Heavy Hands
    modifiers: [{ stat: damage, op: add, value: 2 }]
  quick-feet:
    name: Quick Feet
    requires: [sturdy]
    modifiers: [{ stat: evasion, op: add, value: 0.1 }]
