progressionPolicyId: one-life
encounterVictory: Continue
encounterDefeat: Fail
encounterDraw: Fail
encounterAbandoned: Fail
endOfMap: Complete
encounterRetry: RestartActivity
retryableEncounterOutcomes: [DRAW, ABANDONED]
allowAbandon: true
allowOutOfActivityCommands: false
