# Figures from SRD 5.1; see ../ATTRIBUTION.txt. docs/5e.md explains this format.
name: Monk
subclass: Way of the Open Hand
hitDie: 8
saves: [str, dex]
table:
  str: 0
  dex: { 1: 3, 4: 4, 8: 5 }
  con: 2
  int: 0
  wis: { 1: 2, 12: 3, 16: 4, 19: 5 }
  cha: -1
  attacks: { 1: 1, 5: 2 }
  arts: { 1: 1d4, 5: 1d6, 11: 1d8, 17: 1d10 }
  staff: { 1: 1d8, 17: 1d10 }
  speed: { 1: 6, 2: 8, 6: 9, 10: 10, 14: 11, 18: 12 }
base:
  ac: 10+$dex+$wis
  speed: $speed
  actions:
    - { name: Quarterstaff, toHit: $prof+$dex, damage: $staff+$dex bludgeoning, strikes: $attacks }
    - { name: Dart, toHit: $prof+$dex, damage: 1d4+$dex piercing, range: 4, longRange: 12, strikes: $attacks }
features:
  - level: 1
    name: Martial Arts
    grants:
      actions: [{ name: Unarmed Strike, time: bonus, toHit: $prof+$dex, damage: $arts+$dex bludgeoning }]
  - level: 2
    name: Flurry of Blows
    grants:
      resources: [{ name: Ki, max: $level, shortRest: true }]
      actions:
        - name: Flurry of Blows
          time: bonus
          strikes: 2
          toHit: $prof+$dex
          damage: $arts+$dex bludgeoning
          cost: { spend: { resource: Ki, amount: 1 } }
  - { level: 2, name: Patient Defense }
  - { level: 2, name: Step of the Wind }
  - level: 3
    name: Deflect Missiles
    partly: true
    grants:
      reactions: [{ name: Deflect Missiles, rangedOnly: true, reduces: 1d10+$dex+$level }]
  - { level: 3, name: Open Hand Technique }
  - level: 5
    name: Stunning Strike
    grants:
      riders:
        - name: Stunning Strike
          meleeOnly: true
          oncePerTurn: true
          cost: { spend: { resource: Ki, amount: 1 } }
          save:
            ability: con
            dc: 8+$prof+$wis
            effect: { conditions: [stunned], turns: 1, clock: sourceTurnEnd }
  - level: 6
    name: Ki-Empowered Strikes
    grants:
      actions: [{ name: Unarmed Strike, magical: true }, { name: Flurry of Blows, magical: true }]
  - level: 6
    name: Wholeness of Body
    grants:
      actions: [{ name: Wholeness of Body, aim: self, heal: 3*$level, cost: { perDay: 1 } }]
  - { level: 7, name: Evasion, grants: { traits: [evasion] } }
  - { level: 7, name: Stillness of Mind }
  - level: 10
    name: Purity of Body
    grants: { defenses: { immune: [poison] }, conditionImmunities: [poisoned] }
  - { level: 11, name: Tranquility }
  - level: 14
    name: Diamond Soul
    partly: true
    grants:
      saves: { con: $con+$prof, int: $int+$prof, wis: $wis+$prof, cha: $cha+$prof }
  - { level: 17, name: Quivering Palm }
  - { level: 18, name: Empty Body }
  - { level: 20, name: Perfect Self }
