# Figures from SRD 5.1; see ../ATTRIBUTION.txt. docs/5e.md explains this format.
name: Barbarian
subclass: Path of the Berserker
hitDie: 12
saves: [str, con]
table:
  str: { 1: 3, 4: 4, 8: 5, 20: 7 }
  dex: 2
  con: { 1: 2, 12: 3, 16: 4, 19: 5, 20: 7 }
  int: -1
  wis: 1
  cha: 0
  attacks: { 1: 1, 5: 2 }
  rages: { 1: 2, 3: 3, 6: 4, 12: 5, 17: 6, 20: 99 }
  rageDamage: { 1: 2, 9: 3, 16: 4 }
  brutal: { 9: 1d12, 13: 2d12, 17: 3d12 }
base:
  ac: 10+$dex+$con
  actions:
    - { name: Greataxe, toHit: $prof+$str, damage: 1d12+$str slashing, strikes: $attacks }
    - { name: Javelin, toHit: $prof+$str, damage: 1d6+$str piercing, range: 6, longRange: 24 }
features:
  - level: 1
    name: Rage
    grants:
      actions:
        - name: Rage
          time: bonus
          aim: self
          cost: { perDay: $rages }
          effect:
            turns: 10
            modifiers: { damage: $rageDamage, resist: [bludgeoning, piercing, slashing] }
  - { level: 1, name: Advantage on Strength saves while raging }
  - { level: 2, name: Reckless Attack, grants: { traits: [reckless] } }
  - { level: 2, name: Danger Sense }
  - { level: 3, name: Frenzy }
  - { level: 5, name: Fast Movement, grants: { speed: 8 } }
  - { level: 6, name: Mindless Rage }
  - { level: 7, name: Feral Instinct }
  - level: 9
    name: Brutal Critical
    grants:
      riders: [{ name: Brutal Critical, when: critical, meleeOnly: true, damage: $brutal }]
  - { level: 10, name: Intimidating Presence }
  - { level: 11, name: Relentless Rage, partly: true, grants: { traits: [relentless] } }
  - { level: 14, name: Retaliation }
