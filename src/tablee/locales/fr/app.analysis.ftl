## L’analyse

percent = { $percent } %
cost-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
score-chart = Scores
    .label = Courbe du score de chaque joueur au fil de la partie
chance-chart = Chances de victoire
    .label = Courbe des chances de victoire de chaque joueur, avec l’effet de ses choix et celui des tirages
    .choices = Choix
    .draws = Tirages
review = L’avis du robot
    .none = Le robot cherche où la partie s’est jouée, en ne sachant que ce que chacun savait.
    .running = Le robot repasse la partie…
    .failed = L’analyse n’a pas pu aboutir.
    .bare = Cette ancienne analyse n’a ni courbe ni explications. Une nouvelle en aura.
    .start = Analyser la partie
    .faultless = Le robot ne trouve rien à redire.
    .fortune = Sur toute la partie, ses choix ont fait varier ses chances de { $choices }, et les tirages de { $draws }.
    .offer = Où la partie s’est-elle jouée ?
    .offer-start = Analyser
    .offer-see = Voir l’analyse
review-seats =
    .chance = Chances
    .accuracy = Précision
    .inaccuracy = Imprécisions
    .mistake = Erreurs
    .blunder = Gaffes
mark = { $grade ->
        [blunder] Gaffe
        [mistake] Erreur
       *[inaccuracy] Imprécision
    } { $when }
    .when = au coup { $turn }
    .better = Le meilleur coup { $text }
    .previous = Erreur précédente
    .next = Erreur suivante
share-position = Partager cette position
    .link = Lien vers cette position

## Un tour

best-moves = Meilleurs coups
coach = L’avis du robot sur ce tour
    .thinking = Le robot réfléchit…
    .retry = Redemander
turn-verdict =
    .unplayed = Les meilleurs coups pour { $name }
    .best = { $name } joue <gain>le meilleur coup</gain>.
    .good = { $name } joue <gain>un bon coup</gain>.
    .unclear = { $name } avait peut-être mieux.
    .inaccuracy = { $name } commet une <b>imprécision</b> : <loss>−{ $cost }</loss>
    .mistake = { $name } commet une <b>erreur</b> : <loss>−{ $cost }</loss>
    .blunder = { $name } fait une <b>gaffe</b> : <loss>−{ $cost }</loss>
line =
    .best = Meilleur
    .played = Joué
    .other = Autre
    .lead = de chances, écart { $lead }
    .lead-short = { $lead }
    .legend = <b>Chances de victoire</b>, puis écart final prévu, en points
    .try = Essayer ce coup
    .pick-first = Choisissez d’abord l’un de ces coups.
trial = Vous essayez des coups.
    .help = Jouez pour chacun à son tour. Le robot juge chaque coup, et la partie reste intacte.
    .begin = Essayer un coup
    .back = Reprendre le coup
    .leave = Revenir à la partie
fork = Jouer à partir d’ici
    .help = Une nouvelle table s’ouvre sur cette position, contre des robots. Tout ce que vous n’y aviez pas vu est tiré de nouveau.
    .seat = Votre place
    .level = Niveau des robots
    .yes = S’asseoir
    .stopped = La partie s’est arrêtée ici.
    .play-on = Continuer

## Apprendre de ses erreurs

lesson = Apprendre de ces erreurs
    .ask = Ici, { $name } a perdu <loss>{ $cost }</loss>. Trouvez un meilleur coup.
    .thinking = Le robot examine votre coup…
    .best = <gain>Bravo :</gain> c’est le meilleur coup.
    .good = <gain>Bravo :</gain> ce coup vaut à peu près le meilleur.
    .wrong = <loss>Il y a mieux.</loss> Ce coup coûte { $cost }.
    .told = Voici le meilleur coup.
    .tell = Voir la solution
    .again = Réessayer
    .skip = Position suivante
    .leave = Arrêter l’entraînement
    .hidden = L’analyse est masquée pendant que vous cherchez un meilleur coup.
    .over = { $count ->
        [0] Il ne reste rien à résoudre dans cette partie.
       *[other] Positions résolues : <b>{ $solved } sur { $count }</b>.
    }
    .to-review = Voir l’analyse
    .next-game = Partie suivante
