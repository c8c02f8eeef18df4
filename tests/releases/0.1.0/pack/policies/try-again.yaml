progressionPolicyId: try-again
encounterVictory: Continue
encounterDefeat: Fail
encounterDraw: Fail
encounterAbandoned: Fail
endOfMap: Complete
encounterRetry: RestartActivity
retryableEncounterOutcomes: [DEFEAT, DRAW, ABANDONED]
allowAbandon: true
allowOutOfActivityCommands: false
