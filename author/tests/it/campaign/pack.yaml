# Every card stays in hand, and three of them settle a duel: smite wins, wait loses, hide draws.
title: Proving Ground
start: gate
wallet: { coin: 5 }
treeOnlyStats: [stride]
modes:
  campaign: { progression: progression, resources: resources, rest: { minutes: 60, healPercent: 50 } }

classes:
  walker:
    name: Walker
    hp: 40
    energy: 20
    energyCostPerAction: 1
    damage: 10
    accuracy: 1
    deck: [smite, wait, hide, trick]
tree:
  a-add: { name: Add, modifiers: [{ stat: damage, op: add, value: 5 }] }
  b-mul: { name: Mul, modifiers: [{ stat: damage, op: mul, value: 2 }, { stat: damage, op: add, value: 1 }] }
  c-art: { name: Art, mastery: art, modifiers: [{ stat: stride, op: add, value: 1 }] }
  d-frail: { name: Frail, requires: [a-add], modifiers: [{ stat: hp, op: set, value: 10 }] }
masteries:
  art:
    name: Art
    effects:
      a-half: { name: Half, modifiers: [{ stat: damage, op: mul, value: 0.5 }] }
      wild:
        name: Wild
        modifiers:
          - { stat: accuracy, op: add, value: 3 }
          - { stat: evasion, op: add, value: -3 }
          - { stat: critMult, op: set, value: 0.2 }
          - { stat: resist.Cold, op: add, value: 0.5 }

deck:
  zones: [{ id: hand, playable: true }, { id: spent }]
  playedCardsGoTo: hand
  flows: []
compartments: [{ id: front, name: Front, size: 4 }, { id: back, name: Back }]
modules:
  - { id: fore, name: Fore, compartments: [front], minCards: 3 }
  - { id: aft, name: Aft, compartments: [back], minCards: 3 }
cards:
  smite: { name: Smite, cost: 0, steps: [strike: { power: 100, times: 20 }] }
  wait: { name: Wait, cost: 0, steps: [] }
  hide: { name: Hide, cost: 0, steps: [shield: 999] }
  trick: { name: Trick, cost: 3, steps: [shield: 1], upgrade: { cost: 2 } }
  ghost: { name: Ghost, cost: 0, steps: [] }
inscriptions:
  warm: { name: Warm, cost: -1, steps: [heal: 1] }

opponents:
  ogre:
    name: Ogre
    hp: 500
    damage: 6
    accuracy: 1
    moves: [{ name: Pummel, steps: [strike: { times: 2 }] }]
encounters:
  ogre:
    opponent: ogre
    roundLimit: 12
    minutesPerRound: 2
    rewards:
      - reputation: { town: 12 }
      - wallet: { coin: 10 }
      - lore: ogres
      - finishStep: { quest: hunt, step: slay }
  stray: { opponent: ogre, rewards: [flag: stray-beaten] }
  brawl:
    name: Brawl
    companions: { Friend: [tier: { faction: town, atLeast: Friend }], Guest: [flag: rested] }
    skirmish:
      heroes:
        - { name: Guard, hp: 99, ac: 20, actions: [{ name: Club, toHit: 9, damage: 1d6 }] }
        - { name: Friend, hp: 9, ac: 10 }
        - { name: Guest, hp: 9, ac: 10 }
      monsters: [{ name: Rat, hp: 1, ac: 5 }]

factions:
  town: { name: Town, tiers: [{ name: Stranger, from: 0 }, { name: Friend, from: 10 }, { name: Hero, from: 50 }] }
quests:
  hunt: { name: Hunt, points: 4, steps: [{ id: slay, text: Slay it. }] }
lore:
  ogres: { name: Ogres, text: They are large. }

map:
  gate:
    name: Gate
    kind: { encounter: ogre }
    entry: [flag: arrived, wallet: { coin: 1 }, startQuest: hunt]
    exit: [wallet: { coin: 100 }]
    roads: [{ to: camp, minutes: 30 }]
  camp:
    name: Camp
    kind: camp
    choices:
      - { id: hone, label: Hone, stay: true, then: [upgradeCard] }
      - { id: etch, label: Etch, stay: true, then: [inscribeCard: warm] }
      - { id: drop, label: Drop, stay: true, then: [removeCard] }
      - { id: buy, label: Buy, stay: true, cost: { coin: 16 }, then: [gainCard: trick] }
      - { id: dear, label: Dear, stay: true, cost: { coin: 999 } }
      - { id: borrow, label: Borrow, stay: true, then: [lendCard: ghost] }
      - { id: dare, label: Dare, stay: true, then: [fight: stray] }
      - { id: jump, label: Jump, then: [hurt: 999] }
      - { id: nap, label: Nap, then: [flag: rested] }
      - { id: go, label: Go }
    roads:
      - { to: yard }
      - { to: tavern }
      - { to: gate }
      - { to: end, when: [flag: stray-beaten] }
  yard: { name: Yard, kind: { encounter: stray }, roads: [to: end] }
  tavern: { name: Tavern, kind: { encounter: brawl }, roads: [to: end] }
  end: { name: End, kind: ending }
