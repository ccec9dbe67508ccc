## Les jeux, tels que l’accueil les présente

game-carcassonne = Carcassonne
    .tagline = Posez vos tuiles, bâtissez villes et abbayes.
    .length = 35 min
game-aztec = Aztec
    .tagline = Pillez le temple, bluffez, démasquez les menteurs.
    .length = 20 min
game-citadels = Citadelles
    .tagline = Changez de masque pour bâtir la plus belle cité.
    .length = 45 min
game-pillars = Les Piliers de la Terre
    .tagline = Menez vos artisans sur le chantier de la cathédrale.
    .length = 90 min
