cards:
  # Blows
  jab:
    name: Jab
    text: A question, more than a blow.
    cost: 0
    steps: [strike: { power: 0.9 }, energy: 2]
    upgrade: { steps: [strike: { power: 1.1 }, energy: 2] }
  lunge:
    name: Lunge
    text: The shortest distance between two points.
    cost: 3
    steps: [strike: { power: 1.7 }]
    upgrade: { steps: [strike: { power: 2 }] }
  plumb-line:
    name: Plumb Line
    text: Straight down, through whatever is in the way.
    cost: 2
    steps: [strike: { power: 1.25, pierce: true, accuracy: 0.2 }]
    upgrade: { steps: [strike: { power: 1.55, pierce: true, accuracy: 0.2 }] }
  sledge:
    name: Sledge
    text: For driving boundary posts, mostly.
    cost: 4
    steps: [strike: { power: 2.4, accuracy: -0.15 }]
    upgrade: { steps: [strike: { power: 2.5 }] }
  flurry:
    name: Flurry
    text: Poor against armour. Ask it again with a sharper edge.
    cost: 3
    steps: [strike: { power: 0.65, times: 3 }]
    upgrade: { steps: [strike: { power: 0.6, times: 4 }] }
  firebrand:
    name: Firebrand
    text: Everything that came down with the cold remembers this.
    cost: 3
    steps: [strike: { power: 1.45, element: fire }]
    upgrade: { cost: 2 }
  dead-reckoning:
    name: Dead Reckoning
    text: You know where it has been, and how fast. That is enough.
    cost: 7
    steps: [strike: { power: 2.8, accuracy: 0.2 }]
    goesTo: exile
    upgrade: { cost: 5 }
  undertow:
    name: Undertow
    text: The river takes, and what it takes goes somewhere.
    cost: 3
    steps: [strike: { power: 1.1 }, heal: 5]
    upgrade: { steps: [strike: { power: 1.3 }, heal: 7] }

  # Answers
  sidestep:
    name: Sidestep
    text: Be where the map says you are not.
    cost: 2
    steps: [strike: { power: 0.6 }, boost: { stat: evasion, by: 0.7, rounds: 1 }]
    upgrade: { cost: 1 }
  brace:
    name: Brace
    text: Feet, knees, shoulder. Let it come.
    cost: 2
    steps: [strike: { power: 0.6 }, boost: { stat: defense, by: 16, rounds: 1 }]
    upgrade: { steps: [strike: { power: 0.8 }, boost: { stat: defense, by: 24, rounds: 1 }] }
  riposte:
    name: Riposte
    text: Best against many small blows.
    cost: 2
    steps: [strike: { power: 1.1 }, boost: { stat: defense, by: 5, rounds: 1 }]
    upgrade: { steps: [strike: { power: 1.2 }, boost: { stat: defense, by: 8, rounds: 1 }] }
  bulwark:
    name: Bulwark
    text: A warden's whole theory of war.
    cost: 2
    steps: [shield: 16]
    upgrade: { steps: [shield: 22] }
  chain-trip:
    name: Chain Trip
    text: Sixty-six feet of Guild brass, at ankle height.
    cost: 4
    steps: [strike: { power: 0.6 }, stagger]
    upgrade: { cost: 3 }
  bell-ringer:
    name: Bell Ringer
    text: It only works once. They remember.
    cost: 5
    steps: [strike: { power: 1.1 }, stagger]
    goesTo: exile
    upgrade: { steps: [strike: { power: 1.6 }, stagger] }
  spilt-ink:
    name: Spilt Ink
    text: Permanent, says the bottle.
    cost: 2
    steps: [strike: { power: 0.7 }, weaken: { stat: accuracy, by: 0.3, rounds: 2 }]
    upgrade: { steps: [strike: { power: 0.7 }, weaken: { stat: accuracy, by: 0.3, rounds: 3 }] }
  hamstring:
    name: Hamstring
    text: Ferrymen fight low.
    cost: 2
    steps: [strike: { power: 0.9 }, weaken: { stat: damage, by: 2, rounds: 3 }]
    upgrade: { steps: [strike: { power: 1 }, weaken: { stat: damage, by: 3, rounds: 3 }] }

  # Preparations
  triangulate:
    name: Triangulate
    text: Two sightings, and the third is a certainty.
    cost: 1
    steps: [strike: { power: 0.5 }, boost: { stat: damage, by: 3, rounds: 3 }]
    upgrade: { steps: [strike: { power: 0.5 }, boost: { stat: damage, by: 4, rounds: 4 }] }
  sunder:
    name: Sunder
    text: Every wall has a first stone.
    cost: 2
    steps: [strike: { power: 1 }, weaken: { stat: defense, by: 3, rounds: 3 }]
    upgrade: { steps: [strike: { power: 1.1 }, weaken: { stat: defense, by: 4, rounds: 4 }] }
  second-wind:
    name: Second Wind
    text: In through the nose.
    cost: 0
    steps: [energy: 8, shield: 6]
    upgrade: { steps: [energy: 10, shield: 10] }
  poultice:
    name: Poultice
    text: Moss, goose fat, and something that she would not name.
    cost: 2
    steps: [heal: 17]
    goesTo: exile
    upgrade: { steps: [heal: 24] }
  field-sketch:
    name: Field Sketch
    text: Draw it, and you will see where it is soft.
    cost: 2
    steps: [strike: { power: 0.9 }, cards: { create: { card: opening, zone: hand } }]
    upgrade: { cost: 1 }
  fresh-page:
    name: Fresh Page
    text: Tear it out and begin again.
    cost: 0
    steps: [strike: { power: 1.1 }, cards: { move: { from: hand, to: discard } }]
    upgrade: { steps: [strike: { power: 1.1 }, energy: 2, cards: { move: { from: hand, to: discard } }] }
  wardens-oath:
    name: Warden's Oath
    text: Not past me.
    cost: 4
    steps:
      - boost: { stat: damage, by: 2, rounds: 4 }
      - boost: { stat: defense, by: 3, rounds: 4 }
    goesTo: exile
    upgrade: { cost: 2 }

  # Only ever temporary
  opening:
    name: Opening
    text: There.
    cost: 0
    steps: [strike: { power: 1.7, accuracy: 0.2 }]
    goesTo: exile
  ember-flask:
    name: Ember Flask
    text: A charcoal burner's whole night, with a cork in it.
    cost: 0
    steps: [strike: { power: 2.2, element: fire, accuracy: 0.2 }]
    goesTo: exile
  numb-fingers:
    name: Numb Fingers
    text: It takes up a place in your hand until you work it off.
    cost: 1
    steps: [strike: { power: 0.6 }]
    goesTo: exile
  web:
    name: Web
    text: It takes up a place in your hand until you cut it away.
    cost: 0
    steps: [strike: { power: 0.5 }]
    goesTo: exile
