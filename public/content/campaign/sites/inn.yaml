slug: inn
name: The Common Room
description: Nine days snowed in. People talk more freely where the whole parish cannot hear.

space:
  tileCountMin: 48
  tileCountMax: 60
  privacyLevel: SemiPrivate
  trafficPattern: Destination
  sightlineZones:
    - { name: Bar, radius: 5, privacyLevel: Public }
    - { name: Hearth, radius: 6, privacyLevel: Public }
    - { name: Stairs, radius: 4 }
    - { name: Woodstore, radius: 4, privacyLevel: Private }

roles:
  - roleId: host
    title: Innkeeper
    requiredTraits: [Thrifty]
    skillFocus: [Brewing]
    wants: [Firewood]
    tolerance: { min: 90, max: 150 }
    secrets:
      - There is a second woodpile, behind the false back of the cellar.
      - The best logs have been going out at night, to a sweetheart at the mill.
    relationshipConstraints:
      - { withRole: pot-washer, kind: Subordinate, requiredTrust: { min: 20, max: 70 } }
    routineTemplate:
      - { zone: Bar, minutes: 6, activity: watering the ale }
      - { zone: Woodstore, minutes: 6, activity: counting logs }

  - roleId: drover
    title: Drover
    count: 2
    requiredTraits: [Loud]
    skillFocus: [Herding]
    wants: [Firewood, Firewood, Coin]
    tolerance: { min: 70, max: 130 }
    secrets:
      - The flock in the yard belongs to somebody else.
      - Half the lambs were sold to Gant before the snow.
    relationshipConstraints:
      - { withRole: host, kind: Creditor, requiredTrust: { min: -60, max: 10 } }
    routineTemplate:
      - { zone: Hearth, minutes: 9, activity: steaming gently }
      - { zone: Bar, minutes: 3, activity: asking for credit }
      - { zone: Stairs, minutes: 3, activity: listening for the sheep }

  - roleId: clerk
    title: Guild clerk
    requiredTraits: [Anxious]
    skillFocus: [Letters]
    wants: [Safety, Respect]
    tolerance: { min: 80, max: 150 }
    secrets:
      - Marrow's last letter reached the Guild in May, and was filed unopened.
      - The pass that let Marrow take the great pen was signed without being read.
    routineTemplate:
      - { zone: Stairs, minutes: 6, activity: guarding a satchel }
      - { zone: Hearth, minutes: 3, activity: thawing the ink }
      - { zone: Woodstore, minutes: 3, activity: burning something small }

  - roleId: pot-washer
    title: Pot-washer
    requiredTraits: [Sharp-eared]
    skillFocus: [Listening]
    wants: [Freedom, Coin]
    tolerance: { min: 90, max: 160 }
    knowsSecretsOf: [clerk, host]
    routineTemplate:
      - { zone: Bar, minutes: 3, activity: collecting pots }
      - { zone: Woodstore, minutes: 6, activity: taking a long time over the kindling }
      - { zone: Stairs, minutes: 3, activity: dusting a keyhole }

triangles:
  - name: The last of the firewood
    roles: [host, drover, pot-washer]
    interestAxes: [Secret, Want, Tolerance]
    conflictType: ResourceCompetition
    startTension: { min: 25, max: 45 }
    rate: { min: 3, max: 5 }
    crisis:
      text: "{drover} wants the last logs for the lambing shed. {host} is sitting on them, and has sent {pot-washer} for the poker."
      choices:
        - id: lambs
          label: Carry the logs out to the lambs
          outcome: "The room goes cold, and so does {host}. In the morning there are eleven more sheep than there were."
          then: [reputation: { wardens: 10, ferrymen: -5 }]
        - id: house
          label: "Stand between {drover} and the woodpile"
          outcome: "{drover} backs away, and has a word with somebody larger."
          then: [flag: you-stood-by-the-inn, fight: bruiser]
        - id: enough
          label: "Have a quiet word with {host}"
          needs: [learned: host]
          outcome: "{host} remembers, all at once, where there might be some more wood. There turns out to be enough for everybody."
          then: [flag: you-stood-by-the-inn, reputation: { wardens: 10, ferrymen: 5 }, lore: the-slate]

  - name: The clerk's satchel
    roles: [clerk, pot-washer, drover]
    interestAxes: [Secret, Want, Personality]
    conflictType: SecretExposure
    startTension: { min: 10, max: 30 }
    rate: { min: 2, max: 4 }
    crisis:
      text: "{pot-washer} has climbed on a table, and is offering to tell the room something about {clerk}. {drover} is bidding."
      choices:
        - id: listen
          label: Let it be said
          outcome: "It is said. {clerk} spends the night in the woodstore, and the Guild hears who did not prevent it."
          then: [reputation: { guild: -10, wardens: 5 }]
        - id: hush
          label: Outbid the room
          needs: [unaware: { who: drover, secretOf: clerk }]
          when: [has: { coin: 4 }]
          outcome: "{pot-washer} pockets the coins and sings a song instead. {clerk} presses a bundle of survey stakes on you."
          then: [wallet: { coin: -4 }, reputation: { guild: 10 }, gainCard: thrown-stake]
        - id: old-news
          label: "Point out that {drover} has heard it already"
          needs: [knows: { who: drover, secretOf: clerk }]
          outcome: "The price collapses. {clerk}, with nothing left to lose, turns out to be good company and generous with ink."
          then: [reputation: { guild: 5, ferrymen: 5 }, wallet: { ink: 1 }]

  - name: The chair by the fire
    roles: [drover, clerk, host]
    interestAxes: [Routine, Routine, Personality]
    conflictType: LatentTension
    startTension: { min: 10, max: 30 }
    rate: { min: 1, max: 1 }
