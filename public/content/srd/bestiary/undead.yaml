# Figures from SRD 5.1; see ../ATTRIBUTION.txt. Each entry can stand under `monsters` as it is.

- name: Ghoul
  xp: 200
  hp: 22
  ac: 12
  initiative: 2
  saves: { str: 1, dex: 2, int: -2, cha: -2 }
  defenses: { immune: [poison] }
  conditionImmunities: [charmed, poisoned]
  actions:
    - { name: Bite, toHit: 2, damage: 2d6+2 piercing }
    - name: Claws
      toHit: 4
      damage: 2d4+2 slashing
      save:
        ability: con
        dc: 10
        effect: { conditions: [paralyzed], turns: 10, repeatSave: { ability: con, dc: 10 } }
  unmodelled: []

- name: Skeleton
  xp: 50
  hp: 13
  ac: 13
  initiative: 2
  saves: { dex: 2, con: 2, int: -2, wis: -1, cha: -3 }
  defenses: { immune: [poison], vulnerable: [bludgeoning] }
  conditionImmunities: [poisoned]
  actions:
    - { name: Shortsword, toHit: 4, damage: 1d6+2 piercing }
    - { name: Shortbow, toHit: 4, damage: 1d6+2 piercing, range: 16, longRange: 64 }
  unmodelled: []

- name: Specter
  xp: 200
  hp: 22
  ac: 12
  initiative: 2
  speed: 10
  saves: { str: -5, dex: 2 }
  defenses:
    resist: [acid, cold, fire, lightning, thunder]
    resistNonmagical: [bludgeoning, piercing, slashing]
    immune: [necrotic, poison]
  conditionImmunities:
    [charmed, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  actions:
    - name: Life Drain
      spell: true
      toHit: 4
      damage: 3d6 necrotic
      save: { ability: con, dc: 10, drains: true }
  unmodelled: [Incorporeal Movement, Sunlight Sensitivity]
  drawbacks: [Sunlight Sensitivity]

- name: Wight
  xp: 700
  hp: 45
  ac: 14
  initiative: 2
  saves: { str: 2, dex: 2, con: 3, wis: 1, cha: 2 }
  defenses:
    resist: [necrotic]
    resistNonmagical: [bludgeoning, piercing, slashing]
    immune: [poison]
  conditionImmunities: [poisoned]
  actions:
    - { name: Longsword, toHit: 4, damage: 1d8+2 slashing }
    - { name: Longbow, toHit: 4, damage: 1d8+2 piercing, range: 30, longRange: 120 }
    - name: Multiattack
      multiattack: [{ action: Longsword, count: 2 }]
    - { name: Life Drain, toHit: 4, damage: 1d6+2 necrotic, save: { ability: con, dc: 13, drains: true } }
    - name: Sword and drain
      multiattack: [{ action: Longsword }, { action: Life Drain }]
    - name: Two arrows
      multiattack: [{ action: Longbow, count: 2 }]
  unmodelled: [Sunlight Sensitivity]
  drawbacks: [Sunlight Sensitivity]

- name: Zombie
  xp: 50
  hp: 22
  ac: 8
  initiative: -2
  speed: 4
  saves: { str: 1, dex: -2, con: 3, int: -4, cha: -3 }
  traits: [undeadFortitude]
  defenses: { immune: [poison] }
  conditionImmunities: [poisoned]
  actions:
    - { name: Slam, toHit: 3, damage: 1d6+1 bludgeoning }
  unmodelled: []
