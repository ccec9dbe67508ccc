## Noms

colour-B = bleu
    .feminine = bleue
colour-R = rouge
    .feminine = rouge
colour-Y = jaune
    .feminine = jaune
curse-B = Malédiction bleue
curse-R = Malédiction rouge
curse-Y = Malédiction jaune
verdict-honest = Sincère
verdict-bluffed = Bluff réussi
verdict-caught = Bluff démasqué
face-BB = 2 bleus
face-BBB = 3 bleus
face-BBBB = 4 bleus
face-BBBR = 3 bleus et 1 rouge
face-BBBY = 3 bleus et 1 jaune
face-BBR = 2 bleus et 1 rouge
face-BBRR = 2 bleus et 2 rouges
face-BBY = 2 bleus et 1 jaune
face-BBYY = 2 bleus et 2 jaunes
face-BR = 1 bleu et 1 rouge
face-BRR = 1 bleu et 2 rouges
face-BRRR = 1 bleu et 3 rouges
face-BY = 1 bleu et 1 jaune
face-BYY = 1 bleu et 2 jaunes
face-BYYY = 1 bleu et 3 jaunes
face-RR = 2 rouges
face-RRR = 3 rouges
face-RRRR = 4 rouges
face-RRRY = 3 rouges et 1 jaune
face-RRY = 2 rouges et 1 jaune
face-RRYY = 2 rouges et 2 jaunes
face-RY = 1 rouge et 1 jaune
face-RYY = 1 rouge et 2 jaunes
face-RYYY = 1 rouge et 3 jaunes
face-YY = 2 jaunes
face-YYY = 3 jaunes
face-YYYY = 4 jaunes
stones =
    { $stones ->
        [one] { $stones } pierre
       *[other] { $stones } pierres
    }

## Refus

refusal-wrong_step =
    { $step ->
        [take] C’est le moment de prendre des joyaux.
        [vote] C’est le moment de croire ou d’accuser un adversaire.
       *[discard] C’est le moment de défausser une pierre, ou de la garder.
    }
refusal-not_a_face = « { $face } » n’est pas une annonce : écrivez 2 à 4 joyaux d’une ou deux couleurs, dans l’ordre B, R, Y.
refusal-not_in_deck = Aucune carte de cette partie ne montre { WORD("face", $face) }.
refusal-same_count = Dans cette partie, il faut prendre autant de joyaux que votre carte en montre : { $count }.
refusal-own_card = Vous ne pouvez pas voter sur votre propre carte.
refusal-no_such_rival = Aucun adversaire n’occupe la place « { $rival } ».
refusal-deck_shape = L’option deck associe à chaque face un nombre d’exemplaires, ce que { $value } ne fait pas.
refusal-deck_face = L’option deck contient une face impossible, « { $face } » : une carte montre 2 à 4 joyaux d’une ou deux couleurs, écrits dans l’ordre B, R, Y.
refusal-deck_too_small = L’option deck demande au moins { $least } cartes pour { $players } joueurs, et en compte { $cards }.
refusal-duos_shape = L’option duos est une liste de duos comme BY, pas { $value }.
refusal-too_few_duos = L’option duos demande un duo pour chacun des { $players } joueurs, et en compte { $duos }.
refusal-too_many_duos = L’option duos accepte au plus { $most } duos, et en compte { $duos }.
refusal-artefacts_shape = L’option artefacts donne un poids à au moins un nombre de points, ce que { $value } ne fait pas.
refusal-artefact_points = L’option artefacts attend des points de 0 à { $most }, chacun une seule fois, donc pas { $points }.

## Événements

event-duo =
    { $you ->
        [yes] Votre duo : { WORD("face", $duo) }.
       *[no] { $who } reçoit son duo : { WORD("face", $duo) }.
    }
event-round = Manche { $round }
event-dealt =
    { $you ->
        [yes] Votre carte montre { WORD("face", $card) }.
       *[no] { $who } reçoit sa carte : { WORD("face", $card) }.
    }
event-dealt_face_down = { $who } reçoit une carte.
event-claimed =
    { $you ->
        [yes] Vous prenez { WORD("face", $claim) }.
       *[no] { $who } prend { WORD("face", $claim) }.
    }
