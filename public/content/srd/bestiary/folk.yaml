# Figures from SRD 5.1; see ../ATTRIBUTION.txt. Each entry can stand under `monsters` as it is.

- name: Bandit
  xp: 25
  hp: 11
  ac: 12
  initiative: 1
  saves: { dex: 1, con: 1 }
  actions:
    - { name: Scimitar, toHit: 3, damage: 1d6+1 slashing }
    - { name: Light Crossbow, toHit: 3, damage: 1d8+1 piercing, range: 16, longRange: 64 }
  unmodelled: []

- name: Bandit Captain
  xp: 450
  hp: 65
  ac: 15
  initiative: 3
  saves: { str: 4, dex: 5, con: 2, int: 2, wis: 2, cha: 2 }
  reactions: [{ name: Parry, ac: 2, meleeOnly: true }]
  actions:
    - { name: Scimitar, toHit: 5, damage: 1d6+3 slashing }
    - { name: Dagger, toHit: 5, damage: 1d4+3 piercing }
    - { name: Dagger (thrown), toHit: 5, damage: 1d4+3 piercing, range: 4, longRange: 12 }
    - name: Multiattack
      multiattack: [{ action: Scimitar, count: 2 }, { action: Dagger }]
    - name: Two thrown daggers
      multiattack: [{ action: Dagger (thrown), count: 2 }]
  unmodelled: []

- name: Berserker
  xp: 450
  hp: 67
  ac: 13
  initiative: 1
  saves: { str: 3, dex: 1, con: 3, int: -1, cha: -1 }
  traits: [reckless]
  actions:
    - { name: Greataxe, toHit: 5, damage: 1d12+3 slashing }
  unmodelled: []

- name: Bugbear
  xp: 200
  hp: 27
  ac: 16
  initiative: 2
  saves: { str: 2, dex: 2, con: 1, int: -1, cha: -1 }
  actions:
    - { name: Morningstar, toHit: 4, damage: 2d8+2 piercing }
    - { name: Javelin (thrown), toHit: 4, damage: 1d6+2 piercing, range: 6, longRange: 24 }
  riders: [{ name: Surprise Attack, when: targetSurprised, damage: 2d6 }]
  unmodelled: []

- name: Cultist
  xp: 25
  hp: 9
  ac: 12
  initiative: 1
  saves: { dex: 1 }
  actions:
    - { name: Scimitar, toHit: 3, damage: 1d6+1 slashing }
  saveAdvantage: [charmed, frightened]
  unmodelled: []

- name: Gnoll
  xp: 100
  hp: 22
  ac: 15
  initiative: 1
  saves: { str: 2, dex: 1, int: -2, cha: -2 }
  actions:
    - { name: Bite, toHit: 4, damage: 1d4+2 piercing }
    - { name: Spear, toHit: 4, damage: 1d6+2 piercing }
    - { name: Longbow, toHit: 3, damage: 1d8+1 piercing, range: 30, longRange: 120 }
  traits: [rampage]
  unmodelled: []

- name: Goblin
  xp: 50
  hp: 7
  ac: 15
  initiative: 2
  saves: { str: -1, dex: 2, wis: -1, cha: -1 }
  traits: [nimble]
  actions:
    - { name: Scimitar, toHit: 4, damage: 1d6+2 slashing }
    - { name: Shortbow, toHit: 4, damage: 1d6+2 piercing, range: 16, longRange: 64 }
  unmodelled: [Nimble Escape]

- name: Guard
  xp: 25
  hp: 11
  ac: 16
  initiative: 1
  saves: { str: 1, dex: 1, con: 1 }
  actions:
    - { name: Spear, toHit: 3, damage: 1d6+1 piercing }
    - { name: Spear (thrown), toHit: 3, damage: 1d6+1 piercing, range: 4, longRange: 12 }
  unmodelled: []

- name: Hobgoblin
  xp: 100
  hp: 11
  ac: 18
  initiative: 1
  saves: { str: 1, dex: 1, con: 1, cha: -1 }
  riders: [{ name: Martial Advantage, when: allyAdjacent, oncePerTurn: true, damage: 2d6 }]
  actions:
    - { name: Longsword, toHit: 3, damage: 1d8+1 slashing }
    - { name: Longbow, toHit: 3, damage: 1d8+1 piercing, range: 30, longRange: 120 }
  unmodelled: []

- name: Knight
  xp: 700
  hp: 52
  ac: 18
  saves: { str: 3, con: 4, wis: 2, cha: 2 }
  reactions: [{ name: Parry, ac: 2, meleeOnly: true }]
  actions:
    - { name: Greatsword, toHit: 5, damage: 2d6+3 slashing }
    - { name: Heavy Crossbow, toHit: 2, damage: 1d10 piercing, range: 20, longRange: 80 }
    - name: Multiattack
      multiattack: [{ action: Greatsword, count: 2 }]
  saveAdvantage: [frightened]
  unmodelled: [Leadership]

- name: Kobold
  xp: 25
  hp: 5
  ac: 12
  initiative: 2
  saves: { str: -2, dex: 2, con: -1, int: -1, wis: -2, cha: -1 }
  traits: [packTactics]
  actions:
    - { name: Dagger, toHit: 4, damage: 1d4+2 piercing }
    - { name: Sling, toHit: 4, damage: 1d4+2 bludgeoning, range: 6, longRange: 24 }
  unmodelled: [Sunlight Sensitivity]
  drawbacks: [Sunlight Sensitivity]

- name: Orc
  xp: 100
  hp: 15
  ac: 13
  initiative: 1
  saves: { str: 3, dex: 1, con: 3, int: -2 }
  actions:
    - { name: Greataxe, toHit: 5, damage: 1d12+3 slashing }
    - { name: Javelin (thrown), toHit: 5, damage: 1d6+3 piercing, range: 6, longRange: 24 }
    - { name: Aggressive, time: bonus, aim: self, grants: dash }
  unmodelled: []

- name: Scout
  xp: 100
  hp: 16
  ac: 13
  initiative: 2
  saves: { dex: 2, con: 1, wis: 1 }
  actions:
    - { name: Shortsword, toHit: 4, damage: 1d6+2 piercing }
    - { name: Longbow, toHit: 4, damage: 1d8+2 piercing, range: 30, longRange: 120 }
    - name: Multiattack
      multiattack: [{ action: Shortsword, count: 2 }]
    - name: Two arrows
      multiattack: [{ action: Longbow, count: 2 }]
  unmodelled: []

- name: Thug
  xp: 100
  hp: 32
  ac: 11
  saves: { str: 2, con: 2 }
  traits: [packTactics]
  actions:
    - { name: Mace, toHit: 4, damage: 1d6+2 bludgeoning }
    - { name: Heavy Crossbow, toHit: 2, damage: 1d10 piercing, range: 20, longRange: 80 }
    - name: Multiattack
      multiattack: [{ action: Mace, count: 2 }]
  unmodelled: []

- name: Veteran
  xp: 700
  hp: 58
  ac: 17
  initiative: 1
  saves: { str: 3, dex: 1, con: 2 }
  actions:
    - { name: Longsword, toHit: 5, damage: 1d8+3 slashing }
    - { name: Shortsword, toHit: 5, damage: 1d6+3 piercing }
    - { name: Heavy Crossbow, toHit: 3, damage: 1d10+1 piercing, range: 20, longRange: 80 }
    - name: Multiattack
      multiattack: [{ action: Longsword, count: 2 }, { action: Shortsword }]
  unmodelled: []
