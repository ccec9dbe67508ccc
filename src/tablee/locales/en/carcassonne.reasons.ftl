## Why a turn is good or bad, in a review

reason-scores = Scores { $points ->
    [one] { $points } point
   *[other] { $points } points
} for { WORD("feature", $feature, form: "a") }.
reason-pays_rival = Completes { WORD("feature", $feature, form: "a") } that pays { $whom } { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
reason-ends_ahead = Ends the game { $by ->
    [one] { $by } point
   *[other] { $by } points
} ahead.
reason-ends_behind = Ends the game { $by ->
    [one] { $by } point
   *[other] { $by } points
} behind.
reason-goods = Wins { $count ->
    [one] { $count } goods token
   *[other] { $count } goods tokens
}.
reason-extra_turn = Earns a second turn with the builder.
reason-keeps_last = Keeps a follower in hand.
reason-spends_last = Leaves no follower in hand.
reason-loses = Gives up the majority { $feature ->
    [road] on
   *[other] in
} { WORD("feature", $feature, form: "a") } worth { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
reason-traps_rival = Traps { $whom } { $feature ->
    [road] on
   *[other] in
} { WORD("feature", $feature, form: "a") } that can no longer be completed.
reason-feeds_rival = Raises { WORD("feature", $feature, form: "a") } held by { $whom } to { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
reason-strands = Strands a follower { $feature ->
    [road] on
   *[other] in
} { WORD("feature", $feature, form: "a") } that can no longer be completed.
reason-claims = Claims { WORD("feature", $feature, form: "a") }, worth { $points ->
    [one] { $points } point
   *[other] { $points } points
} so far.
reason-joins = Joins { WORD("feature", $feature, form: "a") } worth { $points ->
    [one] { $points } point
   *[other] { $points } points
}, and shares it.
reason-takes_over = Takes over { WORD("feature", $feature, form: "a") } worth { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
reason-grows = Extends { WORD("feature", $feature, form: "a") } of their own, now worth { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
