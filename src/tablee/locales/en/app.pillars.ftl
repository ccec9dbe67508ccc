game-pillars = The Pillars of the Earth
    .tagline = Lead your craftsmen as the cathedral rises.
    .length = 90 min
