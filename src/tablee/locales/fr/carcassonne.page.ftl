## Le tour

turn-of = { $extra ->
    [yes] Vous rejouez
   *[no] À vous
}{ $you ->
    [yes] { "" }
   *[no] , { $who }
}
say-river = <b>{ turn-of } :</b> prolongez la rivière, sur la case dorée.
say-place = <b>{ turn-of } :</b> choisissez une case dorée pour votre tuile.
say-choose = <b>{ turn-of } :</b> prenez une tuile, puis une case dorée.
say-turn-or-follow = Tournez la tuile, ajoutez un partisan ou validez.
say-follow = Mettez un partisan sur un repère doré, ou validez.
say-turn-or-figure = Tournez la tuile, ajoutez un pion ou validez.
say-figure = Touchez un repère doré ou un pion, ou validez.
say-follow-or-recall = Ajoutez un pion, rappelez votre abbé ({ points-count }) ou validez.
say-recall = Rappelez votre abbé pour { points-count }, ou validez.
say-recalling = Validez pour rappeler votre abbé, et marquer { points-count }.
say-picked = Mettez votre { WORD("figure", $figure) } sur un repère doré.
say-confirm = Validez, ou déplacez votre { WORD("figure", $figure) }.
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
no-u-turn = Coudée de l’autre côté, la rivière ferait demi-tour. La tuile ne va que dans ce sens.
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

your-figures = Vos pions
figure-help-follower = Partisan : une fois la tuile posée, il peut occuper une ville, une route, une abbaye ou un pré libres.
figure-help-big = Grand partisan : il se place comme un partisan, et compte pour deux dans la majorité.
figure-help-builder = Bâtisseur : il rejoint votre partisan dans une ville ou sur une route. Prolongez-la ensuite, et vous rejouez.
figure-help-pig = Cochon : il rejoint votre paysan. Si vous tenez le pré à la fin, chaque ville rapporte 4 au lieu de 3.
figure-help-abbot = Abbé : il occupe une abbaye ou un jardin, et vous pouvez le rappeler plus tôt pour marquer ses points.
no-room-for = Cette tuile n’a pas de place libre pour { WORD("figure", $figure, form: "a") }.
recall-after-tile = Votre abbé est sur le plateau. Vous pourrez le rappeler à votre tour, une fois la tuile posée.
recall-title = Rappeler l’abbé
recall-detail = Il quitte { $feature ->
    [garden] le jardin
   *[monastery] l’abbaye
}, et vous ne placez pas de pion
earns-extra-turn = Votre bâtisseur vous fera rejouer
earns-goods = Vous recevrez : { $goods }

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
follower-at = { $name } : { WORD("figure", $figure, form: "a") } { $figure ->
    [builder] bâtit
    [pig] est dans
   *[other] occupe
} { WORD("feature", $feature, form: "a") } en { $square }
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
river-left = Rivière : encore { $count }
projected = prévu { $points }
projected-help = Le score si la partie s’arrêtait là, avec ce que rapporterait chaque partisan.
seat-scored = Score : { $points }
seat-projected = Score prévu : { $points }
once-complete = { $feature ->
    [monastery] Achevée
    [garden] Achevé
   *[other] Achevée, au moins
} : { arithmetic }
marked-arithmetic = { $mark ->
    [inn] Avec auberge
   *[cathedral] Avec cathédrale
}{ unfinished } : { arithmetic }
with-pig = Avec un cochon : { points-count }
city-goods = Pour qui l’achève : { $goods }
never-complete = Ne peut plus être { $feature ->
    [garden] achevé
   *[other] achevée
}
worth-if-free = { $feature ->
    [city] Ville
    [road] Route
    [monastery] Abbaye
    [garden] Jardin
   *[field] Pré
} libre : { points-count } pour l’instant
outnumbered = Aucun point : un rival y a plus de partisans
features = { $feature ->
    [city] Villes
    [road] Routes
    [monastery] Abbayes
    [garden] Jardins
   *[field] Prés
}
supply = { $count ->
    [one] { $count } partisan en réserve
   *[other] { $count } partisans en réserve
}
figure-supply = { $figure ->
    [follower] { supply }
   *[other] { WORD("figure", $figure, form: "name") } : { $count ->
        [0] sur le plateau
       *[other] en réserve
    }
}
goods-held = { $goods ->
    [wine] Vin
    [grain] Blé
   *[cloth] Tissu
} : { $tokens }{ $leads ->
    [yes] , en tête{ $shared ->
        [yes] { " " }à égalité
       *[no] { "" }
    }
   *[no] { "" }
}

