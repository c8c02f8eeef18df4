title: The Winter Line
description: >-
  In the Vale of Harrow, what is surveyed stays put. Someone has moved the line that keeps winter
  on the mountain.
start: milestone
defaultClass: cartographer
wallet: { coin: 6, ink: 0 }

modes:
  campaign:
    name: The long road
    description: >-
      Someone has moved the line that keeps winter on the mountain. Wounds last, a defeat can be
      retried, and rest costs hours that the valley may not have.
    progression: long-road
    resources: lasting-wounds
    rest: { minutes: 90, healPercent: 50 }
  campaign-retry:
    name: Second chances
    description: >-
      A lost fight is retried at full health. There is no resting on the road, and choosing to
      retreat ends the run.
    progression: campaign-retry
    resources: fresh-retry
  campaign-one-life:
    name: One life
    description: Sealed dice, no branches, and the first defeat is the last.
    progression: one-life
    resources: no-mercy
    dice: sealed
    allowBranches: false
