# Figures from SRD 5.1; see ../ATTRIBUTION.txt. docs/5e.md explains this format.
name: Warlock
subclass: The Fiend
hitDie: 8
saves: [wis, cha]
casting:
  ability: cha
  slots: pact
  usual: [Eldritch Blast, Burning Hands, Hellish Rebuke, Scorching Ray, Fireball, Blight,
    Hold Monster, Circle of Death, Finger of Death]
table:
  str: -1
  dex: 2
  con: { 1: 2, 12: 3, 16: 4, 19: 5 }
  int: 0
  wis: 1
  cha: { 1: 3, 4: 4, 8: 5 }
  armour: { 1: 11, 3: 12 }
  beams: { 1: 1, 5: 2, 11: 3, 17: 4 }
base:
  ac: $armour+$dex
  pactMagic: true
  actions:
    - { name: Dagger, toHit: $prof+$dex, damage: 1d4+$dex piercing }
features:
  - { level: 1, name: Dark One's Blessing }
  - level: 2
    name: Agonizing Blast
    grants:
      actions:
        - name: Eldritch Blast
          spell: true
          range: 24
          ranged: true
          strikes: $beams
          toHit: $prof+$cha
          damage: 1d10+$cha force
  - { level: 2, name: Other invocations }
  - { level: 3, name: Pact Boon }
  - { level: 6, name: Dark One's Own Luck }
  - { level: 10, name: Fiendish Resilience }
  - { level: 14, name: Hurl Through Hell }
