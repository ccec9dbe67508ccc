## Why a turn is good or bad, in a review

reason-lies = Tells a lie, which a rival may expose.
reason-truthful = Tells the truth, and so cannot be caught out.
reason-sets = Adds { $points ->
    [one] { $points } point
   *[other] { $points } points
} in trios and duos, if the jewels are kept.
reason-no_set = Adds no points in trios or duos.
reason-leads_curse = Would hold the most { WORD("colour", $colour) } jewels, whose curse bears { $stones ->
    [one] { $stones } stone
   *[other] { $stones } stones
}.
reason-leads_none = Leads in no colour, as the rivals’ jewels stand.
reason-sure_lie = { $verb ->
    [accuses] Accuses
   *[believes] Believes
} { $whom }, who claims a card of which none is left.
reason-common_claim = { $verb ->
    [accuses] Accuses
   *[believes] Believes
} { $whom }, whose claim matches { $copies } of the { $unseen } cards not yet seen.
reason-rare_claim = { $verb ->
    [accuses] Accuses
   *[believes] Believes
} { $whom }, whose claim matches only { $copies } of the { $unseen } cards not yet seen.
reason-known_liar = { $verb ->
    [accuses] Accuses
   *[believes] Believes
} { $whom }, who has already lied { $lies } times.
reason-never_lied = { $verb ->
    [accuses] Accuses
   *[believes] Believes
} { $whom }, who has not lied so far.
