## Names

colour-B = blue
colour-R = red
colour-Y = yellow
curse-B = Blue curse
curse-R = Red curse
curse-Y = Yellow curse
verdict-honest = Honest
verdict-bluffed = Got away with it
verdict-caught = Caught lying
face-BB = 2 blue
face-BBB = 3 blue
face-BBBB = 4 blue
face-BBBR = 3 blue and 1 red
face-BBBY = 3 blue and 1 yellow
face-BBR = 2 blue and 1 red
face-BBRR = 2 blue and 2 red
face-BBY = 2 blue and 1 yellow
face-BBYY = 2 blue and 2 yellow
face-BR = 1 blue and 1 red
face-BRR = 1 blue and 2 red
face-BRRR = 1 blue and 3 red
face-BY = 1 blue and 1 yellow
face-BYY = 1 blue and 2 yellow
face-BYYY = 1 blue and 3 yellow
face-RR = 2 red
face-RRR = 3 red
face-RRRR = 4 red
face-RRRY = 3 red and 1 yellow
face-RRY = 2 red and 1 yellow
face-RRYY = 2 red and 2 yellow
face-RY = 1 red and 1 yellow
face-RYY = 1 red and 2 yellow
face-RYYY = 1 red and 3 yellow
face-YY = 2 yellow
face-YYY = 3 yellow
face-YYYY = 4 yellow
stones =
    { $stones ->
        [one] { $stones } stone
       *[other] { $stones } stones
    }

## Refusals

refusal-wrong_step =
    { $step ->
        [take] It is time to take jewels.
        [vote] It is time to believe or accuse a rival.
       *[discard] It is time to discard a stone, or to keep it.
    }
refusal-not_a_face = “{ $face }” is not a claim: write 2 to 4 jewels of 1 or 2 colours, in the order B, R, Y.
refusal-not_in_deck = No card in this game shows { WORD("face", $face) }.
refusal-same_count = In this game, you must take as many jewels as your card shows: { $count }.
refusal-own_card = You cannot vote on your own card.
refusal-no_such_rival = No rival sits at “{ $rival }”.
refusal-deck_shape = The option deck gives a number of copies for each face, which { $value } does not.
refusal-deck_face = The option deck has an impossible face, “{ $face }”: a card shows 2 to 4 jewels of 1 or 2 colours, written in the order B, R, Y.
refusal-deck_too_small = The option deck needs at least { $least } cards for { $players } players, and has { $cards }.
refusal-duos_shape = The option duos is a list of duos such as BY, not { $value }.
refusal-too_few_duos = The option duos needs a duo for each of the { $players } players, and has { $duos }.
refusal-too_many_duos = The option duos takes at most { $most } duos, and has { $duos }.
refusal-artefacts_shape = The option artefacts gives a weight to at least one number of points, which { $value } does not.
refusal-artefact_points = The option artefacts takes points from 0 to { $most }, each of them once, so not { $points }.

## Events

event-duo =
    { $you ->
        [yes] Your duo is { WORD("face", $duo) }.
       *[no] { $who }’s duo is { WORD("face", $duo) }.
    }
event-round = Round { $round }
event-dealt =
    { $you ->
        [yes] Your card shows { WORD("face", $card) }.
       *[no] { $who }’s card shows { WORD("face", $card) }.
    }
event-dealt_face_down = { $who } is dealt a card.
event-claimed =
    { $you ->
        [yes] You take { WORD("face", $claim) }.
       *[no] { $who } takes { WORD("face", $claim) }.
    }
event-revealed =
    { $you ->
        [yes]
            { $verdict ->
                [honest] You told the truth, and keep { WORD("face", $claim) }.
                [bluffed] You lied and got away with it: you had { WORD("face", $card) }, and keep { WORD("face", $claim) }.
               *[caught] You are caught lying: you keep only your card’s { WORD("face", $card) }, and take a stone.
            }
       *[no]
            { $verdict ->
                [honest] { $who } told the truth, and keeps { WORD("face", $claim) }.
                [bluffed] { $who } lied and got away with it: had { WORD("face", $card) }, and keeps { WORD("face", $claim) }.
               *[caught] { $who } is caught lying: keeps only the card’s { WORD("face", $card) }, and takes a stone.
            }
    }
