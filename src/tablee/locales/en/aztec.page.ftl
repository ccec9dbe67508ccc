## Pieces

piece-stone = stone
piece-artefact = artefact
count-jewel-B = { $count } blue
count-jewel-R = { $count } red
count-jewel-Y = { $count } yellow
count-stone = { $count ->
    [one] { $count } cursed stone
   *[other] { $count } cursed stones
}
count-artefact = { $count ->
    [one] { $count } artefact
   *[other] { $count } artefacts
}
artefact-total = ({ $points ->
    [one] { $points } pt
   *[other] { $points } pts
})
duo = Duo
card-showing = Card: { WORD("face", $face) }
card-hidden = A card, face down
claim-showing = Claim: { WORD("face", $face) }
claim-hidden = No claim shown yet
claim-unfinished = An unfinished claim
token-believe = I believe you
token-accuse = You’re lying!
token-for = { $token } ({ $who })
laid-believe = Believed by
laid-accuse = Accused by

## The table

in-round = in round { $round }
round-of = Round <b>{ $round }</b> of { $rounds }
    .short = <b>{ $round }</b>/{ $rounds } · { $step }
game-over = Game over
step-take = Take
step-vote = Vote
step-reveal = Reveal
altars = Cards, claims and reserves
curses = The three curses
curse-help = At the end of the round, whoever alone has the most { WORD("colour", $colour) } jewels takes this curse’s { stones }.
lead-sole = { $you ->
    [yes] You lead
   *[no] { $who } leads
}
    .short = leads
lead-tied = Tied
    .short = tied
lead-striking = { $you ->
    [yes] Strikes you
   *[no] Strikes { $who }
}
    .short = struck
lead-spared = Tied: no victim
    .short = tied
has-chosen = { $step ->
    [vote] voted
   *[other] chosen
}
is-choosing = { $you ->
    [yes] your turn
   *[no] thinking…
}
record = { $rounds ->
    [0] {""}
   *[other] { $lies ->
        [0] No lie so far
        [one] 1 lie in { $rounds }
       *[other] { $lies } lies in { $rounds }
    }
}
    .short = { $rounds ->
        [0] {""}
       *[other] lied { $lies }/{ $rounds }
    }

## Taking

say-take = <b>Your turn:</b> take your card’s jewels, or change them to bluff.
picker = Your claim
your-card = Your card
your-claim = Your claim
take-as-it-is = Your card: { WORD("face", $face) }. Claim it as it is
add-jewel = Add a { WORD("colour", $colour) } jewel
remove-jewel = Remove a { WORD("colour", $colour) } jewel
dish-full = The dish is full: remove a jewel first.
take-impossible = { $bluff ->
    [same_count] Claim what a card of this deck could show, with { $count } jewels as on yours.
   *[any] Claim what a card of this deck could show: 2 to 4 jewels, in 1 or 2 colours.
}
take-no-trio = No card has three colours: a trio is gathered over several rounds.
take-refused = Not a claim
take-truth = Truth
take-lie = Bluff
take-sets = In all, { $trios ->
    [one] 1 trio
   *[other] { $trios } trios
} and { $duos ->
    [one] 1 duo
   *[other] { $duos } duos
}:
take-points = { $after ->
    [one] { $after } pt
   *[other] { $after } pts
}, { $gain ->
    [0] as before
   *[other] up from { $before }
}
take-leads = { $count ->
    [one] Curse
   *[other] Curses
} ahead:
take-no-lead = No curse ahead
confirm-truth = Take my card’s jewels
confirm-lie = Bluff with these jewels
move-take = { $lie ->
    [yes] Bluff with
    [no] Tell the truth:
   *[none] Take
} { WORD("face", $face) }

## Voting

say-vote = <b>Your turn:</b> choose one rival, to believe or to accuse.
say-stakes =
    .honest = If <b>{ $who }</b> told the truth: { $change } for you.
    .liar = If it is a lie: { $change }
stake-honest = If it is true
stake-liar = If it is a lie
stake-stones = { $change ->
    [0] no change for you
    [1] take a stone
   *[other] { $verb ->
        [accuse] give them a stone
       *[believe] discard a stone
    }
}
stake-together = Caught by several
vote-first = First choose a token beside one rival’s claim.
confirm-vote = Vote
confirm-believe = Believe { $who }
confirm-accuse = Accuse { $who }

## The reveal

