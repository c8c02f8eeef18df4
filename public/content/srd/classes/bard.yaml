# Figures from SRD 5.1; see ../ATTRIBUTION.txt. docs/5e.md explains this format.
name: Bard
subclass: College of Lore
hitDie: 8
saves: [dex, cha]
casting:
  ability: cha
  slots: full
  usual: [Vicious Mockery, Faerie Fire, Healing Word, Shatter, Hypnotic Pattern,
    Greater Invisibility, Hold Monster, Mass Cure Wounds]
table:
  str: -1
  dex: { 1: 2, 12: 3, 16: 4, 19: 5 }
  con: 2
  int: 0
  wis: 1
  cha: { 1: 3, 4: 4, 8: 5 }
  die: { 1: 1d6, 5: 1d8, 10: 1d10, 15: 1d12 }
  armour: { 1: 11, 3: 12 }
base:
  ac: $armour+$dex
  actions:
    - { name: Rapier, toHit: $prof+$dex, damage: 1d8+$dex piercing }
    - { name: Light Crossbow, toHit: $prof+$dex, damage: 1d8+$dex piercing, range: 16, longRange: 64 }
features:
  - level: 1
    name: Bardic Inspiration
    grants:
      resources: [{ name: Bardic Inspiration, max: $chaOrOne }]
      actions:
        - name: Bardic Inspiration
          time: bonus
          aim: ally
          range: 12
          cost: { spend: { resource: Bardic Inspiration, amount: 1 } }
          effect: { turns: 100, modifiers: { inspiration: $die } }
  - { level: 2, name: Song of Rest }
  - { level: 3, name: Cutting Words }
  - level: 5
    name: Font of Inspiration
    grants:
      resources: [{ name: Bardic Inspiration, shortRest: true }]
  - { level: 6, name: Countercharm }
  - { level: 6, name: Magical Secrets }
  - { level: 20, name: Superior Inspiration }
