resourcePolicyId: lasting-wounds
rules:
  # With no `retry` action, each outcome keeps its own: a defeat leaves 1, a retreat its wounds.
  hp:
    entry: PreserveCurrent
    victory: PreserveCurrent
    defeat: ResetToConfiguredValue
    draw: PreserveCurrent
    abandoned: PreserveCurrent
    configuredValue: 1
    missingResource: Error
  energy:
    entry: EncounterOnly
    victory: EncounterOnly
    defeat: EncounterOnly
    draw: EncounterOnly
    abandoned: EncounterOnly
    retry: EncounterOnly
    missingResource: Error
