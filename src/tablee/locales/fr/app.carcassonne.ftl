game-carcassonne = Carcassonne
    .tagline = Posez vos tuiles, bâtissez villes et abbayes.
    .length = 35 min
