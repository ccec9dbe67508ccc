game-aztec = Aztec
    .tagline = Pillez le temple, bluffez, démasquez les menteurs.
    .length = 20 min
