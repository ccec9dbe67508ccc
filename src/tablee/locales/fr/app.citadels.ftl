game-citadels = Citadelles
    .tagline = Changez de masque pour bâtir la plus belle cité.
    .length = 45 min
