name: The Ember Vault
description: The cult keeps its fire below the mint. What burns here goes on burning.
rules: skirmish
map: |
  #############
  #...#...c...#
  #.K.........#
  #.....~~..P.#
  #.J...~~....#
  #.A.........#
  #...#...c.h.#
  #############
heroes:
  - name: Knight
    token: K
    hp: 30
    ac: 17
    attributes: { level: 4, shieldDef: 60, def: 120, mdef: 20, resist: { fire: 0 } }
    actions:
      - { name: Longsword, toHit: 5, damage: 1d8+3 }
      - name: Shield Strike
        cost: { recharge: 4 }
        skill:
          - direct: { base: -2, fixType: shieldDef, fixValue: -0.1 }
      - { name: Raise Shield, time: bonus, aim: self, tempHp: 8, cost: { perRest: 1 } }

  # With no `model`, the Juggler is a flat actor: a cut deals a set amount.
  - name: Juggler
    token: J
    figure: rogue
    hp: 22
    ac: 14
    initiative: 3
    attributes:
      level: 4
      finalDmg: 4
      throwDmg: 2
      throwDmgPer: 1
      allRangeRate: 1
      dmgPer: 1.1
      def: 30
      mdef: 30
      resist: { fire: 0 }
    actions:
      - { name: Shortsword, toHit: 5, damage: 1d6+3 }
      - name: Thrown Knife
        range: 4
        cost: { perRest: 3 }
        skill:
          - direct: { fixType: throw, fixValue: -0.7 }
          - periodic: { name: Nicked, flat: { damage: 1, turns: 2 } }

  - name: Alchemist
    token: A
    figure: wizard
    hp: 18
    ac: 12
    initiative: 2
    attributes:
      model: snapshot
      level: 4
      exRate: 1
      dotArg: 0.4
      mdmg: 18
      matk: 110
      def: 0
      mdef: 80
      resist: { fire: 0.25 }
    actions:
      - { name: Sling, toHit: 4, damage: 1d6+1, range: 5 }
      - name: Vitriol
        range: 5
        skill:
          - periodic:
              name: Corroding
              effect: { kind: magical, element: acid, base: -2, skillLvArg: 10, period: 1, effectTime: 4 }
              cast: { magicLv: 2, spellTime: 1.5 }
monsters:
  - name: Pyromancer
    token: P
    figure: sorcerer
    hp: 44
    ac: 13
    initiative: 1
    attributes:
      model: snapshot
      npc: true
      level: 5
      exRate: 0.8
      dotArg: 0.3
      mdmg: 24
      matk: 120
      mdef: 60
      resist: { acid: 0 }
    actions:
      - { name: Cinder, toHit: 5, damage: 1d10, range: 5 }
      - name: Brand
        range: 5
        skill:
          - periodic:
              name: Burning
              effect: { kind: magical, element: fire, base: -2, skillLvArg: 10, period: 1, effectTime: 3 }
              cast: { magicLv: 3, spellTime: 1 }
      - { name: Ash Ward, time: bonus, aim: self, tempHp: 10, cost: { perDay: 1 } }

  - name: Cultist
    token: c
    hp: 14
    ac: 12
    attributes: { shieldDef: 30, mdef: 0, resist: { acid: 0 } }
    actions:
      - { name: Sickle, toHit: 4, damage: 1d6+1 }
      - name: Buckler Strike
        cost: { perDay: 1 }
        skill:
          - direct: { base: -1, fixType: shieldDef, fixValue: -0.1 }

  - name: Cinder Hound
    token: h
    hp: 20
    ac: 12
    speed: 8
    attributes: { model: snapshot, npc: true, level: 3, mdef: 0, resist: { acid: 0.25 } }
    actions:
      - { name: Bite, toHit: 4, damage: 1d6+1 }
      # A fifth of the bearer's maximum, every other turn, and never the last hit point.
      - name: Smothering Breath
        range: 2
        cost: { recharge: 5 }
        skill:
          - periodic:
              name: Choking
              effect: { kind: physical, base: -20, skillLvArg: 0, period: 2, effectTime: 4, hpPercent: true, noKill: true }
              cast: { magicLv: 0 }
