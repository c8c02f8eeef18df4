# Figures from SRD 5.1; see ../ATTRIBUTION.txt. docs/5e.md explains this format.
name: Sorcerer
subclass: Draconic Bloodline
hitDie: 6
saves: [con, cha]
casting:
  ability: cha
  slots: full
  usual: [Fire Bolt, Burning Hands, Magic Missile, Shield, Scorching Ray, Fireball, Blight,
    Cone of Cold, Chain Lightning, Fire Storm, Sunburst, Meteor Swarm]
table:
  str: -1
  dex: 2
  con: { 1: 2, 12: 3, 16: 4, 19: 5 }
  int: 0
  wis: 1
  cha: { 1: 3, 4: 4, 8: 5 }
base:
  actions:
    - { name: Dagger, toHit: $prof+$dex, damage: 1d4+$dex piercing }
features:
  - { level: 1, name: Draconic Resilience, grants: { ac: 13+$dex, hp: $hp+$level } }
  - { level: 2, name: Font of Magic }
  - { level: 3, name: Metamagic }
  - { level: 6, name: Elemental Affinity }
  - { level: 14, name: Dragon Wings }
  - { level: 18, name: Draconic Presence }