event-rightly_believed =
    { $you ->
        [yes] You were right to believe { $whom }.
       *[no]
            { $atYou ->
                [yes] { $who } was right to believe you.
               *[no] { $who } was right to believe { $whom }.
            }
    }
event-wrongly_believed =
    { $you ->
        [yes] You were fooled by { $whom }, and take a stone.
       *[no]
            { $atYou ->
                [yes] { $who } was fooled by you, and takes a stone.
               *[no] { $who } was fooled by { $whom }, and takes a stone.
            }
    }
event-rightly_accused =
    { $you ->
        [yes] You catch { $whom }
       *[no]
            { $atYou ->
                [yes] { $who } catches you
               *[no] { $who } catches { $whom }
            }
    }{ $stone ->
        [yes]
            { $atYou ->
                [yes] , and you get a stone.
               *[no] , who gets a stone.
            }
       *[no] , with no stone to give.
    }
event-wrongly_accused =
    { $you ->
        [yes] You wrongly accuse { $whom }
       *[no]
            { $atYou ->
                [yes] { $who } wrongly accuses you
               *[no] { $who } wrongly accuses { $whom }
            }
    }{ $stone ->
        [yes]
            { $you ->
                [yes] , and take a stone.
               *[no] , and takes a stone.
            }
       *[no] , but there is no stone to take.
    }
event-artefact =
    { $you ->
        [yes] You earn
       *[no] { $who } earns
    } { $points ->
        [none] an artefact.
        [one] an artefact worth 1 point.
       *[other] an artefact worth { $points } points.
    }
event-discarded =
    { $you ->
        [yes] You discard a stone.
       *[no] { $who } discards a stone.
    }
event-kept =
    { $you ->
        [yes] You keep your stone.
       *[no] { $who } chooses not to discard.
    }
event-cursed =
    { $you ->
        [yes] The { WORD("colour", $colour) } curse strikes you: { stones }.
       *[no] The { WORD("colour", $colour) } curse strikes { $who }: { stones }.
    }
event-curse_tied = The { WORD("colour", $colour) } curse strikes nobody: the lead is tied.
event-scored =
    { $you ->
        [yes] You score { $score }, with { $artefacts } from artefacts.
       *[no] { $who } scores { $score }, with { $artefacts } from artefacts.
    }

## Terminal

text-heading = Round { $round } of { $rounds }{ $step ->
        [take] : take your jewels
        [vote] : believe or accuse a rival
        [discard] : discard a stone
       *[other] {""}
    }
text-curse = { WORD("curse", $colour) }: { stones }, { $led ->
        [yes] led by { $who }
       *[no] no sole leader
    }
text-column =
    .seat = #
    .player = Player
    .duo = Duo
    .stones = Stones
    .artefacts = Artefacts
    .score = Score
    .lies = Lies
    .card = Card
    .claim = Claim
    .verdict = Verdict
    .vote = Vote
    .trios = Trios
    .duos = Duos
text-your_card = Your card: { WORD("face", $card) }
text-your_artefacts = Your artefacts’ points: { $points }
text-reveal = Round { $round }, revealed
text-vote =
    { $accuses ->
        [yes] accused { $who }
       *[no] believed { $who }
    }
text-final = Final scores
text-tie_broken = The fewest stones broke the tie.
text-take =
    { $lie ->
        [yes] lie
       *[no] THE TRUTH
    }, sets +{ $gain }{ $leads ->
        [none] {""}
       *[other] , leads { $leads }
    }
text-accuse = “You’re lying!” to { $who }, who took { WORD("face", $claim) }
text-believe = “I believe you” to { $who }, who took { WORD("face", $claim) }
text-discard = return a stone to the supply
text-keep = keep the stone, and its penalty
