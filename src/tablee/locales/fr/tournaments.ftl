## La préparation

new-tournament = Nouveau tournoi
    .members = Pour organiser un tournoi, il faut être membre : il suffit de choisir un mot de passe. Les joueurs, eux, n’en ont pas besoin.
    .name = Nom du tournoi
    .name-for = Tournoi { $game }
    .game = Jeu
    .rated = Les parties comptent pour le classement du serveur, et seuls les membres peuvent s’inscrire.
    .yes = Ouvrir les inscriptions
world-championship = Comme au championnat du monde
    .help = Le règlement de 2019 : cinq rondes suisses, puis les huit premiers. 15 minutes chacun, sans annulation.
system = Formule
system-swiss = Système suisse
    .help = Tout le monde joue chaque ronde, contre ceux qui en sont au même point.
system-round_robin = Toutes rondes
    .help = Chacun rencontre tous les autres, ronde après ronde.
system-league = Ligue
    .help = Chacun rencontre tous les autres. Toutes les parties s’ouvrent d’un coup, et se jouent au fil des jours.
system-knockout = Élimination directe
    .help = Le tableau est tiré au sort, et seuls les meilleurs de chaque partie continuent.
rounds = Nombre de rondes
    .automatic = Auto
    .help = « Auto » s’adapte au nombre d’inscrits.
top = Puis une phase finale
    .none = Aucune
    .of = À { $count }
tie = En phase finale, une égalité profite
    .better_seed = Au mieux classé
    .later_seat = À qui n’a pas commencé
seats-a-table = Joueurs par table
automatic = Enchaîner les rondes
    .help = Chacune part toute seule, trente secondes après la dernière partie. Vous lancez la première.

## Les inscriptions

enter = <b>{ $name }</b> : vous pouvez vous inscrire. Au programme, { $game }.
    .late = <b>{ $name }</b> : c’est commencé, mais vous pouvez encore y entrer.
    .closed = Ce tournoi a commencé, et les inscriptions sont closes. Restez pour le suivre !
    .yes = M’inscrire
members-only = Ce tournoi est classé, donc réservé aux membres. Il suffit de choisir un mot de passe.
    .join = Devenir membre
entrants = Inscrits
    .none = Personne pour l’instant.
entrant =
    .no-games = Pas encore de partie.
    .profile = Voir le profil
out =
    .withdrew = forfait
    .absent = absence
about = Le règlement
    .tables = { $game }, par tables de { $players }
    .swiss = { $rounds ->
        [none] Rondes suisses
        [one] Une ronde suisse
       *[other] { $rounds } rondes suisses
    }{ $top ->
        [none] {""}
       *[other] , puis une phase finale entre les { $top } premiers
    }
    .better_seed = En phase finale, le mieux classé commence, et l’emporte en cas d’égalité.
    .later_seat = En phase finale, le mieux classé commence, et perd en cas d’égalité.
    .terms = { $rated ->
        [yes] Parties classées
       *[no] Parties amicales
    }, { $undo ->
        [yes] annulation permise
       *[no] sans annulation
    }
    .late = Une fois le temps écoulé, un robot finit le tour. Au troisième retard d’affilée, la partie est perdue.
    .no-show = Qui ne se présente pas perd sa partie, et n’est plus apparié avant d’avoir signalé son retour.
    .organiser = Organisé par { $name }

## Le déroulement

status-open = Inscriptions ouvertes
status-over = Terminé
round = Ronde { $number }
    .label = Ronde
    .of = Ronde { $number } sur { $rounds }
    .final = Finale
    .semi = Demi-finales
    .knockout = { $games ->
        [4] Quarts de finale
        [8] Huitièmes de finale
       *[other] { $games }es de finale
    }
tab =
    .games = Parties
    .standings = Classement
    .about = Infos
bracket = Phase finale
games =
    .swiss = Rondes suisses
    .more = Les autres parties ({ $count })
    .to-come = À venir
    .table = Table { $number }
    .winner = Vainqueur
    .watch = Regarder la partie : { $names }
    .play = Aller à votre table
    .replay = Revoir la partie : { $names }
    .edit = Saisir le résultat : { $names }
decided =
    .playing = en cours
    .on-board = sur un vrai plateau
    .played = terminée
    .resigned = abandon
    .time = temps épuisé
    .bye = Exemption, qui vaut une victoire
    .void = arrêtée sans résultat
    .organiser = { $board ->
        [yes] sur un vrai plateau, saisi par l’organisation
       *[no] saisi par l’organisation
    }
    .corrected = corrigé par l’organisation (avant : { $tied ->
        [yes] pas de vainqueur
       *[no] victoire pour { $names }
    }{ $scores ->
        [none] {""}
       *[other] , { $scores }
    })
