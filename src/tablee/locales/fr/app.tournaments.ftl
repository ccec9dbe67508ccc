## Les tournois, là où d’autres pages en parlent

tournaments = Tournois
    .yours = Vos tournois
    .past = Tournois passés ({ $count })
    .organise = Organiser un tournoi
    .see = Le tournoi
tournament-card =
    .open = Inscriptions ouvertes · { $entrants ->
        [0] personne pour l’instant
        [one] 1 inscrit
       *[other] { $entrants } inscrits
    }
    .round = Ronde { $round }
    .placed = { place } sur { $entrants }
    .entered = { $entrants } joueurs
    .organised = Organisation
