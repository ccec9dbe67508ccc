game-carcassonne = Carcassonne
    .tagline = Posez vos tuiles, bâtissez villes et abbayes.
    .length = 35 min
    .needs = Une sixième place active Auberges et Cathédrales.
