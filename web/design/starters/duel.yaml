name: New duel
rules: duel
walker:
  name: Walker
  hp: 60
  energy: 40
  energyCostPerAction: 1
  damage: 10
  accuracy: 0.8
opponent:
  name: Opponent
  hp: 50
  damage: 10
  accuracy: 0.75
