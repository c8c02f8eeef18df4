# Figures from SRD 5.1; see ../ATTRIBUTION.txt. docs/5e.md explains this format.
name: Ranger
subclass: Hunter
hitDie: 10
saves: [str, dex]
casting: { ability: wis, slots: half, usual: [Cure Wounds, Hunter's Mark] }
table:
  str: 0
  dex: { 1: 3, 4: 4, 8: 5 }
  con: 2
  int: 0
  wis: { 1: 2, 12: 3, 16: 4, 19: 5 }
  cha: -1
  armour: { 1: 11, 3: 12 }
  attacks: { 1: 1, 5: 2 }
  archery: { 1: 0, 2: 2 }
base:
  ac: $armour+$dex
  actions:
    - name: Longbow
      toHit: $prof+$dex+$archery
      damage: 1d8+$dex piercing
      range: 30
      longRange: 120
      strikes: $attacks
    - { name: Shortsword, toHit: $prof+$dex, damage: 1d6+$dex piercing, strikes: $attacks }
features:
  - level: 3
    name: Colossus Slayer
    grants:
      riders: [{ name: Colossus Slayer, when: targetWounded, oncePerTurn: true, damage: 1d8 }]
  - { level: 7, name: Defensive Tactics }
  - { level: 8, name: Land's Stride }
  - level: 11
    name: Volley
    grants:
      actions:
        - name: Volley
          toHit: $prof+$dex+$archery
          damage: 1d8+$dex piercing
          range: 30
          ranged: true
          area: { shape: sphere, size: 2, selective: true }
  - { level: 14, name: Vanish }
  - { level: 15, name: Evasion, grants: { traits: [evasion] } }
  - { level: 18, name: Feral Senses }
  - { level: 20, name: Foe Slayer }
