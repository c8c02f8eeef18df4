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
    attributes:
      model: snapshot
      level: 6
      exRate: 1
      dotArg: 0.3
      mdmg: 16
      matk: 100
      mainDmg: 20
      mainAtkSpeed: 1.6
      atk: 110
      finalDmg: 10
      throwDmg: 3
      throwDmgPer: 1
      allRangeRate: 1.1
      dmgPer: 1
      shieldDef: 90
      def: 10
      mdef: 40
      resist: { fire: 0 }
    deck: [ember-brand, lunge, sidestep, sidestep, plumb-line, triangulate, jab, second-wind]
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
    # With no `model`, the Warden's effects are flat.
    attributes:
      level: 6
      finalDmg: 12
      allRangeRate: 1
      dmgPer: 1.05
      shieldDef: 120
      def: 60
      mdef: 0
      resist: { fire: 0 }
    deck: [shield-strike, lunge, brace, brace, sledge, sunder, jab, second-wind]