## Le journal et les scores

log-placed = { $you ->
    [yes] <b>Vous</b> posez une tuile
   *[no] <b>{ $who }</b> pose une tuile
}
follower-on = { $figure ->
    [follower] { plain-follower-on }
   *[other] { WORD("figure", $figure, form: "name") } { $feature ->
        [city] dans la ville
        [road] sur la route
        [monastery] dans l’abbaye
        [garden] dans le jardin
       *[field] dans le pré
    }
}
plain-follower-on = { $feature ->
    [city] Chevalier dans la ville
    [road] Voleur sur la route
    [monastery] Moine dans l’abbaye
   *[field] Paysan dans le pré
}
log-no-follower = { $reason ->
    [no_supply] Plus de partisan en réserve
   *[no_room] Pas de place pour un partisan
}
log-recalled = Abbé rappelé { $feature ->
    [garden] du jardin
   *[monastery] de l’abbaye
}
extra-turn = Tour supplémentaire
goods-won = Marchandises reçues
goods-count = { WORD("goods", $goods) }{ $count ->
    [one] { "" }
   *[other] { " " }×{ $count }
}
most-goods = Le plus de { WORD("goods", $goods) }
goods-detail = { $tokens ->
    [one] { $tokens } jeton
   *[other] { $tokens } jetons
}{ tied }
show-tile = Voir la tuile en { $square }
discard-title = Tuile écartée
discard-detail = { $you ->
    [yes] Vous l’avez piochée
   *[no] { $who } l’a piochée
}, et elle ne va nulle part.
final-scoring = Décompte final
award-title = { $mark ->
    [inn] Route avec auberge{ unfinished }
    [cathedral] Ville avec cathédrale{ unfinished }
    [pig] Pré avec cochon
   *[none] { plain-award-title }
}
plain-award-title = { $feature ->
    [field] Pré
    [garden] Jardin { $complete ->
        [yes] achevé
       *[no] inachevé
    }
   *[other] { $feature ->
        [city] Ville
        [road] Route
       *[monastery] Abbaye
    } { $complete ->
        [yes] achevée
       *[no] inachevée
    }
}
award-detail = { arithmetic }{ tied }
marked-award = { award-title } : { $points ->
    [0] 0
   *[other] { award-detail }
}
breakdown-recalls = Abbé rappelé
tied = { $shared ->
    [yes] { " " }(à égalité)
   *[no] { "" }
}
breakdown = { $feature ->
    [field] Prés
    [garden] Jardins { $complete ->
        [yes] achevés
       *[no] inachevés
    }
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
    .help = Un partisan couché dans un pré rapporte à la fin 3 points par ville achevée. Une première partie est plus simple sans eux.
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
explain-river = On pose d’abord la rivière : chaque tuile la prolonge, sans demi-tour. Touchez la case dorée, puis la tuile pour la tourner. Pour marquer, placez-y un partisan.
explain-abbot = Votre abbé occupe une abbaye ou un jardin. Plus tard, touchez-le en bas pour le rappeler : 1 point pour sa tuile et pour chaque voisine.
explain-big = Votre grand partisan compte pour deux dans la majorité, sans rapporter davantage. Posez la tuile, puis touchez-le en bas.
explain-inns = Une route avec auberge rapporte 2 par tuile, une ville avec cathédrale 3 par tuile ou blason. Inachevées à la fin, elles ne rapportent rien.
explain-builder = Votre bâtisseur rejoint un de vos partisans, en ville ou sur une route. Chaque fois que vous la prolongez, vous rejouez.
explain-goods = Achevez une ville, même celle d’un rival, pour recevoir son vin, son blé et son tissu. À la fin, qui a le plus de chaque sorte marque 10.
explain-pig = Votre cochon rejoint un de vos paysans. Si vous tenez ce pré à la fin, chaque ville achevée rapporte 4 au lieu de 3.
explain-extra-turn = Votre bâtisseur vous offre ce tour entier, qui ne peut pas en donner un autre.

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
tile-IC1 = Cathédrale
tile-IC2 = Abbaye entre deux routes
tile-IC3 = Quatre bords de ville
tile-IC4 = Trois bords de ville
tile-IC5 = Deux bords de ville opposés et deux routes
tile-IC6 = Coin de ville avec blason, et bord de ville
tile-IC7 = Bord de ville qui sépare deux prés
tile-IC8 = Bord de ville avec une route en face
tile-IC9 = Coin de ville et sa route
tile-IC10 = Ville traversante à deux routes, avec blason
tile-IC11 = Coin de ville et sa route, avec auberge
tile-IC12 = Bord de ville et virage, avec auberge
tile-IC13 = Coin de ville et virage, avec blason et auberge
tile-IC14 = Carrefour à trois routes, avec auberge
tile-IC15 = Route droite, avec auberge
tile-IC16 = Virage, avec auberge
tile-IC17 = Deux virages
tile-TB1 = Coin de ville, avec blé
tile-TB2 = Coin de ville, avec vin
tile-TB3 = Ville traversante avec tissu, et bord de ville
tile-TB4 = Ville traversante avec vin, et bord de ville
tile-TB5 = Ville sur trois côtés, avec blé
tile-TB6 = Coin de ville avec tissu, et deux bords de ville
tile-TB7 = Coin de ville à deux routes et quatre prés, avec tissu
tile-TB8 = Coin de ville à deux routes, avec vin
tile-TB9 = Coin de ville avec tissu, route et bord de ville
tile-TB10 = Coin de ville avec blé, route et bord de ville
tile-TB11 = Coin de ville et sa route, avec tissu
tile-TB12 = Coin de ville à une route et trois prés, avec vin
tile-TB13 = Porte de ville, avec vin
tile-TB14 = Deux coins de ville, dont un avec vin
tile-TB15 = Ville traversante, avec vin
tile-TB16 = Bord de ville avec une route de côté
tile-TB17 = Ville traversante à une route, avec blé
tile-TB18 = Ville traversante à une route, avec vin
tile-TB19 = Ville traversante à deux routes, avec vin
tile-TB20 = Abbaye à trois routes
tile-TB21 = Coin de ville et sa route, avec blé
tile-TB22 = Coin de ville à une route et trois prés, avec blé
tile-TB23 = Bord de ville et deux routes
tile-TB24 = Deux routes qui se croisent par un pont
tile-RV1 = Source
tile-RV2 = Rivière entre deux bords de ville
tile-RV3 = Rivière, bord de ville et pont
tile-RV4 = Rivière, abbaye et pont
tile-RV5 = Rivière sous une route
tile-RV6 = Rivière droite
tile-RV7 = Coude de rivière et coin de ville
tile-RV8 = Coude de rivière et virage
tile-RV9 = Coude de rivière
tile-RV10 = Lac
tile-EG = { tile-E }, et un jardin
tile-HG = { tile-H }, et un jardin
tile-IG = { tile-I }, et un jardin
tile-MG = { tile-M }, et un jardin
tile-NG = { tile-N }, et un jardin
tile-RG = { tile-R }, et un jardin
tile-UG = { tile-U }, et un jardin
tile-VG = { tile-V }, et un jardin
tile-IC3G = { tile-IC3 }, et un jardin
tile-IC15G = { tile-IC15 }, et un jardin
tile-TB8G = { tile-TB8 }, et un jardin
tile-TB11G = { tile-TB11 }, et un jardin
tile-RV9G = { tile-RV9 }, et un jardin