column =
    .place = Place
    .name = Joueur
    .points = Points
    .buchholz = Buchholz
    .difference = Écart
tie-breaks = Le classement suit ces trois critères, dans l’ordre. À égalité parfaite, le sort décide.
    .knockout = Le classement suit le parcours en phase finale, puis ces trois critères, dans l’ordre.
    .line = Les { $top } premiers, au-dessus du pointillé, iront en phase finale.
    .points = { $players ->
        [2] <b>Points</b> : 1 par victoire ou exemption, ½ par égalité.
       *[other] <b>Points</b> : la part de votre table que vous devancez, de 1 pour la première place à 0 pour la dernière.
    }
    .buchholz = { $players ->
        [2] <b>Buchholz</b> : la somme des points de vos adversaires, sans le plus faible. Il récompense un parcours difficile.
       *[other] <b>Buchholz</b> : la somme des points moyens de vos adversaires à chaque table, sans la table la plus faible.
    }
    .difference = { $players ->
        [2] <b>Écart</b> : la somme de vos scores, moins ceux de vos adversaires.
       *[other] <b>Écart</b> : la somme de vos scores, moins la moyenne de vos adversaires à chaque partie.
    }
    .frozen = Le Buchholz et l’écart ne comptent que les rondes suisses.
say =
    .game = Votre partie contre <b>{ $names }</b> est en cours.
    .games = Il vous reste { $count } parties à finir.
    .on-board = Vous jouez contre <b>{ $names }</b> sur un vrai plateau. Donnez le résultat à l’organisation.
    .to-game = À votre table
    .to-games = Vos tables
    .entered = { $count ->
        [0] Partagez le lien, puis lancez quand tout le monde est là.
        [one] Un joueur est inscrit.
       *[other] { $count } joueurs sont inscrits.
    }
    .you-are-in = C’est noté : votre table s’ouvrira toute seule.
    .next-round = Vous jouerez dès la prochaine ronde.
    .bye = Vous ne jouez pas cette ronde.
    .withdrew = Vous avez déclaré forfait.
    .absent = Vous avez manqué votre partie : on ne vous donne plus de table.
    .come-back = Je suis de retour
    .games-left = { $count ->
        [one] Il reste une partie en cours.
       *[other] Il reste { $count } parties en cours.
    }
    .countdown = Prochaine ronde dans { $time }
    .round-over = Toutes les parties de la ronde sont finies.
    .wait-start = <b>{ $name }</b> va lancer la première ronde.
    .wait-round = <b>{ $name }</b> va lancer la ronde suivante.
projector = Afficher sur grand écran
    .scan = Scannez pour vous inscrire
podium = Le podium
download =
    .standings = Classement (CSV)
    .records = Toutes les parties (ZIP)

## L’organisation

organising = Organisation
    .play = Je joue aussi
start-round = Ronde suivante
    .first = Lancer la ronde 1
result = Saisir le résultat
    .correct = Corriger le résultat
    .stops = La partie s’arrêtera. Tout le monde verra que vous en avez saisi le résultat.
    .public = Tout le monde verra que ce résultat vient de vous.
    .score = Score
    .winner = Vainqueur
    .draw = Égalité
    .place-of = Place : { $name }
    .who = Donnez les scores, ou la place de chacun.
    .all-scores = Donnez tous les scores, en nombres entiers, ou aucun.
    .board = Ils jouent sur un vrai plateau
    .board-help = La table et sa pendule s’arrêtent, et la ronde attend que vous saisissiez le résultat.
    .yes = Enregistrer le résultat
withdraw = { $begun ->
    [yes] Vous abandonnez toute partie en cours, et on ne vous donne plus de table. Vos résultats restent acquis.
   *[no] Vous pourrez vous réinscrire avec l’invitation.
}
    .title = Vous retirer du tournoi ?
    .yes = Me retirer
remove = { $begun ->
    [yes] { $name } n’aura plus de table, et perd toute partie à deux en cours. Ses résultats restent acquis, et son retour reste possible.
   *[no] { $name } pourra se réinscrire avec l’invitation.
}
    .title = Retirer { $name } ?
    .yes = Retirer du tournoi
bar = { $name } quitte le tournoi, et ne pourra pas y revenir.
    .title = Exclure { $name } ?
    .yes = Exclure pour de bon
end-early = Il n’y aura plus de ronde, et le classement devient définitif.
    .title = Arrêter le tournoi maintenant ?
    .why-not = Attendez la fin des parties, ou saisissez leurs résultats.
    .yes = Arrêter ici
call-off = Il sera supprimé, avec ses inscriptions.
    .title = Annuler le tournoi ?
    .yes = Annuler le tournoi
