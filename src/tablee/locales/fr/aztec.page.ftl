## Pièces

piece-stone = pierre
piece-artefact = artefact
count-jewel-B = { $count ->
    [one] { $count } bleu
   *[other] { $count } bleus
}
count-jewel-R = { $count ->
    [one] { $count } rouge
   *[other] { $count } rouges
}
count-jewel-Y = { $count ->
    [one] { $count } jaune
   *[other] { $count } jaunes
}
count-stone = { $count ->
    [one] { $count } pierre maudite
   *[other] { $count } pierres maudites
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
card-showing = Carte : { WORD("face", $face) }
card-hidden = Une carte, face cachée
claim-showing = Annonce : { WORD("face", $face) }
claim-hidden = Annonce encore cachée
claim-unfinished = Une annonce inachevée
token-believe = Je te crois
token-accuse = Tu mens !
token-for = { $token } ({ $who })
laid-believe = Annonce crue par
laid-accuse = Annonce contestée par

## La table

in-round = à la manche { $round }
round-of = Manche <b>{ $round }</b> sur { $rounds }
    .short = <b>{ $round }</b>/{ $rounds } · { $step }
game-over = Partie terminée
step-take = Prise
step-vote = Vote
step-reveal = Révélation
altars = Cartes, annonces et réserves
curses = Les trois malédictions
curse-help = En fin de manche, qui est seul à avoir le plus de joyaux { WORD("colour", $colour) }s prend tout ce que porte cette malédiction : { stones }.
lead-sole = { $you ->
    [yes] Vous menez
   *[no] { $who } mène
}
    .short = mène
lead-tied = Égalité
    .short = égalité
lead-striking = { $you ->
    [yes] Vous frappe
   *[no] Frappe { $who }
}
    .short = subit
lead-spared = Égalité : sans effet
    .short = égalité
has-chosen = { $you ->
    [yes] c’est fait
   *[no] { $step ->
        [vote] a voté
       *[other] a choisi
    }
}
is-choosing = { $you ->
    [yes] à vous
   *[no] réfléchit…
}
record = { $rounds ->
    [0] {""}
   *[other] { $lies ->
        [0] Aucun bluff jusqu’ici
        [one] 1 bluff sur { $rounds }
       *[other] { $lies } bluffs sur { $rounds }
    }
}
    .short = { $rounds ->
        [0] {""}
       *[other] bluffs { $lies }/{ $rounds }
    }

## La prise

say-take = <b>À vous :</b> prenez les joyaux de votre carte, ou d’autres pour bluffer.
picker = Votre annonce
your-card = Votre carte
your-claim = Votre annonce
take-as-it-is = Votre carte : { WORD("face", $face) }. L’annoncer telle quelle
add-jewel = Ajouter un joyau { WORD("colour", $colour) }
remove-jewel = Retirer un joyau { WORD("colour", $colour) }
dish-full = La coupe est pleine : retirez d’abord un joyau.
take-impossible = { $bluff ->
    [same_count] Annoncez ce qu’une carte du paquet peut montrer, avec { $count } joyaux comme la vôtre.
   *[any] Annoncez ce qu’une carte du paquet peut montrer : 2 à 4 joyaux, d’une ou deux couleurs.
}
take-no-trio = Aucune carte n’a trois couleurs : un trio se réunit en plusieurs manches.
take-refused = Impossible
take-truth = Vérité
take-lie = Bluff
take-sets = En tout, { $trios ->
    [one] { $trios } trio
   *[other] { $trios } trios
} et { $duos ->
    [one] { $duos } duo
   *[other] { $duos } duos
} :
take-points = { $after ->
    [one] { $after } pt
   *[other] { $after } pts
}{ $gain ->
    [0] , comme avant
   *[other] {" "}au lieu de { $before }
}
take-leads = { $count ->
    [one] Malédiction
   *[other] Malédictions
} en vue :
take-no-lead = Aucune malédiction en vue
confirm-truth = Prendre sans mentir
confirm-lie = Bluffer avec ces joyaux
move-take = { $lie ->
    [yes] Bluffer avec
    [no] Dire la vérité :
   *[none] Prendre
} { WORD("face", $face) }

## Le vote

say-vote = <b>À vous :</b> choisissez un seul adversaire, pour le croire ou l’accuser.
say-stakes =
    .honest = Si <b>{ $who }</b> dit vrai : { $change } pour vous.
    .liar = Si c’est un bluff : { $change }
stake-honest = Si c’est vrai
stake-liar = Si c’est un bluff
stake-stones = { $change ->
    [0] sans effet pour vous
    [1] recevez une pierre
   *[other] { $verb ->
        [accuse] donnez une pierre
       *[believe] rendez une pierre
    }
}
stake-together = Démasqué à plusieurs
vote-first = Choisissez d’abord un jeton près de l’annonce d’un adversaire.
confirm-vote = Voter
confirm-believe = Croire { $who }
confirm-accuse = Accuser { $who }

## La révélation

reveal-of = La révélation de la manche { $round }
say-reveal = <b>Les jetons sont posés.</b> Qui mentait ?
say-revealed = La <b>manche { $round }</b> est révélée.
you-in-list = vous
several = { $count } joueurs
believed-by = cru par { $names }
accused-by = accusé par { $names }
caught-by = par { $names }
no-vote = ni cru ni accusé
cursed = { $count ->
    [one] Malédiction
   *[other] Malédictions
}
summary-honest = Accusé à tort
summary-bluffed = Bluff réussi
summary-caught = Bluff démasqué
beat-honest = <b>{ $you ->
    [yes] Vous disiez
   *[no] { $who } disait
} vrai.</b>
beat-bluffed = <b>{ $you ->
    [yes] Votre bluff réussit
   *[no] { $who } réussit son bluff
} !</b>
beat-caught = <b>{ $you ->
    [yes] Votre bluff est démasqué
   *[no] { $who } mentait
} !</b>
beat-artefact-bluffed = Personne ne l’a contesté : il rapporte un artefact.
beat-stone-caught = L’annonce est perdue, et vaut une pierre au menteur.
beat-stone-wrongly_believed = Une pierre pour y avoir cru : { $names }.
beat-stone-wrongly_accused = Une pierre pour avoir accusé à tort : { $names }.
beat-stone-rightly_accused = Une pierre de plus par accusateur : { $names }.
beat-artefact-rightly_accused = Un artefact pour chaque accusateur : { $names }.
beat-discards = <b>La confiance paie.</b> Une pierre de moins pour { $names }.
beat-curses = <b>Les malédictions frappent</b> qui mène une couleur : { $names }.
beat-no-curse = <b>Les malédictions vous épargnent :</b> il y a égalité partout.
judgement-believes = { $you ->
    [yes] Vous croyez { $whom }
   *[no] { $reader ->
        [yes] { $who } vous croit
       *[no] Croit { $whom }
    }
}
judgement-accuses = { $you ->
    [yes] Vous accusez { $whom }
   *[no] { $reader ->
        [yes] { $who } vous accuse
       *[no] Accuse { $whom }
    }
}
judgement-rightly_believed = { judgement-believes } à raison
judgement-wrongly_believed = { judgement-believes } à tort
judgement-rightly_accused = { $you ->
    [yes] Vous démasquez { $whom }
   *[no] { $reader ->
        [yes] { $who } vous démasque
       *[no] Démasque { $whom }
    }
}
judgement-wrongly_accused = { judgement-accuses } à tort
reveal-skip = Passer au résultat
reveal-continue = { $over ->
    [yes] Voir les scores
   *[no] Continuer
}
reveal-again = Revoir

## Le bilan d’un joueur

account = { $who } : bilan de la manche
account-help = Touchez un joueur : son bilan
account-before = Pierres avant la révélation
account-after = Pierres après
account-unpaid = Aucune pierre à donner : la réserve la fournit.
account-idle-vote = Le vote
    .why = { $outcome ->
        [rightly_believed] Il était juste, mais aucune pierre n’est défaussée.
       *[other] Aucune pierre ne bouge : le donneur n’en avait pas.
    }
account-card-artefact-bluffed = Bluff réussi
    .why = Personne ne l’a contesté : il rapporte un artefact, aux points secrets.
account-card-stone-caught = Bluff démasqué
    .why = L’annonce est perdue, et le menteur prend une pierre de la réserve.
account-card-stone-rightly_accused = Accusation juste, par { $whom }
    .why = Chaque accusateur donne une pierre au menteur.
account-card-stone-wrongly_accused = Accusation à tort, par { $whom }
    .why = Qui disait vrai donne une pierre à son accusateur.
account-vote-stone-rightly_accused = Accusation juste, contre { $whom }
    .why = Chaque accusateur donne une pierre au menteur.
account-vote-artefact-rightly_accused = Bluff démasqué à plusieurs
    .why = Chaque accusateur gagne un artefact, aux points secrets.
account-vote-stone-wrongly_accused = Accusation à tort, contre { $whom }
    .why = Qui disait vrai donne une pierre à son accusateur.
account-vote-stone-rightly_believed = Confiance bien placée en { $whom }
    .why = Croire une annonce sincère permet de défausser une pierre.
account-vote-stone-wrongly_believed = Confiance mal placée en { $whom }
    .why = Qui croit un menteur prend une pierre de la réserve.
account-curse =
    .why = Elle frappe qui a le plus de joyaux { WORD("colour", $colour) }s.

## La défausse

say-discard = <b>Vous avez eu raison d’y croire :</b> vous pouvez défausser une pierre maudite.
confirm-discard = Défausser
confirm-keep = Garder
standing-discard = Toujours défausser une pierre
discard-help = Une pierre ne fait que coûter des points : la table la défausse donc pour vous. Désactivez pour décider vous-même.

## Le journal, où les joyaux sont dessinés

log-duo = { $you ->
    [yes] Votre duo
   *[no] <b>{ $who }</b> a pour duo
}
log-dealt = { $you ->
    [yes] Votre carte
   *[no] <b>{ $who }</b> reçoit
}
log-claimed = { $you ->
    [yes] Vous annoncez
   *[no] <b>{ $who }</b> annonce
}
log-revealed = { $you ->
    [yes] Vous aviez
   *[no] <b>{ $who }</b> avait
}

## La première fois

explain-take = Carte secrète : prenez ses joyaux ou bluffez. Un trio de couleurs vaut 2 points, votre duo 1. Qui mène une couleur prend ses pierres maudites, qui coûtent des points.
explain-vote = Jugez un seul adversaire. Voyez juste : une pierre maudite en moins ; sinon, une de plus. Un bluff que personne n’accuse rapporte un artefact, qui vaut des points secrets.

## Le carnet

notebook = Carnet
notebook-show = Consulter
notebook-rounds = Manches
notebook-deck = Cartes
notebook-options = Options
notebook-no-round = Les cartes, les annonces et les votes s’inscriront ici une fois révélés.
deck-help = Pour chaque carte, les exemplaires que vous n’avez pas encore vus. Annoncer une carte épuisée, c’est forcément mentir.
deck-unseen = encore { $unseen } sur { $copies }
deck-size = { $cards } cartes
artefact-worth = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
artefact-odds = { artefact-worth } ({ $percent } %)
stone-cost = −{ artefact-worth }

## Options

our-rulings = Nos arbitrages
options-are-rulings = Ces réglages sont nos propres arbitrages, et non les chiffres de l’éditeur.
options-details = Points de détail
options-deck = Paquet : { $cards } cartes
options-duos = Duos : { $duos }
option-deck = Paquet
option-duos = Duos
option-artefacts = Artefacts
    .help = Plus son chiffre est élevé, plus un artefact sort souvent.
option-stone_cost = Chaque pierre maudite
option-bluff = Taille d’un bluff
    .any = Libre
    .same_count = Celle de la carte
option-empty_giver = Quand un joueur n’a pas de pierre à donner
    .supply = La réserve la fournit
    .nothing = Il ne donne rien
option-share_jewels = Joyaux partagés
    .on = Un joyau peut compter à la fois dans un trio et dans un duo
    .off = Un joyau ne compte qu’une fois
option-tiebreak = À égalité de points
    .stones = Le moins de pierres gagne
    .none = Victoire partagée
