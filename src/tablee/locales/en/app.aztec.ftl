game-aztec = Aztec
    .tagline = Loot the temple, bluff, and unmask the liars.
    .length = 20 min
