# Figures from SRD 5.1; see ../ATTRIBUTION.txt. docs/5e.md explains this format.
name: Druid
subclass: Circle of the Land
hitDie: 8
saves: [int, wis]
casting:
  ability: wis
  slots: full
  usual: [Produce Flame, Cure Wounds, Entangle, Healing Word, Thunderwave, Lightning Bolt, Blight,
    Ice Storm, Mass Cure Wounds, Heal, Fire Storm, Sunburst]
table:
  str: -1
  dex: 2
  con: { 1: 2, 12: 3, 16: 4, 19: 5 }
  int: 1
  wis: { 1: 3, 4: 4, 8: 5 }
  cha: 0
base:
  ac: 14+$dex
  actions:
    - { name: Scimitar, toHit: $prof+$dex, damage: 1d6+$dex slashing }
features:
  - { level: 2, name: Wild Shape }
  - { level: 2, name: Natural Recovery }
  - { level: 6, name: Land's Stride }
  - level: 10
    name: Nature's Ward
    partly: true
    grants: { defenses: { immune: [poison] }, conditionImmunities: [poisoned] }
  - { level: 14, name: Nature's Sanctuary }