event-revealed =
    { $you ->
        [yes]
            { $verdict ->
                [honest] Vous disiez vrai et gardez { WORD("face", $claim) }.
                [bluffed] Votre bluff réussit : vous aviez { WORD("face", $card) } et gardez { WORD("face", $claim) }.
               *[caught] Votre bluff est démasqué : vous gardez votre carte, { WORD("face", $card) }, et prenez une pierre.
            }
       *[no]
            { $verdict ->
                [honest] { $who } disait vrai et garde { WORD("face", $claim) }.
                [bluffed] { $who } réussit son bluff : avait { WORD("face", $card) } et garde { WORD("face", $claim) }.
               *[caught] { $who } se fait démasquer : garde sa carte, { WORD("face", $card) }, et prend une pierre.
            }
    }
event-rightly_believed =
    { $you ->
        [yes] Vous avez eu raison de croire { $whom }.
       *[no]
            { $atYou ->
                [yes] { $who } a eu raison de vous croire.
               *[no] { $who } a eu raison de croire { $whom }.
            }
    }
event-wrongly_believed =
    { $you ->
        [yes] Vous avez cru { $whom } à tort et prenez une pierre.
       *[no]
            { $atYou ->
                [yes] { $who } a eu tort de vous croire et prend une pierre.
               *[no] { $who } a cru { $whom } à tort et prend une pierre.
            }
    }
event-rightly_accused =
    { $you ->
        [yes] Vous démasquez { $whom }
       *[no]
            { $atYou ->
                [yes] { $who } vous démasque
               *[no] { $who } démasque { $whom }
            }
    }{ $stone ->
        [yes]
            { $atYou ->
                [yes] , et vous recevez une pierre.
               *[no] , qui reçoit une pierre.
            }
       *[no] , sans avoir de pierre à donner.
    }
event-wrongly_accused =
    { $you ->
        [yes] Vous accusez { $whom } à tort
       *[no]
            { $atYou ->
                [yes] { $who } vous accuse à tort
               *[no] { $who } accuse { $whom } à tort
            }
    }{ $stone ->
        [yes]
            { $you ->
                [yes] {" "}et prenez une pierre.
               *[no] {" "}et prend une pierre.
            }
       *[no] , mais il n’y a pas de pierre à prendre.
    }
event-artefact =
    { $you ->
        [yes] Vous gagnez
       *[no] { $who } gagne
    } { $points ->
        [none] un artefact.
        [one] un artefact de { $points } point.
       *[other] un artefact de { $points } points.
    }
event-discarded =
    { $you ->
        [yes] Vous défaussez une pierre.
       *[no] { $who } défausse une pierre.
    }
event-kept =
    { $you ->
        [yes] Vous gardez votre pierre.
       *[no] { $who } garde sa pierre.
    }
event-cursed =
    { $you ->
        [yes] La malédiction { WORD("colour", $colour, form: "feminine") } vous frappe : { stones }.
       *[no] La malédiction { WORD("colour", $colour, form: "feminine") } frappe { $who } : { stones }.
    }
event-curse_tied = La malédiction { WORD("colour", $colour, form: "feminine") } ne frappe personne : il y a égalité.
event-scored =
    { $you ->
        [yes] Votre score : { $score }, dont { $artefacts } en artefacts.
       *[no] { $who } termine à { $score }, dont { $artefacts } en artefacts.
    }

## Terminal

text-heading = Manche { $round } sur { $rounds }{ $step ->
        [take] {" "}: prenez vos joyaux
        [vote] {" "}: croyez ou accusez un adversaire
        [discard] {" "}: défaussez une pierre
       *[other] {""}
    }
text-curse = { WORD("curse", $colour) } : { stones }, { $led ->
        [yes] en tête : { $who }
       *[no] égalité
    }
text-column =
    .seat = Nº
    .player = Joueur
    .duo = Duo
    .stones = Pierres
    .artefacts = Artefacts
    .score = Score
    .lies = Bluffs
    .card = Carte
    .claim = Annonce
    .verdict = Verdict
    .vote = Vote
    .trios = Trios
    .duos = Duos
text-your_card = Votre carte : { WORD("face", $card) }
text-your_artefacts = Points de vos artefacts : { $points }
text-reveal = Manche { $round } : révélation
text-vote =
    { $accuses ->
        [yes] accuse { $who }
       *[no] croit { $who }
    }
text-final = Scores finaux
text-tie_broken = À égalité de points, celui qui a le moins de pierres l’emporte.
text-take =
    { $lie ->
        [yes] bluff
       *[no] LA VÉRITÉ
    }, séries +{ $gain }{ $leads ->
        [none] {""}
       *[other] , en tête en { $leads }
    }
text-accuse = « Tu mens ! » à { $who }, qui a pris { WORD("face", $claim) }
text-believe = « Je te crois » à { $who }, qui a pris { WORD("face", $claim) }
text-discard = rendre une pierre à la réserve
text-keep = garder la pierre, et son malus
