# Figures from SRD 5.1; see ../ATTRIBUTION.txt. docs/5e.md explains this format.
name: Cleric
subclass: Life Domain
hitDie: 8
saves: [wis, cha]
casting:
  ability: wis
  slots: full
  usual: [Sacred Flame, Bless, Cure Wounds, Guiding Bolt, Healing Word, Spiritual Weapon,
    Mass Healing Word, Spirit Guardians, Flame Strike, Mass Cure Wounds, Heal, Fire Storm]
table:
  str: 2
  dex: 0
  con: { 1: 2, 12: 3, 16: 4, 19: 5 }
  int: -1
  wis: { 1: 3, 4: 4, 8: 5 }
  cha: 1
  armour: { 1: 18, 5: 19, 9: 20 }
  channels: { 2: 1, 6: 2, 18: 3 }
  strike: { 8: 1d8, 14: 2d8 }
base:
  ac: $armour
  actions:
    - { name: Mace, toHit: $prof+$str, damage: 1d6+$str bludgeoning }
features:
  - { level: 1, name: Disciple of Life }
  - { level: 2, name: Turn Undead }
  - level: 2
    name: Preserve Life
    partly: true
    grants:
      actions:
        - { name: Preserve Life, aim: ally, range: 6, targets: 2, heal: 2*$level, cost: { perRest: $channels } }
  - { level: 6, name: Blessed Healer }
  - level: 8
    name: Divine Strike
    grants:
      riders: [{ name: Divine Strike, oncePerTurn: true, damage: $strike radiant }]
  - { level: 10, name: Divine Intervention }
  - { level: 17, name: Supreme Healing }
