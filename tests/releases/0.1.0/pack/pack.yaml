# Any key here may go in any YAML file of this folder. The split is only for your convenience.
title: "Pack"
description: The mill has stopped, and nobody will say why.
start: orchard
wallet: { coin: 0 }

# Each mode is a scenario. The home page's Play button opens the one called `campaign`.
modes:
  campaign:
    progression: try-again
    resources: lasting-wounds
    rest: { minutes: 60, healPercent: 50 }
