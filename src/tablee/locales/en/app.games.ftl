## The games, as the home page presents them

game-carcassonne = Carcassonne
    .tagline = Lay your tiles, and build cities and monasteries.
    .length = 35 min
game-aztec = Aztec
    .tagline = Loot the temple, bluff, and unmask the liars.
    .length = 20 min
game-citadels = Citadels
    .tagline = Change masks to build the finest city.
    .length = 45 min
game-pillars = The Pillars of the Earth
    .tagline = Lead your craftsmen as the cathedral rises.
    .length = 90 min
