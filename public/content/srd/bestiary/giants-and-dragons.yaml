# Figures from SRD 5.1; see ../ATTRIBUTION.txt. Each entry can stand under `monsters` as it is.

- name: Ettin
  xp: 1100
  hp: 85
  ac: 12
  initiative: -1
  speed: 8
  size: 2
  saves: { str: 5, dex: -1, con: 3, int: -2, cha: -1 }
  actions:
    - { name: Battleaxe, toHit: 7, damage: 2d8+5 slashing }
    - { name: Morningstar, toHit: 7, damage: 2d8+5 piercing }
    - name: Multiattack
      multiattack: [{ action: Battleaxe }, { action: Morningstar }]
  saveAdvantage: [blinded, charmed, deafened, frightened, stunned, unconscious]
  unmodelled: []

- name: Frost Giant
  xp: 3900
  hp: 138
  ac: 15
  initiative: -1
  speed: 8
  size: 3
  saves: { str: 6, dex: -1, con: 8, int: -1, wis: 3, cha: 4 }
  defenses: { immune: [cold] }
  actions:
    - { name: Greataxe, toHit: 9, damage: 3d12+6 slashing, range: 2 }
    - { name: Rock, toHit: 9, damage: 4d10+6 bludgeoning, range: 12, longRange: 48 }
    - name: Multiattack
      multiattack: [{ action: Greataxe, count: 2 }]
  unmodelled: []

- name: Hill Giant
  xp: 1800
  hp: 105
  ac: 13
  initiative: -1
  speed: 8
  size: 3
  saves: { str: 5, dex: -1, con: 4, int: -3, wis: -1, cha: -2 }
  actions:
    - { name: Greatclub, toHit: 8, damage: 3d8+5 bludgeoning, range: 2 }
    - { name: Rock, toHit: 8, damage: 3d10+5 bludgeoning, range: 12, longRange: 48 }
    - name: Multiattack
      multiattack: [{ action: Greatclub, count: 2 }]
  unmodelled: []

- name: Ogre
  xp: 450
  hp: 59
  ac: 11
  initiative: -1
  speed: 8
  size: 2
  saves: { str: 4, dex: -1, con: 3, int: -3, wis: -2, cha: -2 }
  actions:
    - { name: Greatclub, toHit: 6, damage: 2d8+4 bludgeoning }
    - { name: Javelin (thrown), toHit: 6, damage: 2d6+4 piercing, range: 6, longRange: 24 }
  unmodelled: []

- name: Troll
  xp: 1800
  hp: 84
  ac: 15
  initiative: 1
  size: 2
  saves: { str: 4, dex: 1, con: 5, int: -2, wis: -1, cha: -2 }
  regeneration: { hp: 10, stoppedBy: [acid, fire], fromZero: true }
  actions:
    - { name: Bite, toHit: 7, damage: 1d6+4 piercing }
    - { name: Claw, toHit: 7, damage: 2d6+4 slashing }
    - name: Multiattack
      multiattack: [{ action: Bite }, { action: Claw, count: 2 }]
  unmodelled: []

- name: Young Green Dragon
  xp: 3900
  hp: 136
  ac: 18
  initiative: 1
  speed: 16
  size: 2
  saves: { str: 4, dex: 4, con: 6, int: 3, wis: 4, cha: 5 }
  defenses: { immune: [poison] }
  conditionImmunities: [poisoned]
  actions:
    - { name: Bite, toHit: 7, damage: 2d10+4 piercing + 2d6 poison, range: 2 }
    - { name: Claw, toHit: 7, damage: 2d6+4 slashing }
    - name: Multiattack
      multiattack: [{ action: Bite }, { action: Claw, count: 2 }]
    - name: Poison Breath
      cost: { recharge: 5 }
      range: 0
      area: { shape: cone, size: 6 }
      targets: 3
      save: { ability: con, dc: 14, damage: 12d6 poison, half: true }
  unmodelled: []

- name: Young Red Dragon
  xp: 5900
  hp: 178
  ac: 18
  speed: 16
  size: 2
  saves: { str: 6, dex: 4, con: 9, int: 2, wis: 4, cha: 8 }
  defenses: { immune: [fire] }
  actions:
    - { name: Bite, toHit: 10, damage: 2d10+6 piercing + 1d6 fire, range: 2 }
    - { name: Claw, toHit: 10, damage: 2d6+6 slashing }
    - name: Multiattack
      multiattack: [{ action: Bite }, { action: Claw, count: 2 }]
    - name: Fire Breath
      cost: { recharge: 5 }
      range: 0
      area: { shape: cone, size: 6 }
      targets: 3
      save: { ability: dex, dc: 17, damage: 16d6 fire, half: true }
  unmodelled: []

- name: Young White Dragon
  xp: 2300
  hp: 133
  ac: 17
  speed: 16
  size: 2
  saves: { str: 4, dex: 3, con: 7, int: -2, wis: 3, cha: 4 }
  defenses: { immune: [cold] }
  actions:
    - { name: Bite, toHit: 7, damage: 2d10+4 piercing + 1d8 cold, range: 2 }
    - { name: Claw, toHit: 7, damage: 2d6+4 slashing }
    - name: Multiattack
      multiattack: [{ action: Bite }, { action: Claw, count: 2 }]
    - name: Cold Breath
      cost: { recharge: 5 }
      range: 0
      area: { shape: cone, size: 6 }
      targets: 3
      save: { ability: con, dc: 15, damage: 10d8 cold, half: true }
  unmodelled: []

- name: Adult Red Dragon
  xp: 18000
  hp: 256
  ac: 19
  speed: 16
  size: 3
  saves: { str: 8, dex: 6, con: 13, int: 3, wis: 7, cha: 11 }
  defenses: { immune: [fire] }
  legendaryActions: 3
  legendaryResistance: 3
  actions:
    - { name: Bite, toHit: 14, damage: 2d10+8 piercing + 2d6 fire, range: 2 }
    - { name: Claw, toHit: 14, damage: 2d6+8 slashing }
    - { name: Tail, toHit: 14, damage: 2d8+8 bludgeoning, range: 3 }
    - name: Multiattack
      multiattack: [{ action: Bite }, { action: Claw, count: 2 }]
    - name: Fire Breath
      cost: { recharge: 5 }
      range: 0
      area: { shape: cone, size: 12 }
      targets: 6
      save: { ability: dex, dc: 21, damage: 18d6 fire, half: true }
    - name: Frightful Presence
      time: free
      cost: { perRest: 1 }
      range: 0
      area: { shape: sphere, size: 24, selective: true }
      targets: 24
      save:
        ability: wis
        dc: 19
        effect: { conditions: [frightened], turns: 10, repeatSave: { ability: wis, dc: 19 } }
    - { name: Tail Attack, time: { legendary: 1 }, multiattack: [{ action: Tail }] }
    - name: Wing Attack
      time: { legendary: 2 }
      thenMove: 8
      range: 0
      area: { shape: sphere, size: 2 }
      save: { ability: dex, dc: 22, damage: 2d6+8 bludgeoning, effect: { conditions: [prone] } }
  unmodelled: []