reveal-of = The reveal of round { $round }
say-reveal = <b>The votes are in.</b> Who was lying?
say-revealed = <b>Round { $round }</b> is revealed.
you-in-list = you
several = { $count } players
believed-by = believed by { $names }
accused-by = accused by { $names }
caught-by = by { $names }
no-vote = unchallenged
cursed = { $count ->
    [one] Curse
   *[other] Curses
}
summary-honest = Falsely accused
summary-bluffed = Bluff worked
summary-caught = Caught lying
beat-honest = <b>{ $you ->
    [yes] You
   *[no] { $who }
} told the truth.</b>
beat-bluffed = <b>{ $you ->
    [yes] You
   *[no] { $who }
} got away with a lie!</b>
beat-caught = <b>{ $you ->
    [yes] You are
   *[no] { $who } is
} caught lying!</b>
beat-artefact-bluffed = Nobody challenged it, so it earns an artefact.
beat-stone-caught = The claim is lost, and the liar takes a stone.
beat-stone-wrongly_believed = A stone for believing it: { $names }.
beat-stone-wrongly_accused = A stone for accusing wrongly: { $names }.
beat-stone-rightly_accused = One more stone from each accuser: { $names }.
beat-artefact-rightly_accused = An artefact for catching it together: { $names }.
beat-discards = <b>Trust is rewarded.</b> One stone less for { $names }.
beat-curses = <b>The curses strike</b> those who lead a colour: { $names }.
beat-no-curse = <b>The curses spare everyone:</b> every lead is tied.
judgement-believes = { $you ->
    [yes] You believe
   *[no] Believes
} { $whom }
judgement-accuses = { $you ->
    [yes] You accuse
   *[no] Accuses
} { $whom }
judgement-rightly_believed = { $you ->
    [yes] You rightly believed
   *[no] Rightly believed
} { $whom }
judgement-wrongly_believed = { $you ->
    [yes] You wrongly believed
   *[no] Wrongly believed
} { $whom }
judgement-rightly_accused = { $you ->
    [yes] You unmasked
   *[no] Unmasked
} { $whom }
judgement-wrongly_accused = { $you ->
    [yes] You wrongly accused
   *[no] Wrongly accused
} { $whom }
reveal-skip = Skip to the result
reveal-continue = { $over ->
    [yes] See the scores
   *[no] Continue
}
reveal-again = Watch again

## A player’s account

account = { $who }: gains and losses
account-help = Tap a player for details
account-before = Stones before the reveal
account-after = Stones after
account-unpaid = No stone left to give, so the supply gives it.
account-idle-vote = The vote
    .why = { $outcome ->
        [rightly_believed] It was right, but no stone is discarded.
       *[other] No stone moves: the giver had none.
    }
account-card-artefact-bluffed = Got away with a lie
    .why = Nobody challenged it, so it earns an artefact, worth secret points.
account-card-stone-caught = Caught lying
    .why = The claim is lost, and the liar takes a stone from the supply.
account-card-stone-rightly_accused = Unmasked by { $whom }
    .why = Each accuser hands the liar a stone.
account-card-stone-wrongly_accused = Falsely accused by { $whom }
    .why = Whoever told the truth hands the accuser a stone.
account-vote-stone-rightly_accused = Unmasked { $whom }
    .why = Each accuser hands the liar a stone.
account-vote-artefact-rightly_accused = Caught a liar together
    .why = Each accuser earns an artefact, worth secret points.
account-vote-stone-wrongly_accused = Wrongly accused { $whom }
    .why = Whoever told the truth hands the accuser a stone.
account-vote-stone-rightly_believed = Rightly believed { $whom }
    .why = Whoever believes a true claim may discard a stone.
account-vote-stone-wrongly_believed = Wrongly believed { $whom }
    .why = Whoever believes a liar takes a stone from the supply.
account-curse =
    .why = It strikes whoever has the most { WORD("colour", $colour) } jewels.

## Discarding

say-discard = <b>You were right to believe:</b> you may discard a cursed stone.
confirm-discard = Discard a stone
confirm-keep = Keep it
standing-discard = Always discard a stone
discard-help = A stone only costs points, so the table discards it for you. Turn this off to be asked.

## The log, where the jewels are drawn

log-duo = { $you ->
    [yes] Your duo
   *[no] <b>{ $who }</b>’s duo
}
log-dealt = { $you ->
    [yes] Your card
   *[no] <b>{ $who }</b>’s card
}
log-claimed = { $you ->
    [yes] You claim
   *[no] <b>{ $who }</b> claims
}
log-revealed = { $you ->
    [yes] You had
   *[no] <b>{ $who }</b> had
}

## First time

explain-take = Your card is secret: take its jewels, or bluff. A trio of colours scores 2 and your duo 1. But whoever leads a colour takes its cursed stones, which cost points.
explain-vote = Judge one rival. If you are right, you get rid of a cursed stone; if not, you get one. A lie that nobody accuses earns an artefact, worth secret points.

## The notebook

notebook = Notebook
notebook-show = Look up
notebook-rounds = Past rounds
notebook-deck = Cards
notebook-options = Options
notebook-no-round = Every card, claim and vote will be listed here once it is revealed.
deck-help = How many copies of each card you have yet to see. A claim to a card with none left is a lie.
deck-unseen = { $unseen } of { $copies } unseen
deck-size = { $cards } cards
artefact-worth = { $points ->
    [one] 1 point
   *[other] { $points } points
}
artefact-odds = { artefact-worth } ({ $percent }%)
stone-cost = −{ artefact-worth }

## Options

our-rulings = Our rulings
options-are-rulings = These settings are our own rulings, not the publisher’s figures.
options-details = Finer points
options-deck = Deck: { $cards } cards
options-duos = Duos: { $duos }
option-deck = Deck
option-duos = Duos
option-artefacts = Artefacts
    .help = The higher its figure, the more often an artefact is drawn.
option-stone_cost = Each cursed stone
option-bluff = A bluff may have
    .any = Any size
    .same_count = The card’s size only
option-empty_giver = When a player has no stone to give
    .supply = The supply gives it
    .nothing = Nothing is given
option-share_jewels = Shared jewels
    .on = A jewel may count in both a trio and a duo
    .off = A jewel counts in one set only
option-tiebreak = Equal scores
    .stones = Fewest stones wins
    .none = The win is shared
