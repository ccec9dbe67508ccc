game-carcassonne = Carcassonne
    .tagline = Lay your tiles, and build cities and monasteries.
    .length = 35 min
    .needs = A sixth seat turns on Inns and Cathedrals.
