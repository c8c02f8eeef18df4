slug: ferry
name: The Ferry House
description: A door at each end, and a draught between them. Only the net loft is out of earshot.

space:
  tileCountMin: 56
  tileCountMax: 76
  privacyLevel: Public
  trafficPattern: Thoroughfare
  sightlineZones:
    - { name: Landing, radius: 6 }
    - { name: Stove, radius: 6 }
    - { name: Toll desk, radius: 5, privacyLevel: SemiPrivate }
    - { name: Net loft, radius: 4, privacyLevel: Private }

roles:
  - roleId: master
    title: Ferry master
    requiredTraits: [Proud]
    skillFocus: [Command]
    wants: [Respect]
    tolerance: { min: 100, max: 170 }
    secrets:
      - Has never learned to swim, and has not been on the water in six years.
      - Was paid to row Marrow over in April, and saw the pen, and said nothing.
    relationshipConstraints:
      - { withRole: bargee, kind: Subordinate, requiredTrust: { min: -30, max: 30 } }
    routineTemplate:
      - { zone: Toll desk, minutes: 6, activity: ruling an empty ledger }
      - { zone: Landing, minutes: 3, activity: glaring at the ice }
      - { zone: Net loft, minutes: 3, activity: being alone }

  - roleId: pilot
    title: Pilot
    requiredTraits: [Dutiful]
    skillFocus: [Soundings]
    wants: [Peace, Safety]
    tolerance: { min: 70, max: 130 }
    secrets:
      - Knew that the ford had deepened, and meant to put up a sign.
      - Has a berth promised on a sea-going ship, from the day of the thaw.
    knowsSecretsOf: [master]
    relationshipConstraints:
      - { withRole: master, kind: Superior, requiredTrust: { min: 30, max: 75 } }
      - { withRole: inn/host, kind: Family, requiredTrust: { min: 40, max: 75 } }
    routineTemplate:
      - { zone: Landing, minutes: 6, activity: sounding solid ice }
      - { zone: Net loft, minutes: 6, activity: rereading a letter }

  - roleId: bargee
    title: Bargee
    count: 2
    requiredTraits: [Impatient]
    skillFocus: [Hauling]
    wants: [Coin, Freedom]
    tolerance: { min: 70, max: 140 }
    secrets:
      - Has been selling Kettle Jack the names of the richest barges.
      - The cargo under the barley is brandy.
    relationshipConstraints:
      - { withRole: master, kind: Superior, requiredTrust: { min: -80, max: 10 } }

  - roleId: mender
    title: Net-mender
    requiredTraits: [Old]
    skillFocus: [Knots]
    tolerance: { min: 150, max: 220 }
    knowsSecretsOf: [pilot, bargee]
    routineTemplate:
      - { zone: Stove, minutes: 6, activity: saying that it was worse once }
      - { zone: Net loft, minutes: 6, activity: mending a mended net }

triangles:
  - name: Who gives the orders
    roles: [master, bargee, mender]
    interestAxes: [Secret, Want, Tolerance]
    conflictType: AuthorityChallenge
    relationshipConstraints:
      - { role: bargee, withRole: master, kind: Superior, requiredTrust: { min: -80, max: 0 } }
    startTension: { min: 30, max: 55 }
    rate: { min: 3, max: 6 }
    crisis:
      text: "{bargee} has taken the master's whistle and means to burn the ferry free. {master} calls it mutiny. {mender} calls for a vote."
      choices:
        - id: vote
          label: "Vote with {bargee}"
          outcome: "The fire melts a hole the size of a hat, and takes the paint off. Everybody feels much better."
          then: [minutes: 20, reputation: { ferrymen: 10, wardens: -5 }]
        - id: whistle
          label: Take the whistle back
          outcome: "{bargee} hands it over politely, and then blows two fingers for a friend."
          then: [reputation: { wardens: 10 }, fight: bruiser]
        - id: step-down
          label: "Give {master} a way to step down"
          needs: [learned: master]
          outcome: "{master} announces a long-planned retirement. {mender} is elected, and gives you a length of pike line."
          then: [reputation: { ferrymen: 15 }, gainCard: barbed-line]

  - name: Two places at once
    roles: [pilot, master, inn/host]
    interestAxes: [Relationships, Want, Want]
    conflictType: LoyaltyConflict
    startTension: { min: 10, max: 35 }
    rate: { min: 2, max: 4 }
    crisis:
      text: "Word has come that {inn/host} cannot manage the Plough alone. {master} says that if {pilot} goes, there is no need to come back."
      choices:
        - id: stay
          label: "Tell {pilot} that the river comes first"
          outcome: "{pilot} stays, and does not thank you. {master} does."
          then: [reputation: { ferrymen: 5, wardens: -5 }, wallet: { coin: 4 }]
        - id: all-is-well
          label: "Say that you left {inn/host} in good heart"
          when: [flag: you-stood-by-the-inn]
          outcome: "It is the first good news in a month. {pilot} sits down, and shows you the old soundings."
          then: [reputation: { ferrymen: 10 }, lore: the-soundings]
        - id: release
          label: "Let {master} speak, knowing what {pilot} carries"
          needs: [knows: { who: master, secretOf: pilot }]
          outcome: "{master} is quiet for a while, and then finds {pilot} a warmer coat for the walk."
          then: [reputation: { ferrymen: 10, wardens: 10 }, lore: the-soundings]

  - name: The regatta of the wet year
    roles: [mender, master, pilot]
    interestAxes: [Personality, Skill, Routine]
    conflictType: LatentTension
    startTension: { min: 40, max: 60 }
    rate: { min: 1, max: 1 }
