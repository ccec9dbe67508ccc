## Ce qui fait la valeur d’un tour, dans une analyse

reason-hires = Engage { WORD("trade", $trade, form: "a") }.
reason-pays_builder = Paie { $gold } or pour placer le bâtisseur.
reason-builds = Construit pour { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
reason-can_build = Porte à { $points ->
    [one] { $points } point
   *[other] { $points } points
} ce que les artisans peuvent construire ce tour-ci.
reason-builds_less = Réduit à { $points ->
    [one] { $points } point
   *[other] { $points } points
} ce que les artisans peuvent construire ce tour-ci.
reason-scores = Assure { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
reason-no_tax = Échappe à l’impôt.
reason-wool = Rapporte { $gold } or à la manufacture de laine.
reason-keeps_gold = Devrait laisser { $gold } or après l’impôt.
reason-no_mixer = Prend un maçon, sans chaufournier pour le faire travailler.
reason-last_round = Occupe une place qui sert au tour suivant, alors que c’est le dernier.
reason-harmless_event = Se protège d’un événement qui n’aurait rien coûté.
reason-gold_capped = Perd { $gold } or à cause du plafond.
reason-insolvent = Laisse trop peu d’or pour l’impôt, ce qui peut coûter { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
reason-levy_unpaid = Laisse trop peu d’or pour payer William, ce qui coûte { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
reason-shops = Va au marché, avec { $gold } or en vue après l’impôt.
