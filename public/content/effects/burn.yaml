# A magical effect for `augury effect` and the designer. docs/effects.md explains every key.
effect:
  kind: magical
  element: fire
  base: -12
  skillLvArg: 10
  period: 2
  effectTime: 8
  effectTimeSkillArg: 5
cast:
  magicLv: 10
  spellTime: 2
caster:
  level: 30
  exRate: 1
  dotArg: 0.4
  mdmg: 120
  matk: 300
  magicPower: { fire: 1.1 }
target:
  level: 28
  maxHp: 900
  mdef: 150
  resist: { fire: 0.2 }
