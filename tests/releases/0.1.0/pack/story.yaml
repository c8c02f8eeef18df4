factions:
  village:
    name: The Village
    tiers:
      - { name: Stranger, from: 0 }
      - { name: Neighbour, from: 10 }

quests:
  windfalls:
    name: Windfalls
    points: 1
    steps:
      - { id: boar, text: Chase the boar out of the orchard. }

lore:
  millstone:
    name: The Millstone
    text: It ground for ninety years and was never once thanked.
