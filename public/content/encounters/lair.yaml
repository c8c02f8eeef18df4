# The spells and class features are from the System Reference Document: see ../srd/ATTRIBUTION.txt.
name: The Cinder Throne
description: Spread out before she breathes. Her kobolds will not be long, but they scatter when she falls.
rules: skirmish
options: { deathSaves: true, opportunityAttacks: true }
map: |
  ################
  #...#......#.k.#
  #.R....~~......#
  #......~~..D...#
  #.W.P..........#
  #........#.....#
  #.C...~~.......#
  #...#.~~...#.kk#
  ################
heroes:
  - name: Paladin
    token: P
    level: 5
    hp: 44
    ac: 18
    saves: { str: 4, con: 2, wis: 3, cha: 5 }
    slots: [4, 2]
    actions:
      - { name: Longsword, toHit: 7, damage: 1d8+6 slashing, strikes: 2 }
      - { name: Lay on Hands, aim: ally, heal: 25, cost: { perDay: 1 } }
    riders:
      - { name: Divine Smite, meleeOnly: true, cost: { slot: 1 }, damage: 2d8 radiant, upcast: 1d8 }
  - name: Cleric
    token: C
    level: 5
    hp: 38
    ac: 18
    saves: { con: 2, wis: 7, cha: 3 }
    slots: [4, 3, 2]
    actions:
      - { name: Sacred Flame, spell: true, range: 12, save: { ability: dex, dc: 15, damage: 2d8 radiant } }
      - name: Bless
        spell: true
        cost: { slot: 1 }
        aim: ally
        range: 6
        targets: 3
        upcast: { targets: 1 }
        concentration: true
        effect: { turns: 10, modifiers: { attacks: 1d4, saves: 1d4 } }
      - { name: Healing Word, spell: true, time: bonus, cost: { slot: 1 }, aim: ally, range: 12, heal: 1d4+4, upcast: { dice: 1d4 } }
  - name: Rogue
    token: R
    level: 5
    hp: 33
    ac: 16
    initiative: 4
    saves: { dex: 7, con: 1, int: 4 }
    actions:
      - { name: Shortbow, toHit: 7, damage: 1d6+4 piercing, range: 16, longRange: 64 }
      - { name: Rapier, toHit: 7, damage: 1d8+4 piercing }
      - { name: Disengage, time: bonus, aim: self, grants: disengage }
    riders:
      - { name: Sneak Attack, when: sneak, oncePerTurn: true, damage: 3d6 }
    reactions:
      - { name: Uncanny Dodge, halves: true }
  - name: Wizard
    token: W
    level: 5
    hp: 32
    ac: 15
    initiative: 2
    saves: { dex: 2, con: 2, int: 7, wis: 4 }
    slots: [4, 3, 2]
    actions:
      - { name: Ray of Frost, spell: true, ranged: true, range: 12, toHit: 7, damage: 2d8 cold, effect: { turns: 1, modifiers: { speed: -2 } } }
      - name: Shatter
        spell: true
        cost: { slot: 2 }
        range: 12
        area: { shape: sphere, size: 2 }
        save: { ability: con, dc: 15, damage: 3d8 thunder, half: true }
        upcast: { dice: 1d8 }
      - name: Lightning Bolt
        spell: true
        cost: { slot: 3 }
        area: { shape: line, size: 20 }
        save: { ability: dex, dc: 15, damage: 8d6 lightning, half: true }
    reactions:
      - { name: Shield, cost: { slot: 1 }, ac: 5, lasts: true }
monsters:
  - name: Cinder Dragon
    token: D
    boss: true
    size: 2
    hp: 170
    ac: 17
    speed: 8
    saves: { str: 5, dex: 3, con: 6, wis: 3, cha: 5 }
    defenses: { immune: [fire] }
    legendaryActions: 1
    legendaryResistance: 1
    actions:
      - { name: Multiattack, multiattack: [{ action: Bite }, { action: Claw }] }
      - { name: Bite, toHit: 7, range: 2, damage: 1d10+4 piercing + 1d6 fire }
      - { name: Claw, toHit: 7, damage: 2d6+4 slashing }
      - name: Cinder Breath
        cost: { recharge: 5 }
        area: { shape: cone, size: 6 }
        save: { ability: dex, dc: 14, damage: 7d6 fire, half: true }
      - name: Tail Sweep
        time: { legendary: 1 }
        range: 2
        save: { ability: str, dc: 14, damage: 1d8 bludgeoning, effect: { conditions: [prone] } }
      - name: Steam Vent
        time: lair
        range: 20
        area: { shape: sphere, size: 1 }
        save: { ability: con, dc: 12, damage: 1d6 fire }
  - name: Kobold
    token: k
    arrives: { round: 2 }
    hp: 5
    ac: 12
    initiative: 2
    traits: [packTactics]
    actions:
      - { name: Spear, toHit: 4, damage: 1d4+2 piercing }
