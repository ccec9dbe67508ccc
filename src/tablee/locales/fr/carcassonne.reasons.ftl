## Ce qui fait la valeur d’un tour, dans une analyse

reason-scores = Marque { $points ->
    [one] { $points } point
   *[other] { $points } points
} pour { WORD("feature", $feature, form: "a") }.
reason-pays_rival = Achève { WORD("feature", $feature, form: "a") } qui rapporte { $points ->
    [one] { $points } point
   *[other] { $points } points
} à { $whom }.
reason-ends_ahead = Termine la partie avec { $by ->
    [one] { $by } point
   *[other] { $by } points
} d’avance.
reason-ends_behind = Termine la partie avec { $by ->
    [one] { $by } point
   *[other] { $by } points
} de retard.
reason-goods = Rapporte { $count ->
    [one] { $count } marchandise
   *[other] { $count } marchandises
}.
reason-extra_turn = Fait rejouer grâce au bâtisseur.
reason-keeps_last = Garde un partisan en réserve.
reason-spends_last = Ne laisse aucun partisan en réserve.
reason-loses = Perd la majorité { $feature ->
    [road] sur
   *[other] dans
} { WORD("feature", $feature, form: "a") } qui vaut { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
reason-traps_rival = Bloque { $whom } { $feature ->
    [road] sur
   *[other] dans
} { WORD("feature", $feature, form: "a") } impossible à achever.
reason-feeds_rival = Porte à { $points ->
    [one] { $points } point
   *[other] { $points } points
} { WORD("feature", $feature, form: "a") } qu’occupe { $whom }.
reason-strands = Laisse un partisan { $feature ->
    [road] sur
   *[other] dans
} { WORD("feature", $feature, form: "a") } impossible à achever.
reason-claims = Occupe { WORD("feature", $feature, form: "a") } qui vaut pour l’instant { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
reason-joins = Rejoint { WORD("feature", $feature, form: "a") } qui vaut { $points ->
    [one] { $points } point
   *[other] { $points } points
}, à égalité.
reason-takes_over = Prend la majorité { $feature ->
    [road] sur
   *[other] dans
} { WORD("feature", $feature, form: "a") } qui vaut { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
reason-grows = Porte à { $points ->
    [one] { $points } point
   *[other] { $points } points
} { WORD("feature", $feature, form: "a") } déjà en sa possession.
