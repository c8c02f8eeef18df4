classes:
  cartographer:
    name: Cartographer
    figure: cartographer
    text: Measures twice and is not there when the blow lands. Quick, exact, and lightly built.
    hp: 66
    energy: 18
    energyCostPerAction: 1
    damage: 10
    defense: 1
    accuracy: 0.95
    evasion: 0.1
    critChance: 0.1
    critMult: 1.5
    deck: [lunge, lunge, sidestep, sidestep, plumb-line, triangulate, jab, second-wind]
  warden:
    name: Warden
    figure: warden
    text: Has stood in the way of things for twenty years. Slow to tire, and hard to move.
    hp: 76
    energy: 18
    energyCostPerAction: 1
    damage: 9
    defense: 2
    accuracy: 0.95
    critChance: 0.05
    critMult: 1.5
    resist: { cold: 0.1 }
    deck: [lunge, lunge, brace, brace, sledge, sunder, jab, second-wind]
