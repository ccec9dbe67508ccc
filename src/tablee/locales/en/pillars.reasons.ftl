## Why a turn is good or bad, in a review

reason-hires = Hires { WORD("trade", $trade, form: "a") }.
reason-pays_builder = Pays { $gold } gold to place the builder.
reason-builds = Builds for { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
reason-can_build = Raises what the craftsmen can build this round to { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
reason-builds_less = Lowers what the craftsmen can build this round to { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
reason-scores = Secures { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
reason-no_tax = Escapes the tax.
reason-wool = Earns { $gold } gold at the wool mill.
reason-keeps_gold = Should leave { $gold } gold after the tax.
reason-no_mixer = Takes a mason, with no mortar mixer to let him work.
reason-last_round = Takes a place that serves next round, and there is none.
reason-harmless_event = Shelters from an event that would have done no harm.
reason-gold_capped = Loses { $gold } gold to the limit on gold.
reason-insolvent = Leaves too little gold for the tax, which may cost { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
reason-levy_unpaid = Leaves too little gold for William’s levy, which costs { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
reason-shops = Goes to the market, with { $gold } gold expected after the tax.
