# Figures from SRD 5.1; see ../ATTRIBUTION.txt. docs/5e.md explains this format.
name: Wizard
subclass: School of Evocation
hitDie: 6
saves: [int, wis]
casting:
  ability: int
  slots: full
  usual: [Fire Bolt, Burning Hands, Magic Missile, Shield, Scorching Ray, Shatter, Fireball,
    Ice Storm, Cone of Cold, Hold Monster, Disintegrate, Finger of Death, Sunburst, Meteor Swarm]
table:
  str: -1
  dex: 2
  con: { 1: 2, 12: 3, 16: 4, 19: 5 }
  int: { 1: 3, 4: 4, 8: 5 }
  wis: 1
  cha: 0
base:
  ac: 10+$dex
  actions:
    - { name: Dagger, toHit: $prof+$dex, damage: 1d4+$dex piercing }
features:
  - { level: 1, name: Mage Armor }
  - { level: 1, name: Arcane Recovery }
  - { level: 2, name: Sculpt Spells }
  - { level: 6, name: Potent Cantrip }
  - { level: 10, name: Empowered Evocation }
  - { level: 14, name: Overchannel }
  - { level: 18, name: Spell Mastery }
  - { level: 20, name: Signature Spells }
