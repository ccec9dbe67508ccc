## Le tour

turn-of = { $you ->
    [yes] À vous
   *[no] À vous, { $who }
}
say-place = <b>{ turn-of } :</b> choisissez une case dorée pour votre tuile.
say-choose = <b>{ turn-of } :</b> prenez une tuile, puis une case dorée.
say-turn-or-follow = Tournez la tuile, ajoutez un partisan ou validez.
say-follow = Mettez un partisan sur un repère doré, ou validez.
say-confirm = Validez, ou déplacez votre partisan.
say-no-supply = Plus de partisan en réserve. Validez la tuile.
say-no-spot = Pas de place ici pour un partisan. Validez la tuile.
say-misfit = <b>{ $dead ->
    [yes] Plus rien ne va ici.
   *[no] Aucun sens ne convient.
}</b> Il faut { $needs }.
need = { WORD("feature", $feature, form: "a") } { $sides }
need-side = { WORD("toward", $side) }
say-waiting = En attente du serveur, pour savoir où peut aller un partisan…
say-tally = <b>Décompte final</b>{ $count ->
    [0] { "" }
   *[other] , encore { $count }
}…

rotate = Tourner
take-back = Reprendre la tuile
confirm-turn = Valider
confirm-without = Valider sans partisan
skip-tally = Voir le résultat

square-first = Choisissez d’abord une case dorée pour votre tuile.
one-way-only = Ici, la tuile ne va que dans ce sens.
fits-nowhere = Pour l’instant, cette tuile ne va nulle part.
move-place-toward = Tuile { WORD("toward", $side) }
square-dead = Aucune des tuiles restantes ne va ici. Il faut { $needs }.
spot-occupied = { WORD("feature", $feature, form: "this") } est déjà { $yours ->
    [yes] à vous
   *[no] { $feature ->
        [field] occupé
       *[other] occupée
    } par { $names }
}. Un partisan ne peut y entrer qu’en s’y raccordant.
holder-you = vous

caution-free_points = Votre tuile achève { WORD("feature", $feature, form: "a") } que personne n’occupe. Un partisan y marquerait { points-count } et vous reviendrait aussitôt.
    .title = Renoncer à { points-count } ?
    .go = Valider sans partisan
caution-last_turn = C’est votre dernier tour. En l’état, un partisan { $feature ->
        [city] dans la ville
        [road] sur la route
        [monastery] dans l’abbaye
       *[field] dans le pré
    } marquerait { points-count }.
    .title = Renoncer à { points-count } ?
    .go = Valider sans partisan
forced-home_too_late = Vous n’aviez plus de partisan pour cette tuile. Ceux qui vous reviennent ne servent qu’à partir de votre prochain tour.

## Le plateau

board = Plateau
board-tiles = { $count ->
    [one] 1 tuile posée
   *[other] { $count } tuiles posées
}
side-shows = { WORD("feature", $feature, form: "a") } { WORD("toward", $side) }
square-open = Case { $square }, avec { $sides }. { $ways ->
    [one] Votre tuile y va dans un seul sens.
   *[other] Votre tuile y va dans { $ways } sens.
}
square-tried = Votre tuile en { $square } : { $sides }. { $ways ->
    [one] Elle ne va que dans ce sens.
   *[other] Appuyez pour la tourner.
}
square-closed = Case { $square }, avec { $sides }. { $dead ->
    [yes] Aucune tuile restante n’y va.
   *[no] Votre tuile n’y va pas.
}
# Under the number of ways, 2 or more, that the tile fits a square.
ways = sens
squares-beyond = { $count ->
    [one] 1 autre case dorée
   *[other] { $count } autres cases dorées
} { WORD("toward", $side) }
last-tiles-beyond = { $count ->
    [one] Dernière tuile posée
   *[other] Dernières tuiles posées
} par { $names }, { WORD("toward", $side) }
follower-of = { $name } : { follower-on }
follower-at = { $name } : un partisan occupe { WORD("feature", $feature, form: "a") } en { $square }
field-badge = { $held ->
    [0] Pré libre
   *[other] Pré tenu par { $names }
} : { arithmetic }
show-fields = Voir les prés
    .short = Prés
show-tiles = Tuiles restantes
    .short = Tuiles
tiles-left-hands = Ce sont les tuiles que vous n’avez pas vues : dans la pioche, ou dans la main des autres joueurs.
zoom-in = Agrandir
zoom-out = Réduire
zoom-all = Voir tout le plateau

