resourcePolicyId: no-mercy
rules:
  hp:
    entry: PreserveCurrent
    victory: PreserveCurrent
    defeat: PreserveCurrent
    draw: PreserveCurrent
    abandoned: PreserveCurrent
    retry: PreserveCurrent
    missingResource: Error
  energy:
    entry: EncounterOnly
    victory: EncounterOnly
    defeat: EncounterOnly
    draw: EncounterOnly
    abandoned: EncounterOnly
    retry: EncounterOnly
    missingResource: Error
