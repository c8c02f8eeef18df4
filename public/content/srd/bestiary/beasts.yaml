# Figures from SRD 5.1; see ../ATTRIBUTION.txt. Each entry can stand under `monsters` as it is.

- name: Brown Bear
  xp: 200
  hp: 34
  ac: 11
  speed: 8
  size: 2
  saves: { str: 4, con: 3, int: -4, wis: 1, cha: -2 }
  actions:
    - { name: Bite, toHit: 5, damage: 1d8+4 piercing }
    - { name: Claws, toHit: 5, damage: 2d6+4 slashing }
    - name: Multiattack
      multiattack: [{ action: Bite }, { action: Claws }]
  unmodelled: []

- name: Dire Wolf
  xp: 200
  hp: 37
  ac: 14
  initiative: 2
  speed: 10
  size: 2
  saves: { str: 3, dex: 2, con: 2, int: -4, wis: 1, cha: -2 }
  traits: [packTactics]
  actions:
    - name: Bite
      toHit: 5
      damage: 2d6+3 piercing
      save: { ability: str, dc: 13, effect: { conditions: [prone] } }
  unmodelled: []

- name: Gargoyle
  xp: 450
  hp: 52
  ac: 15
  speed: 12
  saves: { str: 2, con: 3, int: -2, cha: -2 }
  defenses: { immune: [poison], resistNonmagical: [bludgeoning, piercing, slashing] }
  conditionImmunities: [petrified, poisoned]
  actions:
    - { name: Bite, toHit: 4, damage: 1d6+2 piercing }
    - { name: Claws, toHit: 4, damage: 1d6+2 slashing }
    - name: Multiattack
      multiattack: [{ action: Bite }, { action: Claws }]
  unmodelled: []

- name: Giant Rat
  xp: 25
  hp: 7
  ac: 12
  initiative: 2
  saves: { str: -2, dex: 2, int: -4, cha: -3 }
  traits: [packTactics]
  actions:
    - { name: Bite, toHit: 4, damage: 1d4+2 piercing }
  unmodelled: []

- name: Giant Spider
  xp: 200
  hp: 26
  ac: 14
  initiative: 3
  size: 2
  saves: { str: 2, dex: 3, con: 1, int: -4, cha: -3 }
  actions:
    - name: Bite
      toHit: 5
      damage: 1d8+3 piercing
      save: { ability: con, dc: 11, damage: 2d8 poison, half: true }
      onDown: { conditions: [paralyzed, poisoned] }
    - name: Web
      cost: { recharge: 5 }
      toHit: 5
      range: 6
      longRange: 12
      effect: { conditions: [restrained], escapeDc: 12 }
  unmodelled: [Cutting the web]
  drawbacks: [Cutting the web]

- name: Hell Hound
  xp: 700
  hp: 45
  ac: 15
  initiative: 1
  speed: 10
  saves: { str: 3, dex: 1, con: 2, int: -2, wis: 1, cha: -2 }
  traits: [packTactics]
  defenses: { immune: [fire] }
  actions:
    - { name: Bite, toHit: 5, damage: 1d8+3 piercing + 2d6 fire }
    - name: Fire Breath
      cost: { recharge: 5 }
      range: 0
      area: { shape: cone, size: 3 }
      targets: 2
      save: { ability: dex, dc: 12, damage: 6d6 fire, half: true }
  unmodelled: []

- name: Manticore
  xp: 700
  hp: 68
  ac: 14
  initiative: 3
  speed: 10
  size: 2
  saves: { str: 3, dex: 3, con: 3, int: -2, wis: 1, cha: -1 }
  actions:
    - { name: Bite, toHit: 5, damage: 1d8+3 piercing }
    - { name: Claw, toHit: 5, damage: 1d6+3 slashing }
    - { name: Tail Spike, toHit: 5, damage: 1d8+3 piercing, range: 20, longRange: 40 }
    - name: Multiattack
      multiattack: [{ action: Bite }, { action: Claw, count: 2 }]
    - name: Volley of spikes
      multiattack: [{ action: Tail Spike, count: 3 }]
  unmodelled: []

- name: Minotaur
  xp: 700
  hp: 76
  ac: 14
  speed: 8
  size: 2
  saves: { str: 4, con: 3, int: -2, wis: 3, cha: -1 }
  traits: [reckless]
  riders:
    - name: Charge
      when: { charge: 2 }
      oncePerTurn: true
      actions: [Gore]
      damage: 2d8 piercing
      save: { ability: str, dc: 14, push: 2, effect: { conditions: [prone] } }
  actions:
    - { name: Greataxe, toHit: 6, damage: 2d12+4 slashing }
    - { name: Gore, toHit: 6, damage: 2d8+4 piercing }
  unmodelled: []

- name: Owlbear
  xp: 700
  hp: 59
  ac: 13
  initiative: 1
  speed: 8
  size: 2
  saves: { str: 5, dex: 1, con: 3, int: -4, wis: 1, cha: -2 }
  actions:
    - { name: Beak, toHit: 7, damage: 1d10+5 piercing }
    - { name: Claws, toHit: 7, damage: 2d8+5 slashing }
    - name: Multiattack
      multiattack: [{ action: Beak }, { action: Claws }]
  unmodelled: []

- name: Wolf
  xp: 50
  hp: 11
  ac: 13
  initiative: 2
  speed: 8
  saves: { str: 1, dex: 2, con: 1, int: -4, wis: 1, cha: -2 }
  traits: [packTactics]
  actions:
    - name: Bite
      toHit: 4
      damage: 2d4+2 piercing
      save: { ability: str, dc: 11, effect: { conditions: [prone] } }
  unmodelled: []

- name: Wyvern
  xp: 2300
  hp: 110
  ac: 13
  speed: 16
  size: 2
  saves: { str: 4, con: 3, int: -3, wis: 1, cha: -2 }
  actions:
    - { name: Bite, toHit: 7, damage: 2d6+4 piercing, range: 2 }
    - { name: Claws, toHit: 7, damage: 2d8+4 slashing }
    - name: Stinger
      toHit: 7
      damage: 2d6+4 piercing
      range: 2
      save: { ability: con, dc: 15, damage: 7d6 poison, half: true }
    - name: Multiattack
      multiattack: [{ action: Bite }, { action: Stinger }]
    - name: Claws and stinger
      multiattack: [{ action: Claws }, { action: Stinger }]
  unmodelled: []
