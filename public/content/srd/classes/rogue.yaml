# Figures from SRD 5.1; see ../ATTRIBUTION.txt. docs/5e.md explains this format.
name: Rogue
subclass: Thief
hitDie: 8
saves: [dex, int]
table:
  str: -1
  dex: { 1: 3, 4: 4, 8: 5 }
  con: { 1: 2, 10: 3, 12: 4, 16: 5 }
  int: 1
  wis: { 1: 1, 19: 2 }
  cha: 0
  armour: { 1: 11, 3: 12 }
  sneak: { 1: 1d6, 3: 2d6, 5: 3d6, 7: 4d6, 9: 5d6, 11: 6d6, 13: 7d6, 15: 8d6, 17: 9d6, 19: 10d6 }
base:
  ac: $armour+$dex
  actions:
    - { name: Rapier, toHit: $prof+$dex, damage: 1d8+$dex piercing }
    - { name: Shortbow, toHit: $prof+$dex, damage: 1d6+$dex piercing, range: 16, longRange: 64 }
features:
  - level: 1
    name: Sneak Attack
    grants:
      riders: [{ name: Sneak Attack, when: sneak, oncePerTurn: true, damage: $sneak }]
  - level: 2
    name: Cunning Action
    grants:
      actions:
        - { name: Cunning Dash, time: bonus, aim: self, grants: dash }
        - { name: Cunning Disengage, time: bonus, aim: self, grants: disengage }
  - { level: 2, name: Hiding as a bonus action }
  - { level: 3, name: Fast Hands }
  - { level: 5, name: Uncanny Dodge, grants: { reactions: [{ name: Uncanny Dodge, halves: true }] } }
  - { level: 7, name: Evasion, grants: { traits: [evasion] } }
  - { level: 14, name: Blindsense }
  - { level: 15, name: Slippery Mind, grants: { saves: { wis: $wis+$prof } } }
  - { level: 17, name: Thief's Reflexes }
  - { level: 18, name: Elusive }
  - { level: 20, name: Stroke of Luck }
