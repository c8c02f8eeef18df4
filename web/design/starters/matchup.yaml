name: The first duel
encounter: wolf
