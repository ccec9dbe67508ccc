game-pillars = Les Piliers de la Terre
    .tagline = Menez vos artisans sur le chantier de la cathédrale.
    .length = 90 min
