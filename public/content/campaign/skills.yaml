# Cards and opponents that cast skills. Their periodic effects are rows of effects.csv.
cards:
  ember-brand:
    name: Ember Brand
    text: Mark the place, and let the mark do the work.
    cost: 3
    steps: [skill: [table: { skill: ember-brand, rank: 1 }]]
    upgrade: { steps: [skill: [table: { skill: ember-brand, rank: 2 }]] }
  barbed-line:
    name: Barbed Line
    text: Meant for pike.
    cost: 3
    steps: [strike: { power: 0.7 }, skill: [table: { skill: barbed-line, rank: 1 }]]
    upgrade: { steps: [strike: { power: 0.7 }, skill: [table: { skill: barbed-line, rank: 2 }]] }
  thrown-stake:
    name: Thrown Stake
    text: A boundary is wherever it lands.
    cost: 2
    steps: [skill: [direct: { fixType: throw, fixValue: -0.9 }]]
    upgrade:
      steps: [skill: [direct: { fixType: throw, fixValue: -0.9 }, direct: { fixType: lastSkillDmg, fixValue: 0.35 }]]
  shield-strike:
    name: Shield Strike
    text: The edge is part of the shield.
    cost: 3
    steps: [skill: [direct: { fixType: shieldDef, fixValue: -0.1 }], shield: 6]
    upgrade: { steps: [skill: [direct: { fixType: shieldDef, fixValue: -0.13 }], shield: 8] }
  fair-copy:
    name: Fair Copy
    text: The same again, but neater.
    cost: 2
    steps: [skill: [direct: { base: -3, fixType: lastPhyDmg, fixValue: 0.75 }]]
    upgrade: { cost: 1 }

opponents:
  bruiser:
    name: The Hired Drover
    figure: bandit
    hp: 52
    damage: 8
    defense: 1
    accuracy: 0.9
    attributes:
      npc: true
      level: 4
      def: 40
      mdef: 0
      resist: { fire: 0 }
      shieldDef: 90
      finalDmg: 8
      allRangeRate: 1
      dmgPer: 1
    moves:
      - { name: Thrown Tankard, steps: [skill: [direct: { fixType: throw, fixValue: -0.75 }]] }
      - { name: Gaff, steps: [skill: [table: { skill: barbed-line, rank: 1 }]] }
      - { name: Pot Lid, steps: [skill: [direct: { fixType: shieldDef, fixValue: -0.1 }], shield: 5] }
  lamplighter:
    name: The Lamplighter
    figure: wraith
    element: fire
    hp: 70
    damage: 10
    accuracy: 0.9
    resist: { fire: 0.5 }
    attributes:
      model: snapshot
      npc: true
      level: 8
      exRate: 0.8
      dotArg: 0.25
      mdmg: 20
      matk: 100
      def: 0
      mdef: 80
      resist: { fire: 0.5 }
    moves:
      - { name: Touch the Wick, steps: [skill: [table: { skill: ember-brand, rank: 1 }]] }
      - { name: Gutter, steps: [shield: 6] }
      - { name: Flare, steps: [strike: { power: 2 }] }

encounters:
  bruiser:
    opponent: bruiser
    description: Somebody has paid a large man to have an opinion.
    rewards: [wallet: { coin: 6 }, gainCard: shield-strike]
  lamplighter:
    opponent: lamplighter
    description: It has kept the reading lamps for two centuries, and nobody has ever asked to see its pass.
    rewards: [wallet: { ink: 1 }, gainCard: ember-brand]

lore:
  the-slate:
    name: The Slate at the Plough
    text: >-
      Chalked low down, and never rubbed out: I. MARROW, one supper, not eaten. One bed, not slept
      in. One child's cup of milk, ordered from habit. No charge.
  the-soundings:
    name: The Pilot's Soundings
    text: >-
      Forty years of depths at the ford, and no two alike. The last line is in another hand, and
      very neat: "I was shown these, and said that they were not a survey."
  the-register:
    name: The Readers' Register
    text: >-
      She signed for the great map properly, with the date and the hour. Under "purpose of
      consultation" she has put "correction", and under "to be returned by" she has put nothing.
