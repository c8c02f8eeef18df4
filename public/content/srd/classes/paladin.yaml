# Figures from SRD 5.1; see ../ATTRIBUTION.txt. docs/5e.md explains this format.
name: Paladin
subclass: Oath of Devotion
hitDie: 10
saves: [wis, cha]
casting: { ability: cha, slots: half, usual: [Bless, Cure Wounds, Shield of Faith] }
table:
  str: { 1: 3, 4: 4, 8: 5 }
  dex: 0
  con: 2
  int: -1
  wis: 0
  cha: { 1: 2, 12: 3, 16: 4, 19: 5 }
  armour: { 1: 18, 5: 19, 9: 20 }
  attacks: { 1: 1, 5: 2 }
  dueling: { 1: 0, 2: 2 }
  aura: { 6: 2, 18: 6 }
  # Lay on Hands is spent in equal portions of its pool.
  touch: { 1: 5, 6: 10, 12: 20 }
base:
  ac: $armour
  actions:
    - { name: Longsword, toHit: $prof+$str, damage: 1d8+$str+$dueling slashing, strikes: $attacks }
    - { name: Javelin, toHit: $prof+$str, damage: 1d6+$str piercing, range: 6, longRange: 24 }
features:
  - level: 1
    name: Lay on Hands
    grants:
      resources: [{ name: Lay on Hands, max: 5*$level }]
      actions:
        - name: Lay on Hands
          aim: ally
          heal: $touch
          cost: { spend: { resource: Lay on Hands, amount: $touch } }
  - level: 2
    name: Divine Smite
    grants:
      riders: [{ name: Divine Smite, meleeOnly: true, cost: { slot: 1 }, damage: 2d8 radiant, upcast: 1d8 }]
  - { level: 2, name: Divine Smite's extra die against undead and fiends }
  - level: 3
    name: Sacred Weapon
    partly: true
    grants:
      actions:
        - name: Sacred Weapon
          aim: self
          cost: { perRest: 1 }
          effect: { turns: 10, modifiers: { attacks: $chaOrOne } }
  - { level: 3, name: Turn the Unholy }
  - level: 6
    name: Aura of Protection
    grants:
      auras: [{ name: Aura of Protection, range: $aura, modifiers: { saves: $chaOrOne } }]
  - { level: 7, name: Aura of Devotion, partly: true, grants: { conditionImmunities: [charmed] } }
  - { level: 10, name: Aura of Courage, partly: true, grants: { conditionImmunities: [frightened] } }
  - level: 11
    name: Improved Divine Smite
    grants:
      riders: [{ name: Improved Divine Smite, meleeOnly: true, damage: 1d8 radiant }]
  - { level: 14, name: Cleansing Touch }
  - { level: 15, name: Purity of Spirit }
  - { level: 20, name: Holy Nimbus }
