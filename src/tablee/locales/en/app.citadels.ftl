game-citadels = Citadels
    .tagline = Change masks to build the finest city.
    .length = 45 min
