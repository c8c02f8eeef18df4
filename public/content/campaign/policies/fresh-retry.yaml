resourcePolicyId: fresh-retry
rules:
  hp:
    entry: PreserveCurrent
    victory: PreserveCurrent
    defeat: PreserveCurrent
    draw: PreserveCurrent
    abandoned: PreserveCurrent
    retry: ResetToMaximum
    missingResource: Error
  energy:
    entry: EncounterOnly
    victory: EncounterOnly
    defeat: EncounterOnly
    draw: EncounterOnly
    abandoned: EncounterOnly
    retry: EncounterOnly
    missingResource: Error
