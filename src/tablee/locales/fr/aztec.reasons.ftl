## Ce qui fait la valeur d’un tour, dans une analyse

reason-lies = C’est un mensonge, qu’un adversaire peut démasquer.
reason-truthful = Dit la vérité, sans risque d’être démasqué.
reason-sets = Ajoute { $points ->
    [one] { $points } point
   *[other] { $points } points
} en trios et duos, si les joyaux sont gardés.
reason-no_set = N’ajoute aucun point en trios ou en duos.
reason-leads_curse = Serait en tête en { WORD("colour", $colour) }, dont la malédiction porte { $stones ->
    [one] { $stones } pierre
   *[other] { $stones } pierres
}.
reason-leads_none = N’est en tête dans aucune couleur, en l’état des réserves.
reason-sure_lie = { $verb ->
    [accuses] Accuse
   *[believes] Croit
} { $whom }, qui annonce une carte dont il ne reste aucun exemplaire.
reason-common_claim = { $verb ->
    [accuses] Accuse
   *[believes] Croit
} { $whom }, dont l’annonce correspond à { $copies } des { $unseen } cartes non vues.
reason-rare_claim = { $verb ->
    [accuses] Accuse
   *[believes] Croit
} { $whom }, dont l’annonce ne correspond qu’à { $copies } des { $unseen } cartes non vues.
reason-known_liar = { $verb ->
    [accuses] Accuse
   *[believes] Croit
} { $whom }, qui a déjà menti { $lies } fois.
reason-never_lied = { $verb ->
    [accuses] Accuse
   *[believes] Croit
} { $whom }, qui n’a encore jamais menti.
