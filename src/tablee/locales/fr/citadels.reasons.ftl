## Ce qui fait la valeur d’un tour, dans une analyse

reason-completes = Achève la cité.
reason-destroys = Détruit { WORD("district", $district, form: "the") } chez { $whom }.
reason-income = Perçoit { $gold ->
    [one] { $gold } pièce d’or
   *[other] { $gold } pièces d’or
} de revenus.
reason-swaps = Échange { $gave ->
    [one] { $gave } carte
   *[other] { $gave } cartes
} contre { $took }.
reason-builds = Bâtit { WORD("district", $district, form: "a") }, qui rapporte { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
reason-earns = Choisit { WORD("character", $character, form: "the") }, à qui la cité rapporte déjà { $gold ->
    [one] { $gold } pièce d’or
   *[other] { $gold } pièces d’or
}.
reason-names_nobody = Désigne { WORD("character", $character, form: "the") }, que personne ne peut avoir à cette manche.
reason-keeps_twin = Garde { WORD("district", $district, form: "a") }, alors que ce quartier est déjà dans la cité.
reason-forgoes_income = Finit le tour sans percevoir { $gold ->
    [one] { $gold } pièce d’or
   *[other] { $gold } pièces d’or
} de revenus.
reason-leaves_unbuilt = Finit le tour sans bâtir { WORD("district", $district, form: "the") }.
reason-saves = Garde { $gold ->
    [one] { $gold } pièce d’or
   *[other] { $gold } pièces d’or
} pour la suite.
reason-strikes_first = Choisit l’Assassin, qui joue avant que quiconque puisse frapper.
reason-eyes_purse = Choisit le Voleur quand { $whom } a { $gold } pièces d’or.
reason-poor_rivals = Choisit le Voleur, alors qu’aucun rival n’a plus de { $gold ->
    [one] { $gold } pièce d’or
   *[other] { $gold } pièces d’or
}.
reason-eyes_hand = Choisit le Magicien quand { $whom } tient { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
} contre { $held }.
reason-funds_architect = Choisit l’Architecte avec { $gold } pièces d’or à dépenser.
reason-seeks_crown = Choisit le Roi, dont la couronne fera choisir en premier.
reason-threatens = Choisit le Condottiere quand { $whom } est à { $missing ->
    [one] { $missing } quartier
   *[other] { $missing } quartiers
} de la fin.
