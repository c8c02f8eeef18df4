# A physical effect with a cap on its power, which lasts longer on a target of lower level.
effect:
  kind: physical
  base: -20
  skillLvArg: 5
  period: 1
  effectTime: 5
  levelDiffArg: 10
  buffMaxLv: 30
cast:
  magicLv: 8
  spellTime: 1.5
caster:
  level: 24
  exRate: 1
  dotArg: 0.4
  mainDmg: 210
  mainAtkSpeed: 2.1
  atk: 420
target:
  level: 20
  maxHp: 1200
  def: 260