last-tile = Dernière tuile
projected = prévu { $points }
projected-help = Le score si la partie s’arrêtait là, avec ce que rapporterait chaque partisan.
seat-scored = Score : { $points }
seat-projected = Score prévu : { $points }
once-complete = Achevée{ $feature ->
    [monastery] { "" }
   *[other] , au moins
} : { arithmetic }
never-complete = Ne peut plus être achevée
worth-if-free = { $feature ->
    [city] Ville
    [road] Route
    [monastery] Abbaye
   *[field] Pré
} libre : { points-count } pour l’instant
outnumbered = Aucun point : un rival y a plus de partisans
features = { $feature ->
    [city] Villes
    [road] Routes
    [monastery] Abbayes
   *[field] Prés
}
supply = { $count ->
    [one] { $count } partisan en réserve
   *[other] { $count } partisans en réserve
}

## Le journal et les scores

log-placed = { $you ->
    [yes] <b>Vous</b> posez une tuile
   *[no] <b>{ $who }</b> pose une tuile
}
follower-on = { $feature ->
    [city] Chevalier dans la ville
    [road] Voleur sur la route
    [monastery] Moine dans l’abbaye
   *[field] Paysan dans le pré
}
log-no-follower = { $reason ->
    [no_supply] Plus de partisan en réserve
   *[no_room] Pas de place pour un partisan
}
show-tile = Voir la tuile en { $square }
discard-title = Tuile écartée
discard-detail = { $you ->
    [yes] Vous l’avez piochée
   *[no] { $who } l’a piochée
}, et elle ne va nulle part.
final-scoring = Décompte final
award-title = { $feature ->
    [field] Pré
   *[other] { $feature ->
        [city] Ville
        [road] Route
       *[monastery] Abbaye
    } { $complete ->
        [yes] achevée
       *[no] inachevée
    }
}
award-detail = { arithmetic }{ $shared ->
    [yes] { " " }(à égalité)
   *[no] { "" }
}
breakdown = { $feature ->
    [field] Prés
   *[other] { $feature ->
        [city] Villes
        [road] Routes
       *[monastery] Abbayes
    } { $complete ->
        [yes] achevées
       *[no] inachevées
    }
}

## Les options

option-farmers = Paysans
    .help = Un partisan couché dans un pré rapporte à la fin 3 points par ville achevée. À retirer pour une première partie.
option-aids = Aides de jeu
    .help = Montre les prés, les tuiles restantes, les cases où plus rien ne va et les scores prévus.
option-hand = Tuiles en main
    .help = Avec 2 ou 3 tuiles secrètes au choix, moins de hasard et plus de calcul.
    .value = { $value ->
        [one] 1 tuile
       *[other] { $value } tuiles
    }
option-small-city = Ville de deux tuiles
    .help = La règle actuelle la compte comme toute autre ville ; l’ancienne la compte pour moitié.
    .value = { $value } points

## Une première partie

explain-place = Votre tuile va sur les cases dorées. Touchez-en une, puis la tuile pour la tourner. Pour marquer, placez-y un partisan.
explain-hand = Prenez une de vos tuiles secrètes, puis une case dorée. Touchez la tuile pour la tourner. Pour marquer, placez-y un partisan.
explain-follower = Un partisan marque et vous revient une fois achevée sa route (1 point par tuile), sa ville (2 par tuile ou blason) ou son abbaye (9).
explain-projected = Le score prévu (→) est le total d’un joueur si la partie s’arrêtait là. Touchez son nom pour le détail.
explain-farmer = Couché dans un pré, un partisan ne revient jamais. À la fin, son pré rapporte 3 points par ville achevée qu’il borde.

## Les tuiles

tile-hidden = Tuile cachée
tile-A = Abbaye et sa route
tile-B = Abbaye
tile-C = Cœur de ville, avec blason
tile-D = Bord de ville et route droite
tile-E = Bord de ville
tile-F = Ville traversante, avec blason
tile-G = Ville traversante
tile-H = Deux bords de ville opposés
tile-I = Deux bords de ville voisins
tile-J = Bord de ville et virage à droite
tile-K = Bord de ville et virage à gauche
tile-L = Bord de ville et carrefour
tile-M = Coin de ville, avec blason
tile-N = Coin de ville
tile-O = Coin de ville et virage, avec blason
tile-P = Coin de ville et virage
tile-Q = Ville sur trois côtés, avec blason
tile-R = Ville sur trois côtés
tile-S = Porte de ville, avec blason
tile-T = Porte de ville
tile-U = Route droite
tile-V = Virage
tile-W = Carrefour à trois routes
tile-X = Carrefour à quatre routes
