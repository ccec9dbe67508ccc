game-carcassonne = Carcassonne
    .tagline = Lay your tiles, and build cities and monasteries.
    .length = 35 min
