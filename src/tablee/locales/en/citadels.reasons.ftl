## Why a turn is good or bad, in a review

reason-completes = Completes the city.
reason-destroys = Destroys { WORD("district", $district, form: "the") } in the city of { $whom }.
reason-income = Collects { $gold } gold of income.
reason-swaps = Swaps { $gave ->
    [one] { $gave } card
   *[other] { $gave } cards
} for { $took }.
reason-builds = Builds { WORD("district", $district, form: "a") }, which adds { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
reason-earns = Picks { WORD("character", $character, form: "the") }, for whom the city already yields { $gold } gold.
reason-names_nobody = Names { WORD("character", $character, form: "the") }, whom nobody can hold this round.
reason-keeps_twin = Keeps { WORD("district", $district, form: "a") }, though the city has one already.
reason-forgoes_income = Ends the turn without collecting { $gold } gold of income.
reason-leaves_unbuilt = Ends the turn without building { WORD("district", $district, form: "the") }.
reason-saves = Keeps { $gold } gold for later.
reason-strikes_first = Picks the Assassin, who plays before anyone can strike.
reason-eyes_purse = Picks the Thief while { $whom } has { $gold } gold.
reason-poor_rivals = Picks the Thief, though no rival has over { $gold } gold.
reason-eyes_hand = Picks the Magician while { $whom } holds { $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
} against { $held }.
reason-funds_architect = Picks the Architect with { $gold } gold to spend.
reason-seeks_crown = Picks the King, whose crown gives the next first pick.
reason-threatens = Picks the Warlord while { $whom } is { $missing ->
    [one] { $missing } district
   *[other] { $missing } districts
} from the end.
