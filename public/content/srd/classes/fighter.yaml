# Figures from SRD 5.1; see ../ATTRIBUTION.txt. docs/5e.md explains this format.
name: Fighter
subclass: Champion
hitDie: 10
saves: [str, con]
table:
  str: { 1: 3, 4: 4, 6: 5 }
  dex: 1
  con: { 1: 2, 8: 3, 12: 4, 14: 5 }
  int: -1
  wis: { 1: 1, 16: 2, 19: 3 }
  cha: 0
  armour: { 1: 18, 5: 19, 9: 20 }
  attacks: { 1: 1, 5: 2, 11: 3, 20: 4 }
  surges: { 2: 1, 17: 2 }
base:
  ac: $armour
  actions:
    # With a shield, and the Dueling style.
    - { name: Longsword, toHit: $prof+$str, damage: 1d8+$str+2 slashing, strikes: $attacks }
    - { name: Javelin, toHit: $prof+$str, damage: 1d6+$str piercing, range: 6, longRange: 24 }
features:
  - level: 1
    name: Second Wind
    grants:
      actions: [{ name: Second Wind, time: bonus, aim: self, heal: 1d10+$level, cost: { perRest: 1 } }]
  - level: 2
    name: Action Surge
    grants:
      actions: [{ name: Action Surge, time: free, aim: self, grants: action, cost: { perRest: $surges } }]
  - { level: 3, name: Improved Critical, grants: { critRange: 19 } }
  - { level: 9, name: Indomitable }
  - { level: 10, name: Defense fighting style, grants: { ac: $armour+1 } }
  - { level: 15, name: Superior Critical, grants: { critRange: 18 } }
  - { level: 18, name: Survivor }
