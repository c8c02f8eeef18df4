# A site template that stands alone. docs/sites.md explains every key.
slug: tavern
name: The Crooked Tankard
description: One low room, a kitchen and a snug, on a night when everyone has had enough.

space:
  # Half-metre sim tiles, so this is 24 to 32 visual tiles.
  tileCountMin: 48
  tileCountMax: 64
  privacyLevel: SemiPrivate
  trafficPattern: Destination
  sightlineZones:
    - { name: Bar, radius: 5, privacyLevel: Public }
    - { name: Hearth, radius: 5 }
    - { name: Kitchen, radius: 4 }
    - { name: Snug, radius: 3, privacyLevel: Private }

roles:
  - roleId: keeper
    title: Keeper
    requiredTraits: [Proud]
    skillFocus: [Brewing]
    tolerance: { min: 90, max: 170 }
    secrets:
      - The tavern was signed over to a lender last spring.
      - The famous house ale is bought in from the next town.
    relationshipConstraints:
      - { withRole: cook, kind: Subordinate, requiredTrust: { min: 10, max: 70 } }
    routineTemplate:
      - { zone: Bar, minutes: 9, activity: drawing ale }
      - { zone: Snug, minutes: 4, activity: counting the takings }

  - roleId: cook
    title: Cook
    requiredTraits: [Ambitious]
    skillFocus: [Cooking]
    tolerance: { min: 70, max: 150 }
    secrets:
      - A rival house has made an offer, and the answer is due tonight.
    relationshipConstraints:
      - { withRole: keeper, kind: Superior, requiredTrust: { min: -50, max: 20 } }
    routineTemplate:
      - { zone: Kitchen, minutes: 10, activity: banging pots }
      - { zone: Hearth, minutes: 3, activity: turning the spit }

  - roleId: server
    title: Server
    requiredTraits: [Loyal]
    skillFocus: [Listening]
    tolerance: { min: 60, max: 140 }
    secrets:
      - The drinks that never reach the slate all go to one table.
    relationshipConstraints:
      - { withRole: keeper, kind: Family, requiredTrust: { min: 30, max: 75 } }
      - { withRole: regular, kind: Romantic, requiredTrust: { min: 45, max: 100 } }
    routineTemplate:
      - { zone: Bar, minutes: 3, activity: loading a tray }
      - { zone: Hearth, minutes: 4, activity: clearing tables }
      - { zone: Kitchen, minutes: 3, activity: fetching plates }
      - { zone: Snug, minutes: 3, activity: taking a breather }

  # Two people hold this role. Each triangle takes whichever fits it.
  - roleId: regular
    title: Regular
    count: 2
    skillFocus: [Dice]
    tolerance: { min: 80, max: 160 }
    knowsSecretsOf: [keeper]
    relationshipConstraints:
      - { withRole: keeper, kind: Creditor, requiredTrust: { min: -40, max: 30 } }

triangles:
  - name: The unpaid slate
    roles: [server, keeper, regular]
    interestAxes: [Relationships, Want, Secret]
    conflictType: LoyaltyConflict
    relationshipConstraints:
      - { withRole: regular, kind: Romantic, requiredTrust: { min: 50, max: 100 } }
    startTension: { min: 10, max: 40 }
    rate: { min: 2, max: 6 }
    crisis:
      text: "{keeper} orders {server} to throw {regular} out until the slate is paid."
      choices:
        - id: side-with-the-house
          label: "Show {regular} the door yourself"
          outcome: "{regular} goes quietly. {server} does not look at you again."
        - id: trade-silences
          label: "Remind {keeper} who else has something to hide"
          needs:
            - learned: keeper
          outcome: "{keeper} wipes the slate clean with one sleeve."

  - name: Whose kitchen it is
    roles: [keeper, cook, server]
    interestAxes: [Personality, Skill, Tolerance]
    conflictType: AuthorityChallenge
    startTension: { min: 5, max: 35 }
    rate: { min: 2, max: 5 }
    crisis:
      text: "{cook} puts out the fire and will not light it until {keeper} gives way."
      choices:
        - id: back-the-cook
          label: "Say that you came for the food"
          outcome: "{keeper} hands over the pantry key, and {server} breathes again."
        - id: call-the-bluff
          label: "Let {keeper} say what they know"
          needs:
            - knows: { who: keeper, secretOf: cook }
          outcome: "{cook} relights the fire without another word."

  - name: The seat by the fire
    roles: [regular, cook, keeper]
    interestAxes: [Routine, Routine, Want]
    conflictType: LatentTension
    startTension: { min: 0, max: 20 }
    rate: { min: 1, max: 2 }
