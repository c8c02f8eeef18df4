# Three branches, each from its own root, with crossings between them.
tree:
  # The blade
  firm-grip: { name: Firm Grip, at: [0, 0], modifiers: [{ stat: damage, op: add, value: 1 }] }
  steady-eye:
    { name: Steady Eye, at: [1, 0], requires: [firm-grip], modifiers: [{ stat: accuracy, op: add, value: 0.05 }, { stat: critChance, op: add, value: 0.04 }] }
  whetstone:
    { name: Whetstone, at: [1, 1], requires: [firm-grip], modifiers: [{ stat: damage, op: add, value: 1 }] }
  weak-points:
    { name: Weak Points, at: [2, 0], requires: [steady-eye], modifiers: [{ stat: critChance, op: add, value: 0.12 }] }
  follow-through:
    { name: Follow Through, at: [2, 1], requires: [whetstone, long-stride], modifiers: [{ stat: damage, op: add, value: 1 }] }
  swordcraft: { name: Swordcraft, at: [3, 0], requires: [weak-points, follow-through], mastery: swordcraft }
  cruel-angle:
    { name: Cruel Angle, at: [4, 0], requires: [swordcraft], modifiers: [{ stat: critMult, op: add, value: 0.4 }, { stat: critChance, op: add, value: 0.05 }] }
  heavy-hand:
    { name: Heavy Hand, at: [4, 1], requires: [swordcraft], modifiers: [{ stat: damage, op: add, value: 1.5 }] }
  thin-ice:
    name: Thin Ice
    text: The shortest way across, if you do not stop to think.
    at: [5, 0]
    requires: [cruel-angle, heavy-hand]
    modifiers: [{ stat: damage, op: mul, value: 1.3 }, { stat: hp, op: mul, value: 0.85 }]

  # The road
  deep-breath: { name: Deep Breath, at: [0, 2], modifiers: [{ stat: energy, op: add, value: 3 }] }
  long-stride:
    { name: Long Stride, at: [1, 2], requires: [deep-breath], modifiers: [{ stat: energy, op: add, value: 2 }, { stat: hp, op: add, value: 3 }] }
  light-feet:
    { name: Light Feet, at: [1, 3], requires: [deep-breath], modifiers: [{ stat: evasion, op: add, value: 0.06 }] }
  hill-lungs:
    { name: Hill Lungs, at: [2, 2], requires: [long-stride], modifiers: [{ stat: energy, op: add, value: 4 }] }
  reading-ground:
    { name: Reading the Ground, at: [2, 3], requires: [light-feet, thick-coat], modifiers: [{ stat: evasion, op: add, value: 0.06 }] }
  roadcraft: { name: Roadcraft, at: [3, 2], requires: [hill-lungs, reading-ground], mastery: roadcraft }
  second-nature:
    { name: Second Nature, at: [4, 2], requires: [roadcraft], modifiers: [{ stat: energy, op: mul, value: 1.2 }] }
  never-there:
    { name: Never There, at: [4, 3], requires: [roadcraft], modifiers: [{ stat: evasion, op: add, value: 0.08 }] }
  unbroken-pace:
    name: Unbroken Pace
    text: Walk far enough and it stops being something that you do.
    at: [5, 2]
    requires: [second-nature, never-there]
    modifiers: [{ stat: energyCostPerAction, op: set, value: 0 }, { stat: damage, op: add, value: 1 }]

  # The hearth
  hardy: { name: Hardy, at: [0, 4], modifiers: [{ stat: hp, op: add, value: 7 }] }
  thick-coat:
    { name: Thick Coat, at: [1, 4], requires: [hardy], modifiers: [{ stat: resist.cold, op: add, value: 0.12 }] }
  boiled-leather:
    { name: Boiled Leather, at: [1, 5], requires: [hardy], modifiers: [{ stat: defense, op: add, value: 1 }] }
  old-scars:
    { name: Old Scars, at: [2, 4], requires: [thick-coat], modifiers: [{ stat: hp, op: add, value: 9 }] }
  set-shoulders:
    { name: Set Shoulders, at: [2, 5], requires: [boiled-leather], modifiers: [{ stat: defense, op: add, value: 1 }] }
  hearthcraft: { name: Hearthcraft, at: [3, 4], requires: [old-scars, set-shoulders], mastery: hearthcraft }
  banked-fire:
    { name: Banked Fire, at: [4, 4], requires: [hearthcraft], modifiers: [{ stat: resist.cold, op: add, value: 0.15 }] }
  oak-heart:
    { name: Oak Heart, at: [4, 5], requires: [hearthcraft], modifiers: [{ stat: hp, op: mul, value: 1.15 }] }
  boundary-stone:
    name: Boundary Stone
    text: Other things are measured from you.
    at: [5, 4]
    requires: [banked-fire, oak-heart]
    modifiers: [{ stat: defense, op: add, value: 4 }, { stat: evasion, op: set, value: 0 }]

masteries:
  swordcraft:
    name: Swordcraft
    effects:
      edge: { name: The Edge, modifiers: [{ stat: damage, op: add, value: 2 }] }
      point: { name: The Point, modifiers: [{ stat: critChance, op: add, value: 0.2 }] }
      guard: { name: The Guard, modifiers: [{ stat: damage, op: add, value: 1 }, { stat: defense, op: add, value: 1 }] }
  roadcraft:
    name: Roadcraft
    effects:
      stamina: { name: Stamina, modifiers: [{ stat: energy, op: add, value: 6 }] }
      footing: { name: Footing, modifiers: [{ stat: evasion, op: add, value: 0.1 }] }
  hearthcraft:
    name: Hearthcraft
    effects:
      wool: { name: Wool, modifiers: [{ stat: resist.cold, op: add, value: 0.2 }] }
      iron: { name: Iron, modifiers: [{ stat: defense, op: add, value: 2 }] }
      bread: { name: Bread, modifiers: [{ stat: hp, op: add, value: 14 }] }
